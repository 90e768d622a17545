// Gets a game's review: from where it is kept with its game, or else from the coach.

import { ask } from '../storage/index.js';

/** @import { Bulletin, Review } from '#bot' */
/** @import { Services } from '../contract/index.js' */
/** @import { Bot, OnProgress } from './client.js' */

/** @typedef {Pick<Services, 'library' | 'settings'> & { bot: Bot }} ReviewSources */

/**
 * @param {ReviewSources} sources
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
