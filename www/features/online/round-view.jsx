// The round as the room sees it: every field while it is on, and its winner and standings once it is over.

import { useMemo } from 'preact/hooks';
import { resolve, roundOptions } from '#engine';
import { clock } from '../../core/clock.js';
import { listed } from '../../lib/games/index.js';
import { hasAttacks, seatName } from '../../lib/round/index.js';
import { Avatar, Gallery, Standings, sideName, winnerWords } from '../../lib/round-ui/index.js';
import { Button, classes, Embedded, RefusableButton, useLife, useServices, useSignal } from '../../lib/ui/index.js';
import { newsOf } from './round-news.js';
import { recordedOf } from './share-round.js';

/** @import { Round } from '#engine' */
/** @import { RoomClient, RoomRound } from './room-client.js' */

/** @typedef {{ client: RoomClient, round: RoomRound, standings: Round }} RoundProps */

/** A result shows no more fields, sides or winners than this. */
const MOST_SHOWN = 6;
const CROWN = 'M2 5l5 5 5-8 5 8 5-5-2 13H4z';

/** @param {{ round: RoomRound, isWhole: boolean, marks: string[] }} props */
function Fields({ round: { entrants, referee }, isWhole, marks }) {
  const services = useServices();
  const life = useSignal();
  const { games, gallery } = useMemo(() => {
    const games = entrants.map((_, seat) => referee.game(seat));
    const rivals = entrants.map((entrant, seat) => ({
      ...entrant,
      name: seatName(entrant, services.t),
      game: games[seat],
    }));
    const gallery = new Gallery(rivals, services, life, isWhole);
    life.addEventListener('abort', () => {
      for (const game of games) game.free();
    });
    return { games, gallery };
  }, []);
  for (const [seat, game] of games.entries()) referee.show(seat, game);
  gallery.feature(() => referee.nearest());
  gallery.paint();
  gallery.mark(marks);
  return <Embedded nodes={[gallery.node]} />;
}

/** @param {{ round: RoomRound }} props Each side's wins. Of many sides, only those who have won a round are shown. */
function SetScore({ round: { terms, entrants, progress } }) {
  const { t } = useServices();
  const leaders = progress.sides.filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins);
  const sides = progress.sides.length > MOST_SHOWN ? leaders.slice(0, MOST_SHOWN) : progress.sides;
  return terms.firstTo > 1 && sides.length > 0 ? (
    <dl class="tallies">
      {sides.map(({ seats: [seat], wins }) => (
        <div>
          <dt class={`label team${entrants[seat].team}`}>{sideName(entrants[seat], t)}</dt>
          <dd>{wins}</dd>
        </div>
      ))}
    </dl>
  ) : null;
}

/** @param {RoundProps} props */
function Watching({ client, round, standings }) {
  const { t } = useServices();
  const { terms, origin } = round;
  const { seats } = standings;
  const own = round.seat < 0 ? undefined : seats[round.seat];
  // In a duel this screen comes only at the end, and the other player is heard from within a moment.
  const isEnding = Boolean(own) && seats.length === 2 && hasAttacks(terms);
  const isCut = client.connection.state === 'closed';
  const isPersonPlaying = seats.some(({ bot, status }) => !bot && status === 'playing');
  const verdict = isCut ? 'room.cut' : isEnding ? 'result.over' : own ? 'room.othersPlay' : 'room.roundOn';
  const note = listed(
    own?.forfeit && t(`forfeit.${own.forfeit}`),
    !isCut && newsOf(round, standings, t),
    terms.firstTo > 1 && t('round.firstTo', { n: terms.firstTo }),
    isCut && Boolean(own?.time) && t('round.stored'),
  );
  // A player's place is their team's, which isn't known yet. Two places side by side would be read as a score.
  const marks = seats.map(({ status, team, place }) =>
    status === 'playing' || team || seats.length < 3 ? '' : t('room.place', { n: place }),
  );
  return (
    <div class={classes('round', 'watching', (isCut || isEnding) && 'brief')}>
      <div class="heading">
        <div>
          <p class="verdict" role="status">
            {t(verdict)}
          </p>
          <p class="about">{note}</p>
        </div>
        <SetScore round={round} />
        {!isPersonPlaying && client.isHost ? (
          <Button onClick={() => client.connection.send('end')}>{t('room.end')}</Button>
        ) : (
          <p class="round-clock">{isCut ? '' : clock(Math.max(performance.now() - origin, 0), 0)}</p>
        )}
      </div>
      <Fields round={round} isWhole marks={marks} />
    </div>
  );
}

