// An arena's standings, in as many columns as it takes to fit them all on a wall.

import { seatName } from '../../lib/round/index.js';
import { Avatar } from '../../lib/round-ui/index.js';
import { classes, useServices } from '../../lib/ui/index.js';

/** @import { ArenaRow, ArenaView } from '#engine' */

/** The most rows that are shown in one column, in two, and so on. */
const MOST_ROWS = [8, 20, 42, 72, 100];
/** Before the start the names share the screen with a large code, and have no figures. */
const MOST_NAMES = [8, 26, 66, 100];

/** @param {{ row: ArenaRow, rival?: ArenaRow }} props The rival is given if there is room to name them. */
function Standing({ row, rival }) {
  const { t } = useServices();
  const { place, wins, losses, state } = row;
  const doing = state !== 'free' && t(`arena.state.${state}`);
  return (
    <>
      <span class={classes('rank', wins > 0 && `rank${place}`)}>{place}</span>
      <strong>{seatName(row, t)}</strong>
      {rival && <span class="rival">{t('arena.against', { name: seatName(rival, t) })}</span>}
      {doing && <span class={`state ${state}`} role="img" aria-label={doing} title={doing} />}
      <span class="record" role="img" aria-label={t('arena.record', { wins, losses })}>
        <b>{wins}</b>–{losses}
      </span>
    </>
  );
}

/** @param {{ arena: ArenaView, me: number, seats: number }} props */
export function ArenaStandings({ arena: { phase, rows }, me, seats }) {
  const { t } = useServices();
  const isGathering = phase === 'gathering';
  const columns = 1 + (isGathering ? MOST_NAMES : MOST_ROWS).filter((most) => rows.length > most).length;
  /** @param {ArenaRow} row */
  const rivalOf = ({ state, rival }) =>
    columns === 1 && state === 'playing' ? rows.find(({ id }) => id === rival) : undefined;
  return (
    <div class="arena-standings">
      <h3>
        {t(isGathering ? 'room.players' : phase === 'over' ? 'arena.final' : 'arena.standings')}
        <span>{isGathering ? `${rows.length} / ${seats}` : t('arena.legend')}</span>
      </h3>
      <div class="fitted">
        {rows.length === 0 && <p class="empty">{t('arena.nobody')}</p>}
        <ol style={{ '--columns': columns, '--rows': Math.max(Math.ceil(rows.length / columns), 1) }}>
          {rows.map((row) => (
            <li key={row.id} class={classes(row.id === me && 'mine', ['away', 'left'].includes(row.state) && 'gone')}>
              {isGathering ? (
                [<Avatar entrant={row} />, <strong>{seatName(row, t)}</strong>]
              ) : (
                <Standing row={row} rival={rivalOf(row)} />
              )}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
