// Errors with a code, which the element tells in the player's language.

export { describeFault, fault, mayPass, messageOf, refusedOption } from './fault.js';

/** @typedef {import('./fault.js').Fault} Fault */