/** @param {RoundProps} props */
function Outcome({ client, round, standings }) {
  const { t, go } = useServices();
  const { seat, terms, progress, referee } = round;
  const { seats, winners, tie } = standings;
  const hasWon = !tie && winners.includes(seat);
  const isSetWon = terms.firstTo > 1 ? progress.isSetWon : undefined;
  const ownWin = isSetWon === undefined ? 'result.win' : isSetWon ? 'room.youWinSet' : 'room.youWinRound';
  const verdict = hasWon ? t(ownWin) : winnerWords(standings, t, isSetWon);
  const sides = progress.sides.length;
  const note = listed(
    seat >= 0 && !hasWon && sides > 2 && t('round.place', { n: seats[seat].place, of: sides }),
    terms.firstTo > 1 && t('round.firstTo', { n: terms.firstTo }),
    Boolean(round.stored && seats[seat]?.time) && t('round.stored'),
  );
  // A watcher has no game of their own, and gets the winner's.
  const chosen = seat >= 0 ? seat : (winners[0] ?? 0);
  // The next round would cut a replay short.
  const hasControls = !client.connection.ticket.isStream && !client.lobby?.starting;
  const canWatch = go.has('watch') && hasControls;
  /** @param {number} whose */
  const watch = (whose) => go.run('watch', { replay: referee.replay(whose) });
  const review = () => go.run('review', { replay: referee.replay(chosen), id: seat >= 0 ? round.recordId : undefined });
  return (
    <div class={classes('section', 'round', 'over', hasWon && 'won')} part="panel">
      <div class="podium">
        {!tie && (
          <div class="winners">
            {isSetWon !== false && (
              <svg class="crown" viewBox="0 0 24 20" aria-hidden="true">
                <path d={CROWN} />
              </svg>
            )}
            {winners.slice(0, MOST_SHOWN).map((winner) => (
              <Avatar entrant={seats[winner]} mood="glad" />
            ))}
          </div>
        )}
        <p class="verdict" role="status">
          {verdict}
        </p>
        <p class="about">{note}</p>
        <SetScore round={round} />
        <div class="row minor">
          {canWatch && <Button onClick={() => watch(chosen)}>{t('watch')}</Button>}
          {go.has('review') && hasControls && seats[chosen].pieces > 0 && (
            <RefusableButton refusal={resolve(roundOptions(terms)).beyondBot && t('botRules')} onClick={review}>
              {seat >= 0 ? t('review') : t('room.reviewOf', { name: seatName(seats[chosen], t) })}
            </RefusableButton>
          )}
          {go.has('share') && hasControls && (
            <Button onClick={() => go.run('share', recordedOf(referee, chosen))}>{t('share')}</Button>
          )}
        </div>
      </div>
      <div class="details">
        {seats.length <= MOST_SHOWN && <Fields round={round} isWhole={false} marks={seats.map(() => '')} />}
        <div class="table" tabIndex={seats.length > MOST_SHOWN ? 0 : undefined}>
          <Standings round={standings} mode={terms.mode} own={seat} watch={canWatch ? watch : undefined} />
        </div>
      </div>
    </div>
  );
}

/** @param {{ client: RoomClient, round: RoomRound }} props It is made anew for each referee. */
export function RoundView({ client, round }) {
  const { surface } = useServices();
  const standings = round.referee.standings();
  const View = standings.over ? Outcome : Watching;
  useLife(() => surface.root.querySelector('.room')?.scrollTo(0, 0), [standings.over]);
  return <View client={client} round={round} standings={standings} />;
}
