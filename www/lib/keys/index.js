// Keys and gestures in words.

export { controlsIn, legend, lessonOf, tips } from './legend.js';
export { byGesture, HELD, PAD_NAMES, spell } from './spelling.js';
export { stepControl } from './step.js';

/** @typedef {import('./legend.js').KeyScheme} KeyScheme */
/** @typedef {import('./legend.js').LegendRows} LegendRows */
