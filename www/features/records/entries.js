// One game as the export file has it. Its figures come from playing it, never from the file.

import { Game, journalFrom, Referee } from '#engine';
import { roundOf } from '../../app/round/filing.js';
import { FIRST_TO } from '../../app/run.js';
import { fromCode, MAX_NAME } from '../../app/share/code.js';
import { gameOf } from '../../app/storage/journals.js';
import { recordOf } from '../../app/storage/rows.js';

/** @import { Finished, Save, Unfinished } from '../../app/storage/rows.js' */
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
export function factsOf({ id, date, ranked, name, settles }) {
  if (typeof id !== 'string' || !id || Number.isNaN(new Date(date).getTime()) || typeof date !== 'number') {
    throw new TypeError('its id or date is missing');
  }
  return {
    id,
    date,
    ranked: ranked === true,
    ...(typeof name === 'string' && { name: [...name].slice(0, MAX_NAME).join('') }),
    ...(typeof settles === 'string' && { settles }),
  };
}

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(entry: any) => Pick<Save, 'run' | 'abandonedAt' | 'isSpare'>} What a save says of the games round it. */
export function contextOf({ run, abandonedAt, isSpare }) {
  const { tries, firstTo, score } = Object(run);
  const isRun = FIRST_TO.includes(firstTo) && score?.length === 2 && [tries, score[0], score[1]].every(isCount);
  return {
    ...(isRun && { run: { tries, firstTo, score: [score[0], score[1]] } }),
    ...(isCount(abandonedAt) && { abandonedAt }),
    ...(typeof isSpare === 'boolean' && { isSpare }),
  };
}

/** @type {(entry: any, signal: AbortSignal) => Promise<Finished>} */
export async function readRecord(entry, signal) {
  const [facts, replay] = [factsOf(entry), fromCode(`${entry.replay}`)];
  const record = withGame(await gameOf({ replay }, quietly(signal)), (game) => ({
    ...facts,
    ...recordOf(game, facts),
  }));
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
    save: { ...facts, ...contextOf(entry), mode: game.options.mode, time: game.time, again },
    journal: journalFrom(game, 0),
  }));
}

/** @type {(signal: AbortSignal) => Task} One game's progress says nothing of the file's. */
const quietly = (signal) => ({ signal, progress() {} });
