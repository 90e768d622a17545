// The reviews of a player's recent games, and what they have in common.

import { costliestHabit } from '#engine';
import { reviewOf } from '../../lib/bot/index.js';
import { isImported, setupOfVariant } from '../../lib/games/index.js';
import { byGesture } from '../../lib/keys/index.js';
import { importedSeries, lastRows, replayOf, under } from '../../lib/storage/index.js';
import { isKeyOf } from '../../lib/values/index.js';

/** @import { Review } from '#bot' */
/** @import { ReviewSources } from '../../lib/bot/index.js' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { GameRecord, Library } from '../../lib/storage/index.js' */

/** @typedef {keyof Review['costs']} Habit */
/** @typedef {{ record: GameRecord, review: Review }} Reviewed */

export const RECENT_GAMES = { least: 3, most: 10 };
/** A shorter game shows no habit, and a longer one would hold the rest up. */
const PIECES = { least: 10, most: 1000 };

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

/** @typedef {{ series?: string, most: number }} Which Without a series, the games are those that were played here. */

/** @type {(library: Library, which: Which) => Promise<GameRecord[]>} Newest first. */
function recentRecords({ database }, { series, most }) {
  /** @param {GameRecord} record */
  const isWanted = (record) => showsHabits(record) && (Boolean(series) || !isImported(record.variant));
  return database.transact('readonly', ({ records }) =>
    lastRows(records.index(series ? 'series' : 'date'), series ? under(series) : undefined, most, isWanted),
  );
}

/**
 * The sets of games that can have trends, the likeliest to be wanted first. The empty name stands for the games that
 * were played here, which lead once they are enough to show a habit.
 * @type {(library: Library) => Promise<string[]>}
 */
export async function seriesWithTrends(library) {
  const [own, imported] = await Promise.all([
    recentRecords(library, { most: RECENT_GAMES.least }).catch(() => []),
    importedSeries(library),
  ]);
  const others = imported.filter(({ played }) => played >= RECENT_GAMES.least).map(({ series }) => series);
  if (own.length === RECENT_GAMES.least) return ['', ...others];
  return own.length || !others.length ? [...others, ''] : others;
}

/**
 * @param {ReviewSources} sources
 * @param {Which} which
 * @param {(share: number) => void} progress
 * @returns {Promise<Reviewed[]>} The recent games with their reviews, newest first.
 */
export async function recentReviews(sources, which, progress) {
  const recent = await recentRecords(sources.library, which);
  const reviewed = [];
  for (const record of recent) {
    const replay = () => replayOf(sources.library, record.id);
    reviewed.push({ record, review: await reviewOf(sources, { replay, id: record.id }) });
    progress(reviewed.length / recent.length);
  }
  return reviewed;
}
