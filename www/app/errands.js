// Work that takes time on the way to another phase: a feature's action, or opening a saved game. It is dropped
// if the player moves on or cancels.

/** @import { Features } from './features.js' */
/** @import { Request, Task } from './types.js' */

/**
 * @typedef {object} Handlers
 * @property {Pick<Features, 'call'>} features
 * @property {(stop: AbortController) => Task['progress']} busy Shows that it is under way, until `stop` has ended.
 */

/**
 * @param {Handlers} handlers
 * @param {AbortSignal} wanted
 * @param {(task: Task) => Request | Promise<Request>} begin
 * @param {(request: Request) => void} carryOut Given what the last action in the chain asks for.
 * @returns {Promise<void>} Settles when it is dropped too, so that a load that stalls holds nobody up.
 */
export async function runErrand({ features, busy }, wanted, begin, carryOut) {
  const stop = new AbortController();
  const { signal } = stop;
  wanted.addEventListener('abort', () => stop.abort(), { signal });
  const task = { signal, progress: busy(stop) };
  const work = async () => {
    let request = await begin(task);
    while (request && 'run' in request && !signal.aborted)
      request = await features.call(request.run, request.with, task);
    if (signal.aborted && request && 'viewer' in request) request.viewer.close('keep');
    if (signal.aborted && request && 'reopen' in request) request.reopen.game.free();
    return request;
  };
  try {
    const dropped = new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    const request = await Promise.race([dropped, work()]);
    if (!signal.aborted) carryOut(request);
  } finally {
    stop.abort();
  }
}
