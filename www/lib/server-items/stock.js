// The runs that the server has dealt in advance, so that starting a game never waits for it.

import { serverItemsOf } from './items.js';

/** @import { GameSetup, Services } from '../contract/index.js' */
/** @import { ServerItems } from './items.js' */

/** So many of a board's played runs are kept, since a saved game may yet be finished. */
const MOST_PLAYED = 4;

/** @param {GameSetup} setup The board that such a game could be posted to, if any. */
export function boardOf({ brief, variant, custom, rank }) {
  if (brief) return brief.back === 'contest' ? brief.board : undefined;
  return rank && !rank.countsWins && !custom ? variant : undefined;
}

/** @param {ServerItems} items Oldest first. */
export const stockOf = (items) => (items.get('stock') ?? []).filter(({ until }) => until > Date.now());

/** @type {(setup: GameSetup, services: Services) => number | undefined} Takes a run for a game, if there is one. */
export function dealSeed(setup, services) {
  const [items, board] = [serverItemsOf(services), boardOf(setup)];
  const stock = items && board ? stockOf(items) : [];
  const own = stock.filter((run) => run.board === board);
  const next = own.find(({ isPlayed }) => !isPlayed);
  if (!next) return undefined;
  next.isPlayed = true;
  const forgotten = own.filter(({ isPlayed }) => isPlayed).slice(0, -MOST_PLAYED);
  items?.set(
    'stock',
    stock.filter((run) => !forgotten.includes(run)),
  );
  return next.seed;
}
