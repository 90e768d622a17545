// Has the coach make puzzles of the mistakes in the player's recent games, and in any that they have reviewed.

import { resolve } from '#engine';
import { Bot } from '../../app/bot/client.js';
import { readPuzzle } from '../../app/puzzle/plan.js';
import { ask, lastRows } from '../../app/storage/database.js';
import { replayOf } from '../../app/storage/journals.js';
import { setupOfVariant } from '../../app/variants.js';

/** @import { GameRecord } from '../../app/storage/rows.js' */
/** @import { Services } from '../../app/types.js' */

/** So many of the newest games are looked at, and of those this many whether reviewed or not. */
const [SEARCHED, UNASKED] = [100, 3];
const MOST_PIECES = 1000;

/** @param {Pick<Services, 'tables'>} services Without any that an import has brought in damaged. */
export function storedMistakes({ tables }) {
  const playable = Object.entries(tables.table('mistakes')).filter(([, { puzzle }]) => {
    try {
      return resolve(readPuzzle(puzzle).options);
    } catch {
      return false;
    }
  });
  return Object.fromEntries(playable);
}

/** @param {GameRecord} record */
function isJudged({ variant, pieces }) {
  const setup = setupOfVariant(variant);
  return Boolean(setup && !setup.beyondBot) && pieces > 0 && pieces <= MOST_PIECES;
}

/**
 * @param {Pick<Services, 'library' | 'tables' | 'settings'>} services
 * @param {AbortSignal} signal
 */
export async function gatherMistakes({ library, tables, settings }, signal) {
  const [records, reviewed] = await library.database.transact('readonly', ({ records, reviews }) =>
    Promise.all([lastRows(records.index('date'), undefined, SEARCHED, isJudged), ask(reviews.getAllKeys())]),
  );
  const gathered = tables.table('gathered');
  const games = records.filter(({ id }, age) => !gathered[id] && (age < UNASKED || reviewed.includes(id)));
  if (!games.length || signal.aborted) return;
  const bot = Bot.until(signal);
  for (const { id, date, mode } of games) {
    const bytes = await replayOf(library, id);
    const lapses = await bot
      .ask('lapses', () => ({ bytes, style: settings.values.style }))
      .catch((error) => {
        // A replay that can't be played mustn't hold the others up for good.
        if (error.code !== 'bot') throw error;
        return [];
      });
    const at = Date.now();
    tables.change(['mistakes', 'gathered'], (mistakes, done) => {
      if (done.has(id)) return;
      // Dated as its game, so that another device's tries at it count as later.
      for (const { index, reason, puzzle } of lapses)
        mistakes.set(`${id} ${index}`, { puzzle, reason, mode, date, due: date, run: 0, at: date });
      done.set(id, { at });
    });
  }
  bot.close();
}
