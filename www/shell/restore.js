// Opens a saved game.

import { fault, messageOf } from '../lib/faults/index.js';
import { newRun } from '../lib/games/index.js';
import { ask, chunksOf, gameOf, joinChunks, setAside } from '../lib/storage/index.js';
import { fieldsOf } from '../lib/values/index.js';

/** @import { Game } from '#engine' */
/** @import { Origin, Task } from '../lib/contract/index.js' */
/** @import { Library } from '../lib/storage/index.js' */
/** @import { Parked } from './flow.js' */

/**
 * @param {Library} library
 * @param {string | Parked} what A save's id, or the game that an element had when it was removed.
 * @param {Task} task
 * @returns {Promise<{ game: Game, origin: Origin }>}
 */
export async function restore(library, what, task) {
  if (typeof what !== 'string') return { game: await gameOf(what, task), origin: what.origin };
  // With storage full, this page knows more of the game than the database does.
  const unwritten = library.savers.get(what)?.left;
  if (unwritten) return { game: await gameOf(unwritten, task), origin: unwritten.origin };
  const [save, chunks] = await library.database.transact('readonly', (stores) =>
    Promise.all([ask(stores.saves.get(what)), chunksOf(stores, what)]),
  );
  if (!save) throw fault('taken', 'the saved game has been continued elsewhere');
  const { id, owner, time, again, ranked, name, run = newRun() } = save;
  try {
    const game = await gameOf({ journal: joinChunks(chunks), time }, task);
    return { game, origin: { again, ranked, name, run, claim: { id, found: { owner, time } } } };
  } catch (error) {
    // A later release can still open its own.
    if (fieldsOf(error).code === 'newer' || task.signal.aborted) throw error;
    await library.database.transact('readwrite', (stores) => setAside(stores, save, chunks));
    library.changed();
    throw fault('setAside', `the saved game can't be read: ${messageOf(error)}`);
  }
}
