// `fourfall/engine`: the rules without the page. `types/engine.d.ts` is its contract.

import { Game as BareGame, verify as bareVerify } from '#engine';
import { loaded } from './app/load.js';

export { init } from './app/load.js';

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
      if (!loaded) throw new Error('the engine is not loaded: await init() first');
      return Object(Reflect)[trap](...args);
    };
  return new Proxy(target, { apply: checked('apply'), construct: checked('construct') });
}

export const Game = afterInit(BareGame);
export const verify = afterInit(bareVerify);
