// `fourfall/engine`: the rules without the page. `types/engine.d.ts` is its contract.

export { Game, verify } from '#engine';
export { init } from './load.js';
