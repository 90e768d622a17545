// Rides along with the player's own game in a round: garbage in, reports out, and the others' fields beside it.

import { showRivals } from '../../app/round/gallery.js';
import { button } from '../../app/ui/widgets.js';
import { h, setText } from '../../core/dom.js';
import { namesOf } from './members.js';

/** @import { AddOn, Ride, Services } from '../../app/types.js' */
/** @import { Stay } from './stay.js' */
/** @import { Round } from './visit.js' */

/** With no frame for this long the tab is hidden, and the game is moved on by timers and messages. */
const UNSEEN_MS = 250;
const PUMP_MS = 100;
/** For the ways out that Pause offers. */
const OFFER_MS = 4000;

/**
 * What lies over the game: news of the line, and in place of a pause, the ways out.
 * @param {Pick<Services, 't' | 'go'>} services
 * @param {Stay} stay
 */
function liveBar({ t, go }, stay) {
  const words = h('p', { role: 'status' });
  const leave = () => {
    stay.leave();
    go.home();
  };
  const ways = h(
    'div.row',
    {},
    button(t('room.giveUp'), () => stay.visit.line.send('giveUp')),
    button(t('leave'), leave),
  );
  // The keys stay the game's.
  ways.onmousedown = (event) => event.preventDefault();
  const node = h('div.live-bar', { tabindex: -1 }, words, ways);
  let until = 0;
  return {
    node,
    offer() {
      until = performance.now() + OFFER_MS;
      ways.hidden = false;
      // From here Tab reaches the buttons, and the game still has its keys.
      if (node.closest('.stage:focus')) node.focus({ preventScroll: true });
    },
    update() {
      const isDown = stay.visit.line.state !== 'open';
      const isOffered = performance.now() < until || ways.matches(':focus-within');
      setText(words, isDown ? t('room.reconnecting') : isOffered ? t('room.goesOn') : '');
      if (!isOffered && node.matches(':focus')) Object(node.closest('.stage')).focus({ preventScroll: true });
      if (ways.hidden === isOffered) ways.hidden = !isOffered;
      node.classList.toggle('quiet', !isDown && !isOffered);
    },
  };
}

/**
 * @param {Pick<Services, 't' | 'go' | 'warn' | 'beside' | 'slots' | 'skin'>} services
 * @param {Stay} stay
 * @param {Ride} ride
 * @returns {AddOn}
 */
export function takeSeat(services, stay, ride) {
  const { visit } = stay;
  const round = /** @type {Round} */ (visit.round);
  const [life, seated] = [new AbortController(), new AbortController()];
  const game = ride.game();
  const reporter = visit.sit(game, seated.signal);
  stay.hold(life.signal);

  const names = namesOf(visit, services.t);
  const rivals = round.referee
    .standings()
    .seats.flatMap(({ team }, seat) =>
      seat === round.seat ? [] : [{ seat, team, name: names[seat], game: round.referee.game(seat) }],
    );
  for (const rival of rivals) rival.game.events();
  const gallery = showRivals(services, rivals, life.signal);
  const bar = liveBar(services, stay);
  services.slots.banner.append(bar.node);
  let [framedAt, hasNews] = [performance.now(), false];

  /** The referee has the last word on how the game ended, and when. */
  const finish = () => {
    seated.abort();
    if (game.status !== 'playing') return;
    const ended = round.referee.game(round.seat);
    ended.events();
    ride.replace(ended);
    ride.input(performance.now(), () => {});
  };

  const pump = () => {
    if (seated.signal.aborted) return;
    if (visit.round !== round || visit.line.state === 'closed') {
      seated.abort();
      if (visit.round && !visit.isAwaited) services.go.replace('online').catch(services.warn);
    } else if (!visit.isPlaying) finish();
    else {
      const now = performance.now();
      if (now - framedAt > UNSEEN_MS) ride.input(now, (time) => game.tick(time));
      visit.report();
    }
  };
  const timer = setInterval(pump, PUMP_MS);
  const heard = () => {
    hasNews = true;
    pump();
  };
  visit.addEventListener('change', heard, { signal: seated.signal });

  return {
    before(time) {
      if (seated.signal.aborted || game.status !== 'playing' || !reporter.isOwed) return;
      reporter.takeGarbage(time);
      ride.changed();
    },
    frame() {
      framedAt = performance.now();
      bar.update();
      if (seated.signal.aborted) return Infinity;
      visit.report();
      if (hasNews) {
        for (const rival of rivals) round.referee.show(rival.seat, rival.game);
        if (gallery) gallery.paint();
        else ride.changed();
      }
      hasNews = false;
      return 0;
    },
    command: () => bar.offer(),
    close(fate) {
      clearInterval(timer);
      // What the server hasn't heard yet would be missing from the record.
      if (fate !== 'broken') visit.report();
      seated.abort();
      life.abort();
      if (fate !== 'broken') for (const rival of rivals) rival.game.free();
    },
  };
}
