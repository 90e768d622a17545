// Which key means what. Keys are physical places (`KeyboardEvent.code`), as `KeyZ` or `Control+KeyZ`.

/** @import { Shell } from '../shell.js' */
/** @import { Action } from '../types/engine.js' */

/** @type {Action[]} In the engine's order. */
export const ACTIONS = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'rotate180', 'hold'];

/** @type {Record<string, string[]>} */
export const DEFAULT_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  rotateCw: ['ArrowUp', 'KeyX'],
  rotateCcw: ['KeyZ'],
  rotate180: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  pause: ['Escape', 'KeyP'],
  restart: ['KeyR'],
  undo: ['KeyU', 'Backspace'],
  redo: ['KeyY'],
  hint: ['KeyH'],
  describe: ['KeyD'],
};

/** @type {Record<string, number[]>} Buttons of the standard gamepad layout. */
export const DEFAULT_PAD = {
  left: [14],
  right: [15],
  softDrop: [13],
  hardDrop: [12],
  rotateCw: [1],
  rotateCcw: [0],
  rotate180: [3],
  hold: [4, 5],
  pause: [9],
  restart: [8],
  undo: [6],
  redo: [7],
  hint: [2],
  describe: [],
};

/**
 * @template T
 * @param {Record<string, T[]>} bindings
 * @param {T} input
 */
export const boundTo = (bindings, input) => Object.keys(bindings).find((name) => bindings[name].includes(input));

/**
 * The event's key with the modifiers that are down. One that is itself a game key modifies nothing.
 * @param {KeyboardEvent} event
 * @param {Record<string, string[]>} keys
 */
export function chord(event, keys) {
  const down = { Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey };
  const modifiers = Object.entries(down).filter(
    ([name, held]) =>
      held && !event.code.startsWith(name) && !boundTo(keys, `${name}Left`) && !boundTo(keys, `${name}Right`),
  );
  return [...modifiers.map(([name]) => name), event.code].join('+');
}

/** @type {Record<string, string>} */
const NAMES = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc', Control: 'Ctrl' };

/**
 * What is printed on the key, in the player's layout where the browser tells it.
 * @param {string} binding
 * @param {Shell} shell
 */
export function keyName(binding, { layout, t }) {
  const names = binding.split('+').map((code) => {
    if (code === 'Space') return t('key.space');
    const plain = NAMES[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '');
    return layout?.get(code)?.toUpperCase() || (NAMES[plain] ?? plain.replace('Numpad', 'Num '));
  });
  return names.join('+');
}
