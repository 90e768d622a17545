// Has the coach make puzzles of the mistakes in the player's recent games, and in any that they have reviewed.

import { Bot } from '../../app/bot/client.js';
import { setupOfVariant } from '../../app/modes.js';
import { ask, lastRows } from '../../app/storage/database.js';
import { progressOf } from '../../app/storage/progress.js';

/** @import { GameRecord } from '../../app/storage/rows.js' */
/** @import { Services } from '../../app/types.js' */

/** So many of the newest games are looked at, and of those this many whether reviewed or not. */
const [SEARCHED, UNASKED] = [200, 3];
const MOST_PIECES = 1000;

/** @param {GameRecord} record */
function isJudged({ variant, pieces }) {
  const setup = setupOfVariant(variant);
  return Boolean(setup && !setup.beyondBot) && pieces > 0 && pieces <= MOST_PIECES;
}

/**
 * @param {Pick<Services, 'library' | 'settings'>} services
 * @param {AbortSignal} signal
 * @param {() => void} found Called as each game's are stored.
 */
export async function gatherMistakes({ library, settings }, signal, found) {
  const store = progressOf({ library });
  const [records, reviewed] = await library.database.transact('readonly', ({ records, reviews }) =>
    Promise.all([lastRows(records.index('date'), undefined, SEARCHED), ask(reviews.getAllKeys())]),
  );
  const gathered = store.table('gathered');
  const games = records
    .filter(isJudged)
    .filter(({ id }, age) => !gathered[id] && (age < UNASKED || reviewed.includes(id)));
  if (!games.length || signal.aborted) return;
  const bot = Bot.until(signal);
  for (const { id, date, mode } of games) {
    const bytes = await library.database.transact('readonly', ({ replays }) => ask(replays.get(id)));
    for (const { index, reason, puzzle } of await bot.ask('lapses', () => ({ bytes, style: settings.values.style }))) {
      store.put('mistakes', `${id} ${index}`, { puzzle, reason, mode, date, due: date, run: 0 });
    }
    store.put('gathered', id, {});
    found();
  }
  bot.close();
}
