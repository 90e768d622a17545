// Joins gamepads to the game, and lets them work the screens. Loaded once one is connected.

import { listenToPads } from '../core/input/gamepad.js';
import { DOWN, LEFT, RIGHT, UP } from '../core/input/pad-inputs.js';
import { moveFocus, primaryOf } from './ui/navigate.js';
import { stepControl } from './ui/step.js';

/** @import { Wiring } from './controls.js' */

const [CONFIRM, BACK] = [0, 1];
/** @type {Record<number, string>} */
const ARROWS = { [UP]: 'ArrowUp', [DOWN]: 'ArrowDown', [LEFT]: 'ArrowLeft', [RIGHT]: 'ArrowRight' };

/**
 * @param {Element | null} control
 * @param {number} way
 * @returns {boolean} Whether it has a value to step.
 */
function adjust(control, way) {
  if (control instanceof HTMLSelectElement) stepControl(control, way);
  else if (control instanceof HTMLInputElement && (control.type === 'range' || control.type === 'number')) {
    stepControl(control, way * Math.min(Math.ceil(Number(control.max) / Number(control.step || 1) / 100), 50));
  } else return false;
  return true;
}

/**
 * @param {Wiring} wiring
 * @param {import('../core/input/gamepad.js').PadPress} press
 */
function padOutsidePlay(wiring, { input, button, command, stamp }) {
  const screen = wiring.screen();
  const control = /** @type {HTMLElement | null} */ (wiring.shadow.activeElement);
  wiring.wakeSound();
  if (screen?.padButton?.(input) || wiring.running() || wiring.isMashing(stamp)) return;
  if (button === CONFIRM) {
    if (!adjust(control, 1)) (control?.matches('button,input,summary') ? control : primaryOf(screen?.node))?.click();
  } else if (button === BACK) {
    if (screen) screen.back?.();
    else wiring.leaveViewer();
  } else if (ARROWS[button]) {
    // Left and right leave a list, so that the menu's rows can be crossed; A steps it.
    const slides = (button === LEFT || button === RIGHT) && control?.matches('input');
    if (slides && adjust(control, button === LEFT ? -1 : 1)) return;
    moveFocus(screen?.node ?? wiring.stage.dock, control, ARROWS[button], 'button,select,input:not(.typed),summary');
  } else if (command) screen?.commands?.[command]?.();
}

/**
 * @param {Wiring} wiring
 * @param {(command: string) => boolean} takes
 * @param {AbortSignal} signal
 */
export const connectPads = (wiring, takes, signal) =>
  listenToPads(
    {
      wanted: () => Boolean(wiring.shadow.activeElement) && document.hasFocus(),
      bindings: () => wiring.settings().pad,
      takes,
      sink: wiring.sink,
      otherwise: (press) => padOutsidePlay(wiring, press),
      unplugged: (stamp) => wiring.running() && wiring.sink.press('pad', 'pause', stamp),
    },
    signal,
  );
