// The round as the room sees it: every field while it is on, and the standings once it is over.

import { useMemo } from 'preact/hooks';
import { setAfter } from '#engine';
import { listed } from '../../lib/games/index.js';
import { hasAttacks } from '../../lib/round/index.js';
import { Gallery, Standings, winnerWords } from '../../lib/round-ui/index.js';
import { Button, classes, Embedded, Section, useLife, useServices, useSignal } from '../../lib/ui/index.js';
import { seatNames } from './words.js';

/** @import { RoomClient, RoomRound } from './room-client.js' */

/** @param {{ client: RoomClient, round: RoomRound }} props It is made anew for each round. */
export function RoundView({ client, round }) {
  const { t, skin } = useServices();
  const life = useSignal();
  const { over, seats } = round.referee.standings();
  // These are kept, since the lobby's names and wins go when the rules change, or with a player who leaves.
  const { names, games, gallery, wins, firstTo } = useMemo(() => {
    const names = seatNames(round, client.lobby, t);
    const games = seats.map((_, seat) => round.referee.game(seat));
    const gallery = new Gallery(
      seats.map(({ team }, seat) => ({ team, name: names[seat], game: games[seat] })),
      skin,
      life,
    );
    life.addEventListener('abort', () => {
      for (const game of games) game.free();
    });
    return { names, games, gallery, wins: seats.map(() => 0), firstTo: client.lobby?.terms.firstTo ?? 1 };
  }, []);
  useLife(() => gallery.node.closest('.page')?.scrollTo(0, 0), []);

  for (const [seat, game] of games.entries()) round.referee.show(seat, game);
  gallery.paint();
  // Two places side by side would be read as a score.
  gallery.mark(seats.map(({ place }) => (over && seats.length > 2 ? t('room.place', { n: place }) : '')));
  const members = client.lobby?.members ?? [];
  for (const [seat, id] of round.seats.entries())
    wins[seat] = Math.max(wins[seat], members.find((member) => member.id === id)?.wins ?? 0);

  const { mode } = games[0].options;
  const own = round.seat < 0 ? undefined : seats[round.seat];
  // In a duel this screen comes only at the end, and the other player is heard from within a moment.
  const isEnding = Boolean(own) && seats.length === 2 && hasAttacks({ mode });
  const isCut = client.connection.state === 'closed';
  const isPersonPlaying = members.some(({ id, bot }) => !bot && seats[round.seats.indexOf(id)]?.status === 'playing');
  const hasScore = firstTo > 1 && (!over || wins.some(Boolean));
  const isSet = setAfter({ firstTo, score: wins }, []).isWon;
  const hasWon = over && round.referee.winners().includes(round.seat);
  const outcome = hasWon ? t(isSet ? 'room.youWinSet' : 'result.win') : winnerWords(seats, names, t, isSet);
  const meanwhile = isCut ? 'room.cut' : isEnding ? 'result.over' : own ? 'room.othersPlay' : 'room.roundOn';
  const note = listed(
    // Beside the winner's name, a forfeit would read as theirs. The table has it then.
    !over && own?.forfeit && t(`forfeit.${own.forfeit}`),
    hasScore && t('round.firstTo', { n: firstTo }),
    Boolean(round.stored && own?.time) && t('round.stored'),
  );
  return (
    <Section class={classes('round', hasWon && 'won', (over || isCut || isEnding) && 'over')}>
      <div>
        <p class="verdict" role="status">
          {over ? outcome : t(meanwhile)}
        </p>
        <p class="about">{note}</p>
        {hasScore && (
          <dl class="tallies">
            {names.map((name, seat) => (
              <div>
                <dt class="label">{name}</dt>
                <dd>{wins[seat]}</dd>
              </div>
            ))}
          </dl>
        )}
        {!over && !isPersonPlaying && client.isHost && (
          <Button onClick={() => client.connection.send('end')}>{t('room.end')}</Button>
        )}
      </div>
      <Embedded nodes={[gallery.node]} />
      <div>{over && <Standings seats={seats} names={names} mode={mode} />}</div>
    </Section>
  );
}
