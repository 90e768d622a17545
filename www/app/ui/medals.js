// Medals. What each one takes is the engine's to say.

import { medals } from '#engine';
import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';
import { LADDER, rungOf } from '../ladder.js';
import { seriesOf } from '../storage/rows.js';
import { setupOfVariant } from '../variants.js';

/** @import { Medals, Setup } from '#engine' */
/** @import { Text } from '../../core/types.js' */
/** @import { GameRecord } from '../storage/rows.js' */

/**
 * @param {GameRecord} [record]
 * @returns {number} 0 for none, to 4 for diamond. Practice wins none, where there is such a thing.
 */
export function medalOf(record) {
  const setup = record && setupOfVariant(record.variant);
  const table = setup && medals(setup.options);
  if (!table || (setup.rank && !record.ranked) || (setup.rank?.needsWin && record.status !== 'won')) return 0;
  if (table.figure === 'opponent')
    return table.steps.filter((step) => rungOf(setup.options.opponent) >= rungOf(step)).length;
  const value = record[table.figure];
  return table.steps.filter((step) => (table.figure === 'time' ? value <= step : value >= step)).length;
}

/** @type {(table: Medals, medal: number, t: Text) => string} */
function aimOf({ figure, steps }, medal, t) {
  const step = steps[medal - 1];
  const n = figure === 'time' ? clock(step, 0) : figure === 'opponent' ? t(`opponent.${step}`) : t.number(step);
  return t(`aim.${figure}`, { n });
}

/** @type {(medal: number, isWon: boolean, t: Text) => HTMLElement} Each has one more block on it, so colour isn't needed. */
export function medalPicture(medal, isWon, t) {
  const label = t(isWon ? `medal.${medal}` : 'medal.notYet', { medal: t(`medal.${medal}`) });
  const pips = Array.from({ length: medal }, () => h('i'));
  return h(
    `span.medal.medal${medal}${isWon ? '' : '.notYet'}`,
    { role: 'img', 'aria-label': label, title: label },
    ...pips,
  );
}

/**
 * A mode's four medals, and the next to aim for.
 * @param {Setup} setup
 * @param {number} held
 * @param {Text} t
 */
export function medalShelf({ options }, held, t) {
  const table = medals(options);
  if (!table) return undefined;
  const next =
    held < table.steps.length && t('medal.next', { medal: t(`medal.${held + 1}`), aim: aimOf(table, held + 1, t) });
  const pictures = table.steps.map((_, at) => medalPicture(at + 1, at < held, t));
  return h('div.medals', {}, h('span', {}, ...pictures), h('p', {}, next || t('medal.all')));
}

/**
 * @param {Setup} setup
 * @param {import('../storage/library.js').Library} library
 * @returns {Promise<number>} The highest medal that the stored games of this kind have won.
 */
export async function medalHeld({ options, variant }, library) {
  const table = medals(options);
  // A win against any opponent counts, and a daily of any day.
  const kinds =
    table?.figure === 'opponent'
      ? LADDER.map((opponent) => variant.replace(/\d+/, `${opponent}`))
      : [seriesOf({ mode: options.mode, variant })];
  const standings = await Promise.all(kinds.map((kind) => library.standing(kind)));
  // Lines are added up over every game.
  const lines = standings[0]?.totals?.lines ?? 0;
  if (table?.figure === 'lines') return table.steps.filter((step) => lines >= step).length;
  return Math.max(...standings.map((standing) => medalOf(standing?.best)));
}
