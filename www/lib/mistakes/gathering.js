// Has the coach make puzzles of the mistakes in the player's recent games, and in any that they have reviewed.

import { setupOfVariant } from '../games/index.js';
import { script } from '../loading/index.js';
import { ask, lastRows, replayOf } from '../storage/index.js';

/** @import { Services } from '../contract/index.js' */
/** @import { GameRecord } from '../storage/index.js' */

/** So many of the newest games are looked at, and of those this many whether reviewed or not. */
const [SEARCHED, UNASKED] = [100, 3];
const MOST_PIECES = 1000;

/** The front page calls this file, and mustn't have to download the bot's client. */
const bots = script(() => import('../bot/index.js'));

/** @param {GameRecord} record An imported game may be anyone's, so its mistakes aren't set as the player's own. */
function isJudged({ variant, pieces }) {
  const setup = setupOfVariant(variant);
  return Boolean(setup?.canReview && !setup.options.source) && pieces > 0 && pieces <= MOST_PIECES;
}

/**
 * @param {Pick<Services, 'library' | 'tables' | 'settings'>} services
 * @param {AbortSignal} signal
 */
export async function gatherMistakes({ library, tables, settings }, signal) {
  const [records, reviewed] = await library.database.transact('readonly', ({ records, reviews }) =>
    Promise.all([lastRows(records.index('date'), undefined, SEARCHED, isJudged), ask(reviews.getAllKeys())]),
  );
  await tables.load();
  const gathered = tables.table('gathered');
  const games = records.filter(({ id }, age) => !gathered[id] && (age < UNASKED || reviewed.includes(id)));
  if (!games.length || signal.aborted) return;
  const { Bot, reviewOf } = await bots();
  const bot = Bot.until(signal);
  /** @param {string} id */
  const lapsesIn = async (id) => {
    const replay = await replayOf(library, id);
    const review = await reviewOf({ library, settings, bot }, { replay: () => replay, id });
    const mistakes = review.mistakes.flatMap(({ index, reason, cost, line }) =>
      line.slice(0, 1).map(({ piece, cells, spin }) => ({ index, reason, cost, piece, cells, spin })),
    );
    return bot.ask({ kind: 'lapses', mistakes }, { replay });
  };
  for (const { id, date, mode } of games) {
    const lapses = await lapsesIn(id).catch((error) => {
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
