// Touch play: drag to move, tap to turn, flick down to drop and up to hold.

import { happenedIn, listener } from '../dom.js';

/** @import { Game } from '#engine' */
/** @import { Sink } from '../types.js' */

/** A finger that stays within this many CSS pixels is a tap. */
const SLOP = 10;
const TAP_MS = 350;
/** A flick covers this many pixels a millisecond over its last moments. */
const FLICK_SPEED = 0.5;
const FLICK_WINDOW_MS = 110;
/** A flick is over in this long. A finger that was already under way before then is dragging. */
const FLICK_MS = 240;
/** A finger that has gone down must slow for this long before it steers again. */
const SETTLE_MS = 140;

/**
 * @typedef {object} Stroke
 * @property {number} x Where the next sideways step is measured from.
 * @property {number} y The same for soft drop.
 * @property {PointerEvent} start
 * @property {PointerEvent[]} trail Where it has been.
 * @property {number} pieces Locked when it began: a stroke never reaches the next piece.
 * @property {number} plunged When it last moved mostly up or down.
 * @property {boolean} moved
 * @property {boolean} softDrops A game without a soft drop would take one for a hard drop.
 */

/**
 * Where it was that long before, or its start.
 * @type {(stroke: Stroke, event: PointerEvent, ms: number) => PointerEvent}
 */
const before = ({ trail, start }, event, ms) =>
  trail.findLast(({ timeStamp }) => timeStamp < event.timeStamp - ms) ?? start;

/** @type {(from: PointerEvent, to: PointerEvent) => number} Up or down. */
const speedOf = (from, to) => Math.abs(to.clientY - from.clientY) / Math.max(to.timeStamp - from.timeStamp, 1);

/**
 * Fast and sudden. A steady drag is never one, however fast.
 * @type {(stroke: Stroke, event: PointerEvent) => boolean}
 */
function isFlick(stroke, event) {
  const speed = speedOf(before(stroke, event, FLICK_WINDOW_MS), event);
  const outset = before(stroke, event, FLICK_MS);
  return speed > FLICK_SPEED && speed > 3 * speedOf(before(stroke, outset, FLICK_WINDOW_MS), outset);
}

/**
 * @param {HTMLElement} surface
 * @param {object} gestures
 * @param {() => Game | undefined} gestures.game The game, while it runs.
 * @param {(start: PointerEvent) => boolean} gestures.enabled
 * @param {() => number} gestures.cell A cell's side in CSS pixels.
 * @param {Sink} gestures.sink
 * @param {AbortSignal} signal
 */
export function listenToGestures(surface, { game, enabled, cell, sink }, signal) {
  const on = listener(signal);
  /** @type {Map<number, Stroke>} */
  const strokes = new Map();
  /**
   * @param {string} action
   * @param {PointerEvent} event
   */
  const tap = (action, { timeStamp }) => {
    sink.press('gesture', action, timeStamp);
    sink.release('gesture', timeStamp);
  };
  const step = () => Math.max(cell() * 0.95, 18);
  /** @type {(stroke: Stroke, event: PointerEvent) => void} Soft-drops as far as the finger has gone. */
  const lower = (stroke, event) => {
    for (; event.clientY - stroke.y >= step() && stroke.softDrops; stroke.y += step()) tap('softDrop', event);
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const stroke = strokes.get(event.pointerId);
    if (!stroke || game()?.pieces !== stroke.pieces) return undefined;
    stroke.trail.push(event);
    stroke.moved ||= Math.hypot(event.clientX - stroke.start.clientX, event.clientY - stroke.start.clientY) > SLOP;
    return stroke;
  };

  on(surface, 'pointerdown', (event) => {
    const running = game();
    const onButton = happenedIn(event, 'button,.pad');
    if (event.pointerType === 'mouse' || !running || onButton || !enabled(event)) return;
    const { clientX: x, clientY: y } = event;
    const softDrops = running.rules.actions.includes('softDrop');
    const stroke = { x, y, start: event, trail: [event], plunged: -Infinity, moved: false, softDrops };
    strokes.set(event.pointerId, { ...stroke, pieces: running.pieces });
  });

  on(surface, 'pointermove', (event) => {
    const stroke = follow(event);
    if (!stroke?.moved) return;
    const { clientX, clientY, timeStamp } = event;
    const earlier = before(stroke, event, FLICK_WINDOW_MS);
    const vertical = Math.abs(clientY - earlier.clientY) > Math.abs(clientX - earlier.clientX) * 0.8;
    if (vertical && Math.abs(clientY - earlier.clientY) > SLOP / 2) stroke.plunged = timeStamp;
    // Drift in a downward swipe must not move the piece off its ghost.
    if (timeStamp - stroke.plunged < SETTLE_MS) stroke.x = clientX;
    else stroke.y = clientY;
    while (Math.abs(clientX - stroke.x) >= step()) {
      const way = Math.sign(clientX - stroke.x);
      tap(way < 0 ? 'left' : 'right', event);
      stroke.x += way * step();
    }
    // What may yet be a flick waits, since a flick is one key.
    if (!isFlick(stroke, event)) lower(stroke, event);
  });

  on(surface, 'pointerup', (event) => {
    const stroke = follow(event);
    strokes.delete(event.pointerId);
    if (!stroke) return;
    const earlier = before(stroke, event, FLICK_WINDOW_MS);
    const [dx, dy] = [event.clientX - earlier.clientX, event.clientY - earlier.clientY];
    const far = Math.abs(event.clientY - stroke.start.clientY) > SLOP * 3;
    if (far && isFlick(stroke, event) && Math.abs(dy) > Math.abs(dx)) {
      tap(dy > 0 ? 'hardDrop' : 'hold', event);
    } else if (!stroke.moved && event.timeStamp - stroke.start.timeStamp < TAP_MS) {
      const { left, width } = surface.getBoundingClientRect();
      tap(event.clientX < left + width / 5 ? 'rotateCcw' : 'rotateCw', event);
    } else lower(stroke, event);
  });

  on(surface, 'pointercancel', (event) => strokes.delete(event.pointerId));
  // Despite touch-action, Chrome takes a flick for a fling and swallows the next tap, and Safari zooms on a
  // double tap. A long press opens a menu.
  for (const type of /** @type {const} */ (['touchmove', 'touchend', 'contextmenu'])) {
    on(surface, type, (event) => {
      const onTool = happenedIn(event, '.tool,.banner button');
      const byMouse = 'button' in event && event.button === 2;
      if (game() && !byMouse && event.cancelable && !onTool) event.preventDefault();
    });
  }
}
