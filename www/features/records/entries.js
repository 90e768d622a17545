// One game as the export file has it. Its figures come from playing it, never from the file.

import { setLengths } from '#catalog';
import { journalFrom, Referee, resolve } from '#engine';
import { quietTask } from '../../lib/loading/index.js';
import { roundOf } from '../../lib/round/index.js';
import { fromCode, MAX_NAME } from '../../lib/share/index.js';
import { gameOf, recordOf } from '../../lib/storage/index.js';
import { fieldsOf, isOneOf, itemsOf } from '../../lib/values/index.js';

/** @import { Game, Options } from '#engine' */
/** @import { Finished, Save, Unfinished } from '../../lib/storage/index.js' */

export const EXPORT_VERSION = 1;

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

/** @param {unknown} entry */
export function factsOf(entry) {
  const { id, date, ranked, name, settles } = fieldsOf(entry);
  if (typeof id !== 'string' || !id || typeof date !== 'number' || Number.isNaN(new Date(date).getTime())) {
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

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(entry: unknown) => Pick<Save, 'run' | 'abandonedAt' | 'isSpare'>} What a save says of the games round it. */
export function contextOf(entry) {
  const { run, abandonedAt, isSpare } = fieldsOf(entry);
  const { tries, firstTo } = fieldsOf(run);
  const score = itemsOf(fieldsOf(run).score);
  const isRun = isOneOf(setLengths, firstTo) && isCount(tries) && score.length === 2 && score.every(isCount);
  return {
    ...(isRun && { run: { tries, firstTo, score } }),
    ...(isCount(abandonedAt) && { abandonedAt }),
    ...(typeof isSpare === 'boolean' && { isSpare }),
  };
}

/** @type {(entry: unknown, signal: AbortSignal) => Promise<Finished>} */
export async function readRecord(entry, signal) {
  const [facts, replay] = [factsOf(entry), fromCode(`${fieldsOf(entry).replay}`)];
  const record = withGame(await gameOf({ replay }, quietTask(signal)), (game) => ({
    ...facts,
    ...recordOf(game, facts),
  }));
  const referee = Referee.open(replay);
  if (referee) Object.assign(record, { ranked: false, round: roundOf(referee) });
  referee?.free();
  return { record, replay };
}

/** @type {(entry: unknown, signal: AbortSignal) => Promise<Unfinished>} */
export async function readSave(entry, signal) {
  const facts = factsOf(entry);
  const { time, journal } = fieldsOf(entry);
  // The engine refuses whatever is wrong with these.
  const again = /** @type {Options} */ (fieldsOf(entry).again ?? {});
  resolve(again);
  if (typeof time !== 'number' || !(time >= 0 && time < 2 ** 32)) throw new TypeError('its time is missing');
  const stored = { journal: fromCode(`${journal}`), time };
  return withGame(await gameOf(stored, quietTask(signal)), (game) => ({
    save: { ...facts, ...contextOf(entry), mode: game.options.mode, time: game.time, again },
    journal: journalFrom(game, 0),
  }));
}
