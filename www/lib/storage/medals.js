// What a player's stored games and lessons have achieved.

import { achievementsOf, highestMedal, seriesOf } from '#engine';
import { essentialsOf } from '../games/index.js';
import { LESSONS } from '../lessons/index.js';

/** @import { Achievements, Reward, SeriesSums, Setup } from '#engine' */
/** @import { Library } from './library.js' */
/** @import { Standing } from './rows.js' */
/** @import { Before } from './saver.js' */

/** @type {(series?: Standing) => SeriesSums} */
function sumsOf(series) {
  const { latest, best, totals, counted } = series ?? {};
  return { variant: latest?.variant, best: best && essentialsOf(best), lines: totals?.lines, counted };
}

/** @type {(setup: Setup, library: Library) => Promise<number>} The highest medal held in such games, or 0. */
export async function medalHeld({ medalSeries }, library) {
  const standings = await Promise.all(medalSeries.map((series) => library.standing(series)));
  return highestMedal(standings.map(sumsOf));
}

/** @type {(library: Library) => Promise<string[]>} An import may have brought names that are no lesson's. */
export async function lessonsDone({ tables }) {
  await tables.load();
  return Object.keys(LESSONS).filter((lesson) => tables.get('lessons', lesson));
}

/**
 * If storage fails, the answer is a newcomer's.
 * @param {Library} library
 * @param {Standing[]} [series] Every series' standing, if the caller has read them already.
 * @returns {Promise<Achievements>}
 */
export async function achievements(library, series) {
  const [all, lessons] = await Promise.all([series ?? library.allSeries(), lessonsDone(library)]);
  return achievementsOf(all.map(sumsOf), lessons.length);
}

/** @type {(before: Achievements, after: Achievements) => Reward[]} */
const earnedBetween = (before, after) =>
  after.rewards.filter(({ isEarned }, at) => isEarned && !before.rewards[at].isEarned);

/** @type {(library: Library) => Promise<Reward[]>} What a lesson that has just been done for the first time has earned. */
export async function lessonRewards(library) {
  const [all, { length }] = await Promise.all([library.allSeries(), lessonsDone(library)]);
  const series = all.map(sumsOf);
  return earnedBetween(achievementsOf(series, Math.max(length - 1, 0)), achievementsOf(series, length));
}

/**
 * What a game that has just been stored has won.
 * @param {Library} library
 * @param {Setup} setup
 * @param {Before} [before] If it isn't known, nothing is claimed as new.
 */
export async function prizesOf(library, { variant, medalSeries }, before) {
  const [all, lessons] = await Promise.all([library.allSeries(), lessonsDone(library)]);
  const now = all.map(sumsOf);
  const others = now.filter((sums) => seriesOf(sums.variant ?? '') !== seriesOf(variant));
  const then = before ? [...others, sumsOf(before.series)] : now;
  /** @param {SeriesSums[]} series */
  const medalIn = (series) => highestMedal(series.filter((sums) => medalSeries.includes(seriesOf(sums.variant ?? ''))));
  const [had, has] = [then, now].map((series) => achievementsOf(series, lessons.length));
  return {
    medal: medalIn(now),
    isMedalNew: medalIn(now) > medalIn(then),
    rewards: earnedBetween(had, has),
  };
}
