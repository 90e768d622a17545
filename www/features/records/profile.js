// A player at a glance: totals, and for one kind of game its medals, averages and trends.

import { rest } from '../../app/slices.js';
import { gameOf, replayOf } from '../../app/storage/journals.js';
import { lineChart } from '../../app/ui/chart.js';
import { medalShelf } from '../../app/ui/medals.js';
import { table, tiles } from '../../app/ui/sheet.js';
import { counts, rankOf, setupOfVariant } from '../../app/variants.js';
import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';

/** @import { Library } from '../../app/storage/library.js' */
/** @import { GameRecord, Standing } from '../../app/storage/rows.js' */
/** @import { Text } from '../../core/types.js' */
/** @typedef {{ name: string, of: (game: GameRecord) => number | undefined, format: (value: number) => string }} Measure */

const [FEW, MANY] = [5, 50];
/** The newest games that the profile looks at. */
export const PROFILED_GAMES = 100;

/** @type {Map<string, number | undefined>} By a record's id. Nothing for one that can't be read, or has no finesse. */
const faults = new Map();

/**
 * Plays the replays that it hasn't yet, off the frame. A record doesn't hold its finesse.
 * @param {GameRecord[]} games
 * @param {Library} library
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether there were any.
 */
export async function countFaults(games, library, signal) {
  const unknown = games.filter(({ id }) => !faults.has(id));
  for (const { id } of unknown) {
    const replay = await replayOf(library, id);
    const game = await gameOf({ replay }, { signal, progress() {} }).catch(() => {});
    const hasFinesse = game && !game.rules.classic && game.rules.gravity !== 'instant';
    if (!signal.aborted) faults.set(id, hasFinesse ? game.stats().finesseFaults : undefined);
    game?.free();
    await rest(signal);
  }
  return unknown.length > 0;
}

/** @type {(series: Standing[], t: Text) => HTMLElement} */
export function totals(series, t) {
  /** @param {(standing: Standing) => number | undefined} figure */
  const sum = (figure) => series.reduce((total, standing) => total + (figure(standing) || 0), 0);
  return tiles([
    [t('profile.games'), t.number(sum(({ played }) => played))],
    [
      t('profile.time'),
      clock(
        sum((standing) => standing.totals?.time),
        0,
      ),
    ],
    [t('figure.lines'), t.number(sum((standing) => standing.totals?.lines))],
    [t('profile.pieces'), t.number(sum((standing) => standing.totals?.pieces))],
  ]);
}

/** @type {(sample: GameRecord, t: Text) => Measure[]} Only games that compete have a time or score worth comparing. */
function measuresOf(sample, t) {
  const rank = rankOf(sample);
  const figure = rank?.figure ?? 'score';
  const format = figure === 'time' ? (y = 0) => clock(y, 2) : (y = 0) => t.number(Math.round(y));
  return [
    { name: t(`figure.${figure}`), of: (game) => (!rank || counts(game) ? game[figure] : undefined), format },
    {
      name: t('figure.pps'),
      of: ({ pieces, time }) => (pieces && time ? (pieces * 1000) / time : undefined),
      format: (y) => y.toFixed(2),
    },
    {
      name: t('profile.finesse'),
      of: ({ id, pieces }) => (100 * (faults.get(id) ?? Number.NaN)) / pieces,
      format: (y) => y.toFixed(1),
    },
  ];
}

/**
 * @param {GameRecord[]} games Of one series, newest first.
 * @param {number} medal The highest that is held.
 * @param {boolean} hasFinesse Its row is there from the start, so that nothing moves when its figures come.
 * @param {Text} t
 */
export function profile(games, medal, hasFinesse, t) {
  const measures = measuresOf(games[0], t).slice(0, hasFinesse ? 3 : 2);
  const setup = setupOfVariant(games[0].variant);
  /** @param {GameRecord} game */
  const day = ({ date }) => new Date(date).toLocaleDateString(t.language);
  const lines = measures.map(({ name, of, format }, index) => {
    const measured = games.filter((game) => Number.isFinite(of(game)));
    const values = measured.map((game) => Number(of(game)));
    /** @param {number} count */
    const mean = (count) =>
      values.length ? format(values.slice(0, count).reduce((a, b) => a + b) / Math.min(count, values.length)) : '–';
    const title = index ? name : `${t('records.progress')} · ${name}`;
    const points = values.map((value, age) => [-age, value]).reverse();
    const chart =
      values.length > 1 &&
      lineChart({ title, points, ends: [day(measured[values.length - 1]), day(measured[0])], format });
    return { row: [name, mean(FEW), mean(MANY)], chart };
  });
  return [
    setup && medalShelf(setup, medal, t),
    table([[FEW, MANY].map((n) => t('profile.last', { n })), ...lines.map(({ row }) => row)]),
    h('div.trends', {}, ...lines.map(({ chart }) => chart)),
  ];
}
