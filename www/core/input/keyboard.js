// Key events, as commands with their own times.

import { listener } from '../dom.js';
import { boundTo, chord, editing } from './bindings.js';

/** @import { Sink } from '../types.js' */

/**
 * @typedef {object} KeyPress
 * @property {KeyboardEvent} event
 * @property {string} binding The key with its modifiers, as `Control+KeyZ`.
 * @property {string} [command] What it is bound to.
 * @property {number} stamp
 */

/** @param {Event} event iOS has stamped keys with 0, and other browsers with the date. */
const stampOf = ({ timeStamp }) => Math.min(timeStamp || Infinity, performance.now());

/**
 * @param {HTMLElement} target
 * @param {object} keyboard
 * @param {() => Record<string, string[]>} keyboard.bindings
 * @param {(command: string) => boolean} keyboard.takes Whether a game wants the command now.
 * @param {Sink} keyboard.sink
 * @param {(press: KeyPress) => boolean} [keyboard.otherwise] Hears the other keys, and says which it used.
 * @param {AbortSignal} signal
 * @returns {Map<string, string>} The command of each bound key that is down, kept up to date.
 */
export function listenToKeys(target, { bindings, takes, sink, otherwise }, signal) {
  const on = listener(signal);
  /** @type {Map<string, string>} */
  const down = new Map();
  /** Keys whose press was used. Their repeats aren't the page's either, whatever has happened since. */
  const used = new Set();

  on(target, 'keydown', (event) => {
    const { code, repeat } = event;
    // Tab always leaves, whatever is bound.
    if (code === 'Tab') return;
    const [binding, stamp] = [chord(event, bindings()), stampOf(event)];
    const command = boundTo(bindings(), binding) ?? editing(event);
    if (command) down.set(code, command);
    if (!repeat) used.delete(code);
    if (command && takes(command)) {
      if (!repeat) sink.press(code, command, stamp);
    } else if (!otherwise?.({ event, binding, command, stamp }) && !used.has(code)) return;
    used.add(code);
    event.preventDefault();
    event.stopPropagation();
  });

  on(target, 'keyup', (event) => {
    // While Meta is down, macOS reports no other key's release. Windows reports one for two Shifts that overlap.
    const unreported = [...down.keys()].filter(
      (code) => event.key === 'Meta' || (/^Shift/.test(code) && !event.shiftKey),
    );
    for (const code of [...unreported, event.code]) {
      down.delete(code);
      sink.release(code, stampOf(event));
    }
  });
  return down;
}
