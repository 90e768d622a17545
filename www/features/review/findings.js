// Gets reviews: from the coach, or from where they are kept with their games.

import { costliestHabit } from '#engine';
import { isImported, setupOfVariant } from '../../lib/games/index.js';
import { byGesture } from '../../lib/keys/index.js';
import { ask, lastRows, replayOf, under } from '../../lib/storage/index.js';
import { isKeyOf } from '../../lib/values/index.js';

/** @import { Bulletin, Review } from '#bot' */
/** @import { Bot, OnProgress } from '../../lib/bot/index.js' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { GameRecord } from '../../lib/storage/index.js' */

/** @typedef {Pick<Services, 'library' | 'settings'> & { bot: Bot }} Sources */
/** @typedef {keyof Review['costs']} Habit */
/** @typedef {{ record: GameRecord, review: Review }} Reviewed */

export const RECENT_GAMES = { least: 3, most: 10 };
/** A shorter game shows no habit, and a longer one would hold the rest up. */
const PIECES = { least: 10, most: 1000 };

/**
 * @param {Sources} sources
 * @param {{ replay: () => Uint8Array | Promise<Uint8Array>, id?: string }} game It has an id if it is one of the
 *   player's records.
 * @param {{ onProgress?: OnProgress, onBulletin?: (bulletin: Bulletin) => void }} [listeners]
 * @returns {Promise<Review>}
 */
export async function reviewOf(
  { library: { database }, settings, bot },
  { replay, id = '' },
  { onProgress, onBulletin } = {},
) {
  const { style } = settings.values;
  // The module's name holds its hash, so another release's coach looks again.
  const judge = `${style} ${BOT_WASM}`;
  // A review can be made again, so storage that fails loses nothing.
  const kept = await database.transact('readonly', ({ reviews }) => ask(reviews.get(id))).catch(() => {});
  if (kept?.judge === judge) return kept.review;
  const live = Boolean(onBulletin);
  const review = await bot.ask({ kind: 'review', style, live }, { replay: await replay(), onBulletin }, onProgress);
  if (id)
    await database.transact('readwrite', ({ reviews }) => void reviews.put({ judge, review }, id)).catch(() => {});
  return review;
}

/**
 * @param {Review[]} reviews
 * @param {Pick<Services, 'isTouch' | 'settings'>} services
 * @returns {Habit | undefined} The one that cost most over all of them.
 */
export function costliest(reviews, services) {
  const costs = reviews.map(({ pieces, costs }) => ({ pieces, costs: Object.entries(costs) }));
  const habit = costliestHabit(costs, !byGesture(services));
  return isKeyOf(reviews[0].costs, habit) ? habit : undefined;
}

/** @param {GameRecord} record */
function showsHabits({ variant, pieces }) {
  const setup = setupOfVariant(variant);
  return Boolean(setup && !setup.beyondBot) && pieces >= PIECES.least && pieces <= PIECES.most;
}

/**
 * @param {Sources} sources
 * @param {{ series?: string, most: number }} which Without a series, the games are those that were played here.
 * @param {(share: number) => void} progress
 * @returns {Promise<Reviewed[]>} The recent games with their reviews, newest first.
 */
export async function recentReviews(sources, { series, most }, progress) {
  /** @param {GameRecord} record */
  const isWanted = (record) => showsHabits(record) && (Boolean(series) || !isImported(record.variant));
  const recent = await sources.library.database.transact('readonly', ({ records }) =>
    lastRows(records.index(series ? 'series' : 'date'), series ? under(series) : undefined, most, isWanted),
  );
  const reviewed = [];
  for (const record of recent) {
    const replay = () => replayOf(sources.library, record.id);
    reviewed.push({ record, review: await reviewOf(sources, { replay, id: record.id }) });
    progress(reviewed.length / recent.length);
  }
  return reviewed;
}
