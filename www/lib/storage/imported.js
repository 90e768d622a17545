// Whose games have been imported.

import { seriesOf } from '#engine';
import { setupOfVariant } from '../games/index.js';

/** @import { Library } from './library.js' */

/**
 * Each player's imported games of one mode are a series. The longest series comes first.
 * @type {(library: Library) => Promise<{ series: string, player: string, played: number }[]>}
 */
export async function importedSeries(library) {
  const all = (await library.allSeries()).flatMap(({ latest, played }) => {
    const source = latest && setupOfVariant(latest.variant)?.options.source;
    return source ? { series: seriesOf(latest.variant), player: source.name ?? '', played } : [];
  });
  return all.sort((a, b) => b.played - a.played);
}
