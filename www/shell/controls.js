// Joins the devices to the game that is running, or else to the screen that is up.

import { actions } from '#catalog';
import { happenedIn, listener } from '../core/dom.js';
import { listenToGestures } from '../core/input/gestures.js';
import { listenToKeys } from '../core/input/keyboard.js';
import { isKeyOf, isOneOf } from '../lib/values/index.js';
import { viewerOf } from './machine.js';
import { moveFocus, primaryOf } from './navigate.js';
import { connectPads } from './pads.js';
import { watchPresence } from './presence.js';

/** @import { KeyPress } from '../core/input/keyboard.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { Services } from '../lib/contract/index.js' */
/** @import { Features } from './features.js' */
/** @import { Flow } from './flow.js' */
/** @import { KeyLabels } from './key-labels.js' */
/** @import { Phase } from './machine.js' */
/** @import { View } from './view.js' */

/** A second tap this soon and this near belongs to the first. Not every browser counts taps as it does clicks. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

/**
 * @typedef {object} ControlParts
 * @property {Pick<Features, 'commands'>} features
 * @property {Flow} flow
 * @property {KeyLabels} keyLabels
 * @property {Services} services
 * @property {ShadowRoot} shadow
 * @property {View} view
 */

/** @type {(event: MouseEvent, first?: MouseEvent) => boolean} */
const isSecondTap = ({ timeStamp, x, y }, first) =>
  Boolean(
    first && timeStamp - first.timeStamp < DOUBLE_TAP.ms && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels,
  );

/**
 * Where every device writes its presses.
 * @param {() => Flow} getFlow
 * @param {(command: string) => void} used Hears each command that the player's own keys or gestures have given.
 * @returns {Sink}
 */
export const gameSink = (getFlow, used) => ({
  press(source, command, stamp) {
    const flow = getFlow();
    const isOwn = !/^(pad|finger|switch)/.test(source) && !flow.play?.live?.keys;
    if (command === 'pause') flow.pause();
    else if (command === 'restart') flow.restart();
    else flow.running?.press(source, command, stamp);
    if (isOwn) used(command);
  },
  release: (source, stamp) => getFlow().running?.release(source, stamp),
});

export class Controls {
  /** Whether the element is in sight. */
  #isSeen = true;
  /** Whether the last press of a pointer was a finger's. */
  #isTouch = false;
  /** Whether the focus came to where it is by Tab. */
  #isTabbed = false;
  /** @type {{ event: MouseEvent, phase: Phase } | undefined} The last click that was let through. */
  #lastClick;
  #parts;
  #keysDown;
  #lookAgain;

