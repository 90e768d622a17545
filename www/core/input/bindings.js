// Which key means what. Keys are physical places (`KeyboardEvent.code`), as `KeyZ` or `Control+KeyZ`.

/** @import { Translate } from '../types.js' */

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
  if (!(event.ctrlKey || event.altKey || event.metaKey)) return event.code;
  const down = { Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey };
  const modifiers = Object.entries(down).filter(
    ([name, held]) =>
      held && !event.code.startsWith(name) && !boundTo(keys, `${name}Left`) && !boundTo(keys, `${name}Right`),
  );
  return [...modifiers.map(([name]) => name), event.code].join('+');
}

/** @param {KeyboardEvent} event Undo and redo as in any editor, which goes by the letter and not by its place. */
export function editing({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.slice(3);
  return (ctrlKey || metaKey) && !altKey ? { Z: shiftKey ? 'redo' : 'undo', Y: 'redo' }[letter] : undefined;
}

/** @type {Record<string, string>} */
const NAMES = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc', Control: 'Ctrl' };
const SIGNS = 'Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'.split(' ');
for (const [index, code] of SIGNS.entries()) NAMES[code] = "`-=[]\\;',./"[index];

/**
 * What is printed on the key, in the player's layout where the browser tells it.
 * @param {string} binding
 * @param {Translate} t
 * @param {Map<string, string>} [layout] What each physical key types.
 */
export function keyName(binding, t, layout) {
  const names = binding.split('+').map((code) => {
    if (code === 'Space') return t('key.space');
    const plain = NAMES[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '');
    return layout?.get(code)?.toUpperCase() || (NAMES[plain] ?? plain.replace('Numpad', 'Num '));
  });
  return names.join('+');
}
