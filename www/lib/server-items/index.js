// What the browser keeps about one server. It is small enough for the first download, and reads at once.

export { addressOf, ServerItems, serverItemsOf } from './items.js';
export { boardOf, dealSeed, stockOf } from './stock.js';

/** @typedef {import('./items.js').WaitingResult} WaitingResult */
