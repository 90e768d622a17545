// Joins the devices to the game that is running, or else to the screen that is up.

import { actions } from '#catalog';
import { listener } from '../core/dom.js';
import { listenToGestures } from '../core/input/gestures.js';
import { listenToKeys } from '../core/input/keyboard.js';
import { script } from './fetching.js';
import { moveFocus, primaryOf } from './ui/navigate.js';

/** @import { KeyPress } from '../core/input/keyboard.js' */
/** @import { Stage } from '../core/paint/stage.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { Play } from './play.js' */
/** @import { Settings } from './storage/settings.js' */
/** @import { Screen, Viewer } from './types.js' */

/** A second tap this soon and this near belongs to the first. Not every browser counts taps as it does clicks. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

const padScript = script(() => import('./pads.js'));

/**
 * @typedef {object} Wiring
 * @property {ShadowRoot} shadow
 * @property {HTMLElement} root
 * @property {Pick<Stage, 'node' | 'dock' | 'cell'>} stage
 * @property {Sink} sink
 * @property {() => Settings} settings
 * @property {() => Play | undefined} running
 * @property {(command: string) => boolean} hasCommand Whether the game that is running has it.
 * @property {() => unknown} phase Changes when the phase does.
 * @property {() => Screen | undefined} screen
 * @property {() => Viewer | undefined} viewer
 * @property {() => void} leaveViewer
 * @property {() => boolean} isSeen
 * @property {(stamp: number) => boolean} isMashing
 * @property {(event: KeyboardEvent) => void} typed Any key.
 * @property {(touch: boolean) => void} setTouch Whether the device in use is a touch screen.
 * @property {() => void} wakeSound Browsers allow sound from a gesture on.
 */

/**
 * @param {Wiring} wiring
 * @param {KeyPress} press
 * @param {boolean} tabbed The focus came by Tab.
 * @returns {boolean} Whether the key was used. The rest are the host's.
 */
function keyOutsidePlay(wiring, { event, binding, command, stamp }, tabbed) {
  const { code, repeat } = event;
  const [screen, viewer] = [wiring.screen(), wiring.viewer()];
  const target = /** @type {HTMLElement} */ (event.target);
  const isEnter = binding.endsWith('Enter') && binding === code;
  const onButton = target.matches('button,summary');
  if (wiring.running() || !wiring.isSeen()) return false;
  if ((command && command !== 'restart' && wiring.isMashing(stamp)) || (isEnter && repeat)) return true;
  // Over a game or a replay Space has another meaning, so it presses only a button that was sought by Tab.
  if (onButton && (isEnter || (code === 'Space' && (tabbed || (screen && !screen.inGame))))) return false;
  if (!screen) return Boolean(viewer?.key(binding, target));
  if (binding === 'Escape' && screen.back) {
    if (!repeat) screen.back();
    return true;
  }
  if (target.matches('input,select,textarea')) return false;
  if (binding.startsWith('Arrow')) return (onButton || !screen.resting) && moveFocus(screen.node, target, code);
  const primary = isEnter && primaryOf(screen.node);
  const act = primary ? () => primary.click() : screen.commands?.[command ?? ''];
  if (!repeat) act?.();
  return Boolean(act) || (onButton && code === 'Space');
}

/** @type {(event: MouseEvent, first?: MouseEvent) => boolean} */
const isSecondTap = ({ timeStamp, x, y }, first) =>
  Boolean(
    first && timeStamp - first.timeStamp < DOUBLE_TAP.ms && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels,
  );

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
    Boolean(running()) && (actions.some((action) => action === command) || wiring.hasCommand(command));

  let [touch, tabbed] = [false, false];
  /** @param {KeyboardEvent} event */
  const anyKey = (event) => {
    setTouch(false);
    wiring.typed(event);
    if (event.key.startsWith('Arrow')) tabbed = false;
    if (event.key !== 'Escape') wakeSound();
  };
  on(root, 'keydown', anyKey, true);
  // Its release, since the Tab that brings the focus here goes down elsewhere.
  on(root, 'keyup', ({ key }) => {
    tabbed ||= key === 'Tab';
  });
  const otherKey = (/** @type {KeyPress} */ press) => keyOutsidePlay(wiring, press, tabbed);
  const down = listenToKeys(root, { bindings: () => settings().keys, takes, sink, otherwise: otherKey }, signal);

  on(root, 'pointerdown', (event) => {
    [touch, tabbed] = [event.pointerType === 'touch', false];
    setTouch(touch);
  });
  on(root, 'pointerup', wakeSound);
  /** @type {{ event: MouseEvent, phase: unknown } | undefined} The last click that was let through. */
  let last;
  /** @param {MouseEvent} event The tail of play, or a double click's second half on another screen or on a question. */
  const isStray = (event) => {
    if (!event.detail) return false;
    const isSecond = event.detail > 1 || (touch && isSecondTap(event, last?.event));
    if (isSecond && (last?.phase !== wiring.phase() || Object(event.target).matches('.sure'))) return true;
    last = { event, phase: wiring.phase() };
    return touch && wiring.isMashing(event.timeStamp);
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (isStray(event)) {
      event.stopPropagation();
      event.preventDefault();
    }
    // Safari doesn't focus a button on a click.
    if (!shadow.activeElement) root.focus({ preventScroll: true });
  };
  on(root, 'click', click, true);
  const gestures = {
    game: () => running()?.game,
    /** @param {PointerEvent} event A double tap on Play doesn't turn the first piece. */
    enabled: (event) => settings().touch === 'gestures' && !isSecondTap(event, last?.event),
    cell: () => stage.cell,
    sink,
  };
  listenToGestures(stage.node, gestures, signal);

  /** @type {(() => void) | undefined} */
  let poll;
  const findPads = async () => {
    try {
      if (!navigator.getGamepads().some(Boolean)) return;
      const { connectPads } = await padScript();
      poll ??= connectPads(wiring, takes, signal);
      poll();
    } catch {
      // A frame may be forbidden gamepads. A load that failed is tried again when the focus next moves.
    }
  };
  on(window, 'gamepadconnected', findPads);
  on(root, 'focusin', findPads);
  return down;
}
