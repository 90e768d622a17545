// Notices when a new day begins, in UTC or where the player is.

import { listener } from '../core/dom.js';

/** Timers stand still while a device sleeps, so the date is looked at each minute, and not awaited. */
const MINUTE_MS = 60_000;

const dates = () => `${new Date().getUTCDate()} ${new Date().getDate()}`;

/** @type {(changed: () => void, signal: AbortSignal) => void} */
export function watchDay(changed, signal) {
  let [seen, timer] = [dates(), 0];
  const look = () => {
    clearTimeout(timer);
    timer = setTimeout(look, MINUTE_MS - (Date.now() % MINUTE_MS));
    if (seen === dates()) return;
    seen = dates();
    changed();
  };
  look();
  listener(signal)(document, 'visibilitychange', look);
  listener(signal)(window, 'focus', look);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
