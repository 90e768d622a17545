// Joins gamepads to the game, and lets them work the screens.

import { listener } from '../core/dom.js';
import { listenToPads } from '../core/input/gamepad.js';
import { DOWN, LEFT, RIGHT, UP } from '../core/input/pad-inputs.js';
import { connectedPads } from '../lib/device/index.js';
import { stepControl } from '../lib/keys/index.js';
import { viewerOf } from './machine.js';
import { moveFocus, primaryOf } from './navigate.js';

/** @import { PadPress } from '../core/input/gamepad.js' */
/** @import { ControlParts } from './controls.js' */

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

/** @type {(parts: ControlParts, press: PadPress) => void} */
function padOutsidePlay({ flow, services, shadow, view }, { input, button, command, stamp }) {
  const [{ screen }, { go }] = [view.overlay, services];
  const control = shadow.activeElement instanceof HTMLElement ? shadow.activeElement : null;
  services.sound.wake();
  if (screen?.padButton?.(input) || flow.running || flow.isMashing(stamp)) return;
  if (button === CONFIRM) {
    if (!adjust(control, 1)) (control?.matches('button,input,summary') ? control : primaryOf(screen?.node))?.click();
  } else if (button === BACK) {
    if (screen) screen.back?.();
    else if (viewerOf(flow.machine.phase) && go.hasBack()) go.back();
  } else if (ARROWS[button]) {
    // Left and right leave a list, so that the menu's rows can be crossed; A steps it.
    const slides = (button === LEFT || button === RIGHT) && control?.matches('input');
    if (slides && adjust(control, button === LEFT ? -1 : 1)) return;
    moveFocus(screen?.node ?? view.stage.dock, control, ARROWS[button], 'button,select,input:not(.typed),summary');
  } else if (command) screen?.commands?.[command]?.();
}

/**
 * @param {ControlParts} parts
 * @param {(command: string) => boolean} takes
 * @param {AbortSignal} signal
 */
export function connectPads(parts, takes, signal) {
  const { flow, services, shadow, view } = parts;
  const poll = listenToPads(
    {
      wanted: () => Boolean(shadow.activeElement) && document.hasFocus(),
      bindings: () => services.settings.values.pad,
      takes,
      sink: services.sink,
      otherwise: (press) => padOutsidePlay(parts, press),
      unplugged: (stamp) => flow.running && services.sink.press('pad', 'pause', stamp),
    },
    signal,
  );
  const look = () => connectedPads().length && poll();
  listener(signal)(window, 'gamepadconnected', look);
  listener(signal)(view.root, 'focusin', look);
}
