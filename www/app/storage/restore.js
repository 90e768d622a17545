// From a saved game's rows back to the game.

import { fromJournal } from '#engine';
import { fault } from '../fault.js';
import { chunksOf, removeSave } from './library.js';

/** @import { Game } from '../../types/engine.js' */
/** @import { Chunk, Library, Save } from './library.js' */

/** @param {Chunk[]} chunks In order. They may overlap, but a gap is damage. */
export function joinChunks(chunks) {
  const journal = new Uint8Array(chunks.reduce((sum, { bytes }) => sum + bytes.length, 0));
  let length = 0;
  for (const { offset, bytes } of chunks) {
    if (offset > length) throw new RangeError('a part of the saved game is missing');
    journal.set(bytes, offset);
    length = Math.max(length, offset + bytes.length);
  }
  return journal.subarray(0, length);
}

/**
 * @param {Library} library
 * @param {string} id
 * @returns {Promise<{ game: Game, save: Save }>}
 */
export async function restore(library, id) {
  const requests = await library.transact('readonly', ({ saves, chunks }) => [
    saves.get(id),
    chunks.getAll(chunksOf(id)),
  ]);
  const [save, chunks] = requests.map(({ result }) => result);
  if (!save) throw fault('taken', 'the saved game has been continued elsewhere');
  try {
    const game = fromJournal(joinChunks(chunks));
    game.tick(save.time);
    game.events();
    return { game, save };
  } catch (error) {
    // A later release can still open its own.
    if (Object(error).code === 'newer') throw error;
    await library.transact('readwrite', (stores) => {
      stores.aside.add({ save, chunks });
      removeSave(stores, id);
    });
    throw fault('setAside', `the saved game can't be read: ${Object(error).message}`);
  }
}
