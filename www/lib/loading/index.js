// Fetching scripts and modules, and long work in slices.

export { compile } from './compile.js';
export { isEngineStarted, startEngine } from './engine.js';
export { download, inTime, once, oneAtATime, retryAfter, script } from './fetching.js';
export { afterInit } from './guard.js';
export { inSlices, namedTask, quietTask, rest } from './slices.js';
