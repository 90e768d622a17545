// A player's own part in an arena: their place, their last result, and what they are waiting for.

import { seatName } from '../../lib/round/index.js';
import { NicknameField } from '../../lib/round-ui/index.js';
import { Button, classes, useServices } from '../../lib/ui/index.js';

/** @import { ArenaRow, ArenaView } from '#engine' */
/** @import { RoomClient } from './room-client.js' */

/** @type {(arena: ArenaView, row: ArenaRow, isSeated?: boolean) => string} Gives the string that says what comes next for the player. */
function statusOf({ phase }, { state, name, rival }, isSeated) {
  if (state === 'playing') return 'arena.state.playing';
  if (phase === 'finishing' || phase === 'over') return `arena.${phase}.about`;
  if (!name && (phase === 'gathering' || (state === 'break' && !rival))) return 'arena.askName';
  if (state === 'break') return isSeated ? 'arena.onBreak' : 'room.watching';
  return phase === 'gathering' ? 'room.waitHost' : 'arena.finding';
}

/** @param {{ client: RoomClient, arena: ArenaView, row: ArenaRow }} props */
export function OwnStanding({ client: { connection, self }, arena, row }) {
  const { t } = useServices();
  const { phase, rows } = arena;
  const rival = rows.find(({ id }) => id === row.rival);
  const [isOnBreak, status] = [row.state === 'break', statusOf(arena, row, self?.seated)];
  const isNew = !row.rival && (phase === 'gathering' || isOnBreak);
  const canChoose = self?.seated && (phase === 'running' || (phase === 'gathering' && isOnBreak));
  return (
    <div class="section own-standing" part="panel">
      {!isNew && (
        <p class="own-place">
          <strong>{t('round.place', { n: row.place, of: rows.length })}</strong>
          <span>{t('arena.record', { wins: row.wins, losses: row.losses })}</span>
        </p>
      )}
      <div class="own-news" role="status">
        {row.result && rival && (
          <p class={classes('verdict', row.result)}>{t(`arena.${row.result}`, { name: seatName(rival, t) })}</p>
        )}
        <p class={classes(status === 'arena.finding' && 'finding')}>{t(status)}</p>
      </div>
      {isNew && <NicknameField changed={(name) => connection.send('name', name)} />}
      {canChoose && (
        <Button primary={isOnBreak} name="break" onClick={() => connection.send('break', !isOnBreak)}>
          {t(isOnBreak ? 'arena.play' : 'arena.takeBreak')}
        </Button>
      )}
    </div>
  );
}
