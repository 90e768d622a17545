// Gamepads have no events, so they are polled: only while one is connected and the game has focus.

import { boundTo } from './bindings.js';
import { moveFocus } from './navigate.js';

/** @import { Shell } from '../shell.js' */

const [CONFIRM, BACK, UP, DOWN, LEFT, RIGHT] = [0, 1, 12, 13, 14, 15];
/** @type {Record<number, string>} */
const ARROWS = { [UP]: 'ArrowUp', [DOWN]: 'ArrowDown', [LEFT]: 'ArrowLeft', [RIGHT]: 'ArrowRight' };
const STICK_THRESHOLD = 0.6;

/** @type {WeakSet<Shell>} */
const polling = new WeakSet();

/** @param {Gamepad} pad The buttons that are down. The stick stands in for the d-pad, but never drops. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }) {
  const down = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.abs(x) > STICK_THRESHOLD) down.push(x < 0 ? LEFT : RIGHT);
  else if (y > STICK_THRESHOLD) down.push(DOWN);
  return down;
}

/**
 * @param {Element | null} control
 * @param {number} way
 * @returns {boolean} Whether it has a value to step.
 */
function adjust(control, way) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(way * Math.ceil(Number(control.max) / 100));
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/**
 * @param {Shell} shell
 * @param {number} button
 * @param {string} [command]
 */
function workMenu(shell, button, command) {
  const { screen, director, shadow } = shell;
  const control = /** @type {HTMLElement | null} */ (shadow.activeElement);
  if (button === CONFIRM) {
    if (adjust(control, 1)) return;
    const target = control?.matches('button,input,summary') ? control : screen?.node.querySelector('.primary');
    /** @type {HTMLElement | undefined} */ (target)?.click();
  } else if (button === BACK) {
    (screen ?? director.viewer)?.back?.();
  } else if (ARROWS[button]) {
    // Left and right leave a list, so that the menu's rows can be crossed; A steps it.
    const slides = (button === LEFT || button === RIGHT) && control?.matches('input');
    if (!slides || !adjust(control, button === LEFT ? -1 : 1)) {
      moveFocus(shell, ARROWS[button], 'button,select,input,summary');
    }
  } else if (command) screen?.command?.(command);
}

/** @param {Shell} shell */
export function pollPads(shell) {
  if (polling.has(shell)) return;
  polling.add(shell);
  /** @type {Set<string>} */
  let held = new Set();
  let request = 0;
  const cancel = () => cancelAnimationFrame(request);
  shell.signal.addEventListener('abort', cancel);

  const poll = () => {
    const { director, settings } = shell;
    const stamp = performance.now();
    const pads = shell.focused && document.hasFocus() ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const before = held;
    held = new Set();
    for (const pad of pads) {
      const down = buttonsDown(pad);
      for (const button of down) {
        const source = `pad${pad.index}:${button}`;
        const fresh = !before.has(source) && !held.has(source);
        held.add(source);
        if (!fresh) continue;
        const command = boundTo(settings.pad, button);
        // Up that comes with or straight from a sideways press is a thumb rolling, not a drop.
        const rolled = [LEFT, RIGHT].some((side) => down.includes(side) || before.has(`pad${pad.index}:${side}`));
        shell.sound.wake();
        if (shell.padCapture) shell.padCapture(button);
        else if (!director.play?.running) director.isMashing(stamp) || workMenu(shell, button, command);
        else if (command && !(button === UP && rolled)) director.play.press(source, command, stamp);
      }
    }
    for (const source of before) if (!held.has(source)) director.play?.session.release(source, stamp);
    if (pads.length && !shell.signal.aborted) {
      request = requestAnimationFrame(poll);
    } else {
      polling.delete(shell);
      shell.signal.removeEventListener('abort', cancel);
    }
  };
  poll();
}
