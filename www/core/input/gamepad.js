// Gamepads have no events, so they are polled, and only while one is connected and wanted.

import { boundTo } from './bindings.js';

/** @import { Sink } from '../types.js' */

export const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const STICK_THRESHOLD = 0.6;

/** @param {Gamepad} pad The buttons that are down. The stick stands in for the d-pad, but never drops. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }) {
  const down = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.abs(x) > STICK_THRESHOLD) down.push(x < 0 ? LEFT : RIGHT);
  else if (y > STICK_THRESHOLD) down.push(DOWN);
  return down;
}

/**
 * @param {object} pads
 * @param {() => boolean} pads.wanted
 * @param {() => Record<string, number[]>} pads.bindings
 * @param {(command: string) => boolean} pads.takes Whether a game wants the command now.
 * @param {Sink} pads.sink
 * @param {(button: number, command: string | undefined, stamp: number) => void} pads.otherwise
 * @param {AbortSignal} signal
 * @returns {() => void} Starts polling, which stops by itself.
 */
export function listenToPads({ wanted, bindings, takes, sink, otherwise }, signal) {
  /** @type {Set<string>} */
  let held = new Set();
  let request = 0;
  signal.addEventListener('abort', () => cancelAnimationFrame(request));

  const poll = () => {
    const stamp = performance.now();
    const pads = wanted() ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const before = held;
    held = new Set();
    for (const pad of pads) {
      const down = buttonsDown(pad);
      /** @param {number} button */
      const sourceOf = (button) => `pad${pad.index}:${button}`;
      // Up that comes with or straight from a sideways press is a thumb rolling, not a drop.
      const rolling = [LEFT, RIGHT].some((side) => down.includes(side) || before.has(sourceOf(side)));
      for (const button of new Set(down)) {
        held.add(sourceOf(button));
        if (before.has(sourceOf(button))) continue;
        const command = boundTo(bindings(), button);
        if (!command || !takes(command)) otherwise(button, command, stamp);
        else if (button !== UP || !rolling) sink.press(sourceOf(button), command, stamp);
      }
    }
    for (const source of before) if (!held.has(source)) sink.release(source, stamp);
    request = pads.length && !signal.aborted ? requestAnimationFrame(poll) : 0;
  };
  return () => {
    // Asked for first, since a button may move the focus and so call this again.
    if (!request) request = requestAnimationFrame(poll);
  };
}
