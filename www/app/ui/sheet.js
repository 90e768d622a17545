// The frame of a full screen, and the parts that features fill it with.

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
 * @template {string | number} T
 * @param {Record<string, unknown>} attributes
 * @param {readonly T[]} values
 * @param {unknown} chosen
 * @param {(value: T) => string} label
 * @param {(value: T) => void} choose
 */
export function select(attributes, values, chosen, label, choose) {
  const options = values.map((value) => h('option', { value, selected: value === chosen }, label(value)));
  const node = /** @type {HTMLSelectElement} */ (h('select', attributes, ...options));
  node.onchange = () => choose(values[node.selectedIndex]);
  return node;
}

/**
 * A row of buttons of which one is chosen.
 * @template {string | number} T
 * @param {{ name: string, title: string, values: readonly T[], chosen: unknown }} choice
 * @param {(value: T) => Child} label
 * @param {(value: T) => void} choose
 */
export function segments({ name, title, values, chosen }, label, choose) {
  const buttons = values.map((value) =>
    h(
      'button',
      { name: `${name} ${value}`, 'aria-pressed': `${value === chosen}`, onclick: () => choose(value) },
      label(value),
    ),
  );
  return h('fieldset.segments', {}, h('legend.label', {}, title), ...buttons);
}

/** @param {[label: string, value: string | number][]} figures */
export const tiles = (figures) =>
  h('dl.tiles', {}, ...figures.map(([label, value]) => h('div', {}, h('dt.label', {}, label), h('dd', {}, value))));

/** @param {Child[][]} rows The first has the columns' names, and each starts with its own. */
export function table([names, ...rows]) {
  const head = h('tr', {}, h('td'), ...names.map((name) => h('th.label', {}, name)));
  const body = rows.map(([name, ...cells]) =>
    h('tr', {}, h('th.label', { scope: 'row' }, name), ...cells.map((cell) => h('td', {}, cell))),
  );
  return h('table', {}, h('thead', {}, head), h('tbody', {}, ...body));
}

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
