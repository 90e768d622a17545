// The add-on of the player's own game in a round: garbage in, reports out, and the others' fields beside it.

import { endAsRefereed, gameOfSeat, seatName, takeOwedGarbage } from '../../lib/round/index.js';
import { showRivals } from '../../lib/round-ui/index.js';
import { LiveBar } from './live-bar.js';
import css from './online.css';
import { RoundLine } from './round-line.js';

/** @import { AddOn, GameHandle } from '../../lib/contract/index.js' */
/** @import { Gallery } from '../../lib/round-ui/index.js' */
/** @import { RoomMembership } from './membership.js' */
/** @import { RoomRound } from './room-client.js' */

/** With no frame for this long the tab is hidden, and the game is moved on by timers and messages. */
const UNSEEN_MS = 250;
const CHECK_MS = 100;
/** The game's clock is put forward once it is this far behind the server's, as it is after the device has slept. */
const DRIFT_MS = 400;

/** @type {(membership: RoomMembership, round: RoomRound, handle: GameHandle) => AddOn} */
export function takeSeat(membership, round, handle) {
  const { client, services } = membership;
  const seated = new AbortController();
  const game = handle.game();
  const own = client.sit(round, game, seated.signal);
  membership.hold(handle.signal);
  services.adopt(css, handle.signal);

  const rivals = round.entrants.flatMap((entrant, seat) =>
    seat === round.seat
      ? []
      : { seat, team: entrant.team, name: seatName(entrant, services.t), game: gameOfSeat(round.referee, seat) },
  );
  const [bar, line] = [new LiveBar(membership), new RoundLine(round, services)];
  /** @type {Gallery | undefined} */
  let gallery;
  let [framedAt, hasNews, origin] = [performance.now(), false, round.origin];

  const check = () => {
    if (seated.signal.aborted) return;
    if (client.round !== round || client.connection.state === 'closed') {
      seated.abort();
      if (client.round && !client.isAwaited) services.go.to('online');
    } else if (client.isPlaying) {
      const now = performance.now();
      if (origin - round.origin > DRIFT_MS) {
        origin = round.origin;
        handle.moveOrigin(origin);
      }
      if (now - framedAt > UNSEEN_MS) handle.input(now, (time) => game.tick(time));
      client.report();
    } else {
      seated.abort();
      endAsRefereed(handle, round.referee, round.seat);
    }
  };
  const timer = setInterval(check, CHECK_MS);
  const heard = () => {
    hasNews = true;
    check();
  };
  client.addEventListener('change', heard, { signal: seated.signal });

  return {
    staged() {
      gallery = showRivals(services, rivals, handle.signal);
      services.slots.banner.append(line.node, bar.node);
    },
    before: (time) => seated.signal.aborted || takeOwedGarbage(handle, own, time),
    frame() {
      framedAt = performance.now();
      bar.update();
      if (seated.signal.aborted) return Infinity;
      client.report();
      line.update();
      if (hasNews) {
        for (const rival of rivals) round.referee.show(rival.seat, rival.game);
        gallery?.feature(() =>
          Array.from(round.referee.nearest(round.seat), (seat) => seat - Number(seat > round.seat)),
        );
        if (gallery) gallery.paint();
        else handle.changed();
      }
      hasNews = false;
      return 0;
    },
    command: () => bar.offer(),
    close(reason) {
      clearInterval(timer);
      // What the server hasn't heard yet would be missing from the record.
      if (reason !== 'broken') client.report();
      seated.abort();
      if (reason !== 'broken') for (const rival of rivals) rival.game.free();
    },
  };
}
