// What the browser keeps about one server. It is small enough for the first download, and reads at once.

export { addressOf, Locker, lockerOf } from './locker.js';
export { boardOf, dealSeed, stockOf } from './stock.js';

/** @typedef {import('./locker.js').WaitingResult} WaitingResult */
