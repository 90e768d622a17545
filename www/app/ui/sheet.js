// The frame of a full screen: a title and the way back.

import { h } from '../../core/dom.js';
import { button } from './widgets.js';

/** @import { Child } from '../../core/dom.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Screen } from '../types.js' */

/**
 * @param {Text} t
 * @param {string} title
 * @param {() => void} back
 * @param {Child[]} children
 * @returns {Screen}
 */
export function page(t, title, back, ...children) {
  const top = h('div.top', {}, h('h2', { tabindex: -1, 'data-focus': true }, title), button(t('back'), back));
  return { node: h('div.page', { part: 'screen' }, h('div.sheet', {}, top, ...children)), back };
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) => h('div.section', { part: 'panel' }, h('h3', {}, title), ...children);

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function fileButton(label, take) {
  const input = /** @type {HTMLInputElement} */ (h('input', { type: 'file', hidden: true }));
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = '';
  };
  return [button(label, () => input.click()), input];
}

/**
 * A button for what can't be undone: the first press asks, and the second acts.
 * @param {Text} t
 * @param {string} label
 * @param {() => unknown} act
 */
export function sureButton(t, label, act) {
  const node = button(label, () => {});
  // `controls.js` knows the class, and lets no double click through.
  node.onclick = () => {
    if (!node.classList.toggle('sure')) act();
    node.textContent = node.classList.contains('sure') ? t('sure') : label;
  };
  return node;
}
