// Joins the devices to the game that is running, or else to the screen that is up.

import { actions } from '#catalog';
import { listener } from '../core/dom.js';
import { listenToGestures } from '../core/input/gestures.js';
import { listenToKeys } from '../core/input/keyboard.js';
import { moveFocus, primaryOf } from './ui/navigate.js';

/** @import { KeyPress } from '../core/input/keyboard.js' */
/** @import { Stage } from '../core/paint/stage.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { Play } from './play.js' */
/** @import { Settings } from './storage/settings.js' */
/** @import { Screen, Viewer } from './types.js' */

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
 * @property {(touch: boolean) => void} setTouch Whether the device in use is a touch screen.
 * @property {() => void} wakeSound Browsers allow sound from a gesture on.
 */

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
  if (isEnter) primaryOf(screen?.node)?.click();
  else if (binding.startsWith('Arrow') && screen && !screen.inGame) moveFocus(screen.node, target, code);
  else if (command && !repeat) screen?.command?.(command);
  return isEnter || Boolean(command);
}

/**
 * @param {Wiring} wiring
 * @param {AbortSignal} signal
 * @returns {Map<string, string>} The command of each bound key that is down.
 */
export function connectControls(wiring, signal) {
  const { shadow, root, stage, sink, settings, running, setTouch, wakeSound } = wiring;
  const on = listener(signal);
  /** @param {string} command */
  const takes = (command) =>
    (Boolean(running()) && actions.some((action) => action === command)) || wiring.hasCommand(command);

  /** @param {KeyboardEvent} event */
  const anyKey = ({ key }) => {
    setTouch(false);
    if (key !== 'Escape') wakeSound();
  };
  on(root, 'keydown', anyKey, true);
  const otherKey = (/** @type {KeyPress} */ press) => keyOutsidePlay(wiring, press);
  const down = listenToKeys(root, { bindings: () => settings().keys, takes, sink, otherwise: otherKey }, signal);

  let touch = false;
  on(root, 'pointerdown', (event) => {
    touch = event.pointerType === 'touch';
    setTouch(touch);
  });
  on(root, 'pointerup', wakeSound);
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

  /** @type {Promise<() => void> | undefined} */
  let pads;
  const findPads = () => {
    try {
      if (!navigator.getGamepads().some(Boolean)) return;
    } catch {
      // A frame may be forbidden gamepads.
      return;
    }
    pads ??= import('./pads.js').then(({ connectPads }) => connectPads(wiring, takes, signal));
    pads.then(
      (poll) => poll(),
      () => {
        pads = undefined;
      },
    );
  };
  on(window, 'gamepadconnected', findPads);
  on(root, 'focusin', findPads);
  return down;
}
