// Gamepads have no events, so they are polled, and only while one is connected and wanted.

import { boundTo } from './bindings.js';
import { DOWN, LEFT, PadInputs, RIGHT, UP } from './pad-inputs.js';

/** @import { Sink } from '../types.js' */
/** @import { Input } from './pad-inputs.js' */

/** @typedef {Input & { command?: string, stamp: number }} PadPress */

/** @param {Input} input */
const isSideways = ({ button }) => button === LEFT || button === RIGHT;

/**
 * @param {object} pads
 * @param {() => boolean} pads.wanted
 * @param {() => Record<string, number[]>} pads.bindings
 * @param {(command: string) => boolean} pads.takes Whether a game wants the command now.
 * @param {Sink} pads.sink
 * @param {(press: PadPress) => void} pads.otherwise
 * @param {(stamp: number) => void} pads.unplugged One that was in use has gone.
 * @param {AbortSignal} signal
 * @returns {() => void} Starts polling, which stops by itself.
 */
export function listenToPads({ wanted, bindings, takes, sink, otherwise, unplugged }, signal) {
  /**
   * What is known of each pad, by its index.
   * @type {Map<number, { inputs: PadInputs, down: Input[], used?: boolean }>}
   */
  const known = new Map();
  let request = 0;
  signal.addEventListener('abort', () => cancelAnimationFrame(request));

  /**
   * @param {Input} pressed
   * @param {Input[]} beside What is down with it, or was a moment ago.
   * @returns {string | undefined} The input's command. An axis that isn't bound does as the d-pad does, unless it was
   *   moved by a slip.
   */
  const commandOf = ({ input, button, isStick }, beside) => {
    const own = boundTo(bindings(), input);
    // Up with or straight after a sideways press is a thumb rolling, and a stick leans as it is pushed aside.
    const rolls = beside.some((other) => isSideways(other) && !other.isStick === !isStick);
    const slips = button === UP ? rolls || (isStick && !own) : button === DOWN && isStick && rolls && !own;
    return slips ? undefined : (own ?? boundTo(bindings(), button));
  };

  const poll = () => {
    const stamp = performance.now();
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const { index } of pads) if (!known.has(index)) known.set(index, { inputs: new PadInputs(), down: [] });
    for (const [index, state] of known) {
      const [pad, before] = [pads.find((each) => each.index === index), state.down];
      state.down = pad && wanted() ? state.inputs.read(pad) : [];
      /** @type {(these: Input[], those: Input[]) => Input[]} */
      const without = (these, those) => these.filter(({ input }) => !those.some((other) => other.input === input));
      for (const { input } of without(before, state.down)) sink.release(`pad${index}:${input}`, stamp);
      for (const pressed of without(state.down, before)) {
        state.used = true;
        const command = commandOf(pressed, [...before, ...state.down]);
        if (command && takes(command)) sink.press(`pad${index}:${pressed.input}`, command, stamp);
        else otherwise({ ...pressed, command, stamp });
      }
      if (!pad) known.delete(index);
      if (!pad && state.used) unplugged(stamp);
    }
    request = pads.length && wanted() && !signal.aborted ? requestAnimationFrame(poll) : 0;
  };
  return () => {
    // The frame is asked for first, since a button may move the focus and so call this again.
    if (!request) request = requestAnimationFrame(poll);
  };
}
