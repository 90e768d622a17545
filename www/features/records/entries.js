// One game as the export file has it. Its figures come from playing it, never from the file.

import { Game, journalFrom, Referee } from '#engine';
import { roundOf } from '../../app/round/filing.js';
import { fromCode, MAX_NAME } from '../../app/share/code.js';
import { gameOf } from '../../app/storage/journals.js';
import { recordOf } from '../../app/storage/rows.js';

/** @import { Finished, Unfinished } from '../../app/storage/merge.js' */
/** @import { Task } from '../../app/types.js' */

export const VERSION = 1;

/**
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
function withGame(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** @param {any} entry */
export function factsOf({ id, date, ranked, name }) {
  if (typeof id !== 'string' || !id || Number.isNaN(new Date(date).getTime()) || typeof date !== 'number') {
    throw new TypeError('its id or date is missing');
  }
  return {
    id,
    date,
    ranked: ranked === true,
    ...(typeof name === 'string' && { name: [...name].slice(0, MAX_NAME).join('') }),
  };
}

/** @type {(entry: any, signal: AbortSignal) => Promise<Finished>} */
export async function readRecord(entry, signal) {
  const [facts, replay] = [factsOf(entry), fromCode(`${entry.replay}`)];
  const record = withGame(await gameOf({ replay }, quietly(signal)), (game) => recordOf(game, facts));
  const referee = Referee.open(replay);
  if (referee) Object.assign(record, { ranked: false, round: roundOf(referee) });
  referee?.free();
  return { record, replay };
}

/** @type {(entry: any, signal: AbortSignal) => Promise<Unfinished>} */
export async function readSave(entry, signal) {
  const facts = factsOf(entry);
  const again = withGame(new Game(entry.again), () => entry.again ?? {});
  if (!(entry.time >= 0 && entry.time < 2 ** 32) || typeof entry.time !== 'number')
    throw new TypeError('its time is missing');
  const stored = { journal: fromCode(`${entry.journal}`), time: entry.time };
  return withGame(await gameOf(stored, quietly(signal)), (game) => ({
    save: { ...facts, mode: game.options.mode, time: game.time, again },
    journal: journalFrom(game, 0),
  }));
}

/** @type {(signal: AbortSignal) => Task} One game's progress says nothing of the file's. */
const quietly = (signal) => ({ signal, progress() {} });
