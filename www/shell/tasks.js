// Work that takes time on the way to another phase, such as a feature's action or the opening of a saved game. It is
// dropped if the player moves on or cancels.

/** @import { Call, NextStep, Task } from '../lib/contract/index.js' */
/** @import { Features } from './features.js' */

/**
 * @typedef {object} TaskParts
 * @property {Pick<Features, 'call'>} features
 * @property {(stop: AbortController) => Task['progress']} busy Shows that work is under way, until `stop` has ended.
 */

/**
 * @param {TaskParts} parts
 * @param {AbortSignal} wanted
 * @param {(task: Task) => NextStep | Promise<NextStep>} begin
 * @param {(next: NextStep, last?: Call) => void} carryOut It is given the last action in the chain, and what that asks for.
 * @returns {Promise<void>} Settles when it is dropped too, so that a load that stalls holds nobody up.
 */
export async function runTask({ features, busy }, wanted, begin, carryOut) {
  const stop = new AbortController();
  const { signal } = stop;
  wanted.addEventListener('abort', () => stop.abort(), { signal });
  const task = { signal, progress: busy(stop) };
  /** @type {Call | undefined} */
  let last;
  const work = async () => {
    let next = await begin(task);
    while (next && 'run' in next && !signal.aborted) {
      last = next.run;
      next = await features.call(last, task);
    }
    if (signal.aborted && next && 'viewer' in next) next.viewer.close('keep');
    if (signal.aborted && next && 'reopen' in next) next.reopen.game.free();
    return next;
  };
  try {
    const dropped = new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    const next = await Promise.race([dropped, work()]);
    if (!signal.aborted) carryOut(next, last);
  } finally {
    stop.abort();
  }
}
