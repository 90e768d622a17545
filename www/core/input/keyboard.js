// Key events, as commands with their own times.

import { listener } from '../dom.js';
import { boundTo, chord } from './bindings.js';

/** @import { Sink } from '../types.js' */

/**
 * @typedef {object} KeyPress
 * @property {KeyboardEvent} event
 * @property {string} binding The key with its modifiers, as `Control+KeyZ`.
 * @property {string} [command] What it is bound to.
 */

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

  on(target, 'keydown', (event) => {
    // Tab always leaves, whatever is bound.
    if (event.code === 'Tab') return;
    const binding = chord(event, bindings());
    const command = boundTo(bindings(), binding);
    if (command) down.set(event.code, command);
    if (command && takes(command)) {
      if (!event.repeat) sink.press(event.code, command, event.timeStamp);
    } else if (!otherwise?.({ event, binding, command })) return;
    event.preventDefault();
    event.stopPropagation();
  });

  on(target, 'keyup', (event) => {
    // While Meta is down, macOS reports no other key's release.
    for (const code of event.key === 'Meta' ? [...down.keys(), event.code] : [event.code]) {
      down.delete(code);
      sink.release(code, event.timeStamp);
    }
  });
  return down;
}
