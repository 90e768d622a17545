// From stored bytes back to a game.

import { Playback, Restoring } from '#engine';
import { inSlices } from '../loading/index.js';
import { ask, under } from './database.js';
import { removeSave } from './rows.js';

/** @import { Task } from '../contract/index.js' */
/** @import { Stores } from './database.js' */
/** @import { Library } from './library.js' */
/** @import { Chunk, Save } from './rows.js' */

/** @type {(stores: Stores, id: string) => Promise<Chunk[]>} */
export const chunksOf = ({ chunks }, id) => ask(chunks.getAll(under(id)));

/** @type {(stores: Stores, save: Save, chunks: Chunk[]) => void} Keeps a save that can't be read, out of the way. */
export function setAside(stores, save, chunks) {
  stores.aside.put({ save, chunks }, `${save.id} ${Date.now()}`);
  removeSave(stores, save.id);
}

/** @param {Chunk[]} chunks They must be in order. They may overlap, but a gap is damage. */
export function joinChunks(chunks) {
  const journal = new Uint8Array(chunks.reduce((sum, { bytes }) => sum + bytes.length, 0));
  let length = 0;
  for (const { offset, bytes } of chunks) {
    if (offset > length || !(bytes instanceof Uint8Array)) throw new RangeError('a part of the saved game is missing');
    journal.set(bytes, offset);
    length = Math.max(length, offset + bytes.length);
  }
  return journal.subarray(0, length);
}

/**
 * @param {{ replay: Uint8Array } | { journal: Uint8Array, time: number }} stored
 * @param {Task} task
 * @returns {Promise<import('../../types/engine.js').Game>} The caller's to free.
 */
export async function gameOf(stored, task) {
  const restoring = 'replay' in stored ? new Restoring(stored.replay, true) : new Restoring(stored.journal, false);
  try {
    await inSlices(() => restoring.advance(), task);
    const game = restoring.game();
    if ('time' in stored) game.tick(stored.time);
    game.events();
    return game;
  } finally {
    restoring.free();
  }
}

/**
 * @param {Uint8Array} replay
 * @param {Task} task
 * @returns {Promise<Playback>} Played through, so that it can be shown at any time. The caller's to free.
 */
export async function playbackOf(replay, task) {
  const playback = new Playback(replay);
  await inSlices(() => playback.advance(), task).catch((error) => {
    playback.free();
    throw error;
  });
  return playback;
}

/** @type {(library: Library, id: string) => Promise<Uint8Array>} A record's. Empty if it has gone. */
export const replayOf = async ({ database }, id) =>
  (await database.transact('readonly', ({ replays }) => ask(replays.get(id)))) ?? new Uint8Array();
