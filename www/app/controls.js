// Joins the devices to the game that is running, or else to the screen that is up.

import { actions } from '#catalog';
import { listener } from '../core/dom.js';
import { DOWN, LEFT, listenToPads, RIGHT, UP } from '../core/input/gamepad.js';
import { listenToGestures } from '../core/input/gestures.js';
import { listenToKeys } from '../core/input/keyboard.js';
import { adjust, moveFocus } from './ui/navigate.js';

/** @import { KeyPress } from '../core/input/keyboard.js' */
/** @import { Stage } from '../core/paint/stage.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { Play } from './play.js' */
/** @import { Settings } from './storage/settings.js' */
/** @import { Screen, Viewer } from './types.js' */

const [CONFIRM, BACK] = [0, 1];
/** @type {Record<number, string>} */
const ARROWS = { [UP]: 'ArrowUp', [DOWN]: 'ArrowDown', [LEFT]: 'ArrowLeft', [RIGHT]: 'ArrowRight' };

/**
 * @typedef {object} Wiring
 * @property {ShadowRoot} shadow
 * @property {HTMLElement} root
 * @property {Pick<Stage, 'node' | 'dock' | 'cell'>} stage
 * @property {Sink} sink
 * @property {() => Settings} settings
 * @property {() => Play | undefined} running
 * @property {(command: string) => boolean} hasCommand Whether the game that is running or loading has it.
 * @property {() => Screen | undefined} screen
 * @property {() => Viewer | undefined} viewer
 * @property {() => void} leaveViewer
 * @property {(stamp: number) => boolean} isMashing
 * @property {(touch: boolean | undefined, audible: boolean) => void} used A device has been used: whether it is a
 *   touch screen, if that is known, and whether the browser takes it as leave to make sound.
 */

/** @param {Screen} [screen] */
const primaryOf = (screen) => /** @type {HTMLElement | null | undefined} */ (screen?.node.querySelector('.primary'));

/**
 * @param {Wiring} wiring
 * @param {KeyPress} press
 * @returns {boolean} Whether the key was the game's.
 */
function keyOutsidePlay(wiring, { event, binding, command }) {
  const { code, repeat, timeStamp } = event;
  const [screen, viewer] = [wiring.screen(), wiring.viewer()];
  const target = /** @type {HTMLElement} */ (event.target);
  if (wiring.running()) return false;
  if (viewer && !screen) {
    return viewer.key(binding, target) || (Boolean(command) && !target.matches('input,select,button'));
  }
  const isEnter = binding.endsWith('Enter') && binding === code;
  const isMove = command && command !== 'restart' && command !== 'pause';
  if ((isMove && wiring.isMashing(timeStamp)) || (isEnter && repeat)) return true;
  if (binding === 'Escape' && screen?.back) {
    if (!repeat) screen.back();
    return true;
  }
  if (target.matches('input,select,textarea') || (target.matches('button,summary') && (isEnter || code === 'Space'))) {
    return false;
  }
  if (isEnter) primaryOf(screen)?.click();
  else if (binding.startsWith('Arrow') && screen && !screen.inGame) moveFocus(screen.node, target, code);
  else if (command && !repeat) screen?.command?.(command);
  return isEnter || Boolean(command);
}

/**
 * @param {Wiring} wiring
 * @param {number} button
 * @param {string | undefined} command
 * @param {number} stamp
 */
function padOutsidePlay(wiring, button, command, stamp) {
  const screen = wiring.screen();
  const control = /** @type {HTMLElement | null} */ (wiring.shadow.activeElement);
  wiring.used(undefined, true);
  if (screen?.padButton?.(button) || wiring.running() || wiring.isMashing(stamp)) return;
  if (button === CONFIRM) {
    if (!adjust(control, 1)) (control?.matches('button,input,summary') ? control : primaryOf(screen))?.click();
  } else if (button === BACK) {
    if (screen) screen.back?.();
    else wiring.leaveViewer();
  } else if (ARROWS[button]) {
    // Left and right leave a list, so that the menu's rows can be crossed; A steps it.
    const slides = (button === LEFT || button === RIGHT) && control?.matches('input');
    if (slides && adjust(control, button === LEFT ? -1 : 1)) return;
    moveFocus(screen?.node ?? wiring.stage.dock, control, ARROWS[button], 'button,select,input,summary');
  } else if (command) screen?.command?.(command);
}

/**
 * @param {Wiring} wiring
 * @param {AbortSignal} signal
 * @returns {Map<string, string>} The command of each bound key that is down.
 */
export function connectControls(wiring, signal) {
  const { shadow, root, stage, sink, settings, running, used } = wiring;
  const on = listener(signal);
  /** @param {string} command */
  const takes = (command) =>
    (Boolean(running()) && actions.some((action) => action === command)) || wiring.hasCommand(command);

  on(root, 'keydown', (event) => used(false, event.key !== 'Escape'), true);
  const otherKey = (/** @type {KeyPress} */ press) => keyOutsidePlay(wiring, press);
  const down = listenToKeys(root, { bindings: () => settings().keys, takes, sink, otherwise: otherKey }, signal);

  let touch = false;
  on(root, 'pointerdown', (event) => {
    touch = event.pointerType === 'touch';
    used(touch, false);
  });
  on(root, 'pointerup', () => used(undefined, true));
  /** @param {Event} event */
  const click = (event) => {
    if (touch && wiring.isMashing(event.timeStamp)) event.stopPropagation();
    // Safari doesn't focus a button on a click.
    else if (!shadow.activeElement) root.focus({ preventScroll: true });
  };
  on(root, 'click', click, true);
  const gestures = {
    game: () => running()?.game,
    enabled: () => settings().touch === 'gestures',
    cell: () => stage.cell,
    sink,
  };
  listenToGestures(stage.node, gestures, signal);

  const poll = listenToPads(
    {
      wanted: () => Boolean(shadow.activeElement) && document.hasFocus(),
      bindings: () => settings().pad,
      takes,
      sink,
      otherwise: (button, command, stamp) => padOutsidePlay(wiring, button, command, stamp),
    },
    signal,
  );
  on(window, 'gamepadconnected', poll);
  on(root, 'focusin', poll);
  return down;
}
