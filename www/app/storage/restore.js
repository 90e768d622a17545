// Opens a saved game.

import { fault } from '../fault.js';
import { wholeEngine } from '../load.js';
import { addStrings } from '../locales/index.js';
import strings from '../locales/shared.js';
import { newRun } from '../run.js';
import { ask } from './database.js';
import { chunksOf, gameOf, joinChunks, setAside } from './journals.js';

/** @import { Game } from '../../types/engine.js' */
/** @import { Parked } from '../flow.js' */
/** @import { Origin } from '../play.js' */
/** @import { Task } from '../types.js' */
/** @import { Library } from './library.js' */

addStrings(strings);

/**
 * @param {Library} library
 * @param {string | Parked} what A save's id, or the game that an element had when it was removed.
 * @param {Task} task
 * @returns {Promise<{ game: Game, origin: Origin }>}
 */
export async function restore(library, what, task) {
  await wholeEngine();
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
    if (Object(error).code === 'newer' || task.signal.aborted) throw error;
    await library.database.transact('readwrite', (stores) => setAside(stores, save, chunks));
    library.changed();
    throw fault('setAside', `the saved game can't be read: ${Object(error).message}`);
  }
}