  /**
   * @param {ControlParts} parts
   * @param {AbortSignal} signal
   */
  constructor(parts, signal) {
    const { flow, services, view } = parts;
    const { settings, sink } = services;
    const [on, { root, stage }] = [listener(signal), view];
    const takes = (/** @type {string} */ command) => this.#takes(command);
    this.#parts = parts;

    on(root, 'keydown', (event) => this.#anyKey(event), true);
    // The Tab that brings the focus here goes down elsewhere, so its release is what counts.
    on(root, 'keyup', ({ key }) => {
      this.#isTabbed ||= key === 'Tab';
    });
    const bindings = () => flow.play?.live?.keys ?? settings.values.keys;
    this.#keysDown = listenToKeys(
      root,
      { bindings, takes, sink, otherwise: (press) => this.#keyOutsidePlay(press) },
      signal,
    );

    on(root, 'pointerdown', ({ pointerType }) => {
      [this.#isTouch, this.#isTabbed] = [pointerType === 'touch', false];
      view.setTouch(this.#isTouch);
    });
    on(root, 'pointerup', () => services.sound.wake());
    on(root, 'click', (event) => this.#click(event), true);
    /** @param {PointerEvent} event A double tap on Play doesn't turn the first piece. */
    const enabled = (event) =>
      settings.values.touch === 'gestures' && !flow.play?.live?.keys && !isSecondTap(event, this.#lastClick?.event);
    listenToGestures(stage.node, { game: () => flow.running?.game, enabled, cell: () => stage.cell, sink }, signal);

    connectPads(parts, takes, signal);
    const presence = {
      unfocused: () => this.#unfocused(),
      hidden: () => flow.pause(),
      scrolled: (/** @type {boolean} */ isSeen) => this.#scrolled(isSeen),
    };
    this.#lookAgain = watchPresence(root, presence, signal);
  }

  /** @param {Phase} phase It has just been shown. */
  entered(phase) {
    // A direction that is held into a countdown starts charged.
    for (const [code, command] of phase.kind === 'countdown' && !phase.play.game.time ? this.#keysDown : []) {
      if (command === 'left' || command === 'right') this.#parts.services.sink.press(code, command, performance.now());
    }
    this.#lookAgain();
  }

  /** @param {string} command Whether the game that is running has it. */
  #takes(command) {
    const { features, flow } = this.#parts;
    const play = flow.running;
    if (!play) return false;
    if (isOneOf(actions, command) || isKeyOf(play.live?.keys ?? {}, command)) return true;
    return features.commands(play).some((each) => each.command === command);
  }

  /** @param {KeyboardEvent} event */
  #anyKey(event) {
    const { keyLabels, services, view } = this.#parts;
    // A phone's own keyboard types into a box, and is gone when the game starts.
    if (!happenedIn(event, 'input, textarea')) view.setTouch(false);
    if (keyLabels.learn(event, services.keyName)) {
      view.explain();
      view.rerender();
    }
    if (event.key.startsWith('Arrow')) this.#isTabbed = false;
    // Browsers allow sound from a gesture on, and Escape doesn't count as one.
    if (event.key !== 'Escape') services.sound.wake();
  }

  /** @type {(press: KeyPress) => boolean} Returns whether the key was used. The rest are the host's. */
  #keyOutsidePlay({ event, binding, command, stamp }) {
    const { flow, view } = this.#parts;
    const [{ code, repeat, target }, { screen }] = [event, view.overlay];
    // What the host has put in a slot isn't inside the root, and keeps its own keys.
    if (flow.running || !this.#isSeen || !(target instanceof HTMLElement && view.root.contains(target))) return false;
    const isEnter = binding.endsWith('Enter') && binding === code;
    const onButton = target.matches('button,summary');
    // A letter that is typed into a box is never the tail of play, even if it is one of the game's keys.
    const isTyped = target.matches('input,select,textarea');
    if ((command && command !== 'restart' && !isTyped && flow.isMashing(stamp)) || (isEnter && repeat)) return true;
    // Over a game or a replay Space has another meaning, so it presses only a button that was sought by Tab.
    if (onButton && (isEnter || (code === 'Space' && (this.#isTabbed || (screen && !screen.inGame))))) return false;
    if (!screen) return Boolean(viewerOf(flow.machine.phase)?.key(binding, target));
    if (binding === 'Escape' && screen.back) {
      if (!repeat) screen.back();
      return true;
    }
    if (isTyped) return false;
    if (binding.startsWith('Arrow')) return (onButton || !screen.resting) && moveFocus(screen.node, target, code);
    const primary = isEnter && primaryOf(screen.node);
    const act = primary ? () => primary.click() : screen.commands?.[command ?? ''];
    if (!repeat) act?.();
    return Boolean(act) || (onButton && code === 'Space');
  }

  /**
   * Whether a click wasn't meant for what it hit. It may be the end of a game's taps, or the second half of a double
   * click that has landed on another screen or on a question.
   * @param {MouseEvent} event
   */
  #isStray(event) {
    const { flow } = this.#parts;
    const { phase } = flow.machine;
    if (!event.detail) return false;
    const isSecond = event.detail > 1 || (this.#isTouch && isSecondTap(event, this.#lastClick?.event));
    if (isSecond && (this.#lastClick?.phase !== phase || happenedIn(event, '.sure'))) return true;
    this.#lastClick = { event, phase };
    return this.#isTouch && flow.isMashing(event.timeStamp);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { shadow, view } = this.#parts;
    if (this.#isStray(event)) {
      event.stopPropagation();
      event.preventDefault();
    }
    // Safari doesn't focus a button on a click.
    if (!shadow.activeElement && !shadow.host.matches(':focus-within')) view.root.focus({ preventScroll: true });
  }

  #unfocused() {
    const { flow } = this.#parts;
    this.#keysDown.clear();
    if (!viewerOf(flow.machine.phase)) flow.pause();
  }

  /** @param {boolean} isSeen */
  #scrolled(isSeen) {
    const { flow, view } = this.#parts;
    this.#isSeen = isSeen;
    if (isSeen) return;
    flow.pause();
    // A button that is out of sight would still take Space and Enter.
    view.overlay.holdFocus();
  }
}
