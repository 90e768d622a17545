// `fourfall/engine`: the rules without the page. `types/engine.d.ts` is its contract.

import * as engine from '#engine';
import { afterInit, isEngineStarted, startEngine } from './lib/loading/index.js';

/** @type {typeof import('./types/engine.js').init} */
export const init = (source) => startEngine(source);
export const Game = afterInit(engine.Game, isEngineStarted, 'engine');
export const verify = afterInit(engine.verify, isEngineStarted, 'engine');

// wasm-pack's output has `init` as its default export. This does too, so that one page can run on either.
export default init;
