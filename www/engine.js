// `fourfall/engine`: the rules without the page. `types/engine.d.ts` is its contract.

import { Game as BareGame, verify as bareVerify } from '#engine';
import { isWhole, init as start, wholeEngine } from './app/load.js';

/** @param {import('./types/engine.js').WasmSource} [source] */
export async function init(source) {
  await start(source ?? new URL(ENGINE_WASM, import.meta.url));
  // An element on the page may have started it first, with less.
  await wholeEngine();
}

/**
 * Says what is missing, where the glue would fail on an undefined value.
 * @template {Function} T
 * @param {T} target
 * @returns {T}
 */
function afterInit(target) {
  /** @param {'apply' | 'construct'} trap */
  const checked =
    (trap) =>
    (/** @type {[any, any, any]} */ ...args) => {
      if (!isWhole()) throw new Error('the engine is not loaded: await init() first');
      return Object(Reflect)[trap](...args);
    };
  return new Proxy(target, { apply: checked('apply'), construct: checked('construct') });
}

export const Game = afterInit(BareGame);
export const verify = afterInit(bareVerify);
