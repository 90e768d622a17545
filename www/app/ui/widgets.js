// The small parts that screens are built from.

import { h } from '../../core/dom.js';

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [classes] As `.primary`.
 */
export const button = (label, onclick, classes = '') => h(`button${classes}`, { onclick }, label);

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

/** @param {string} codes A small picture in blocks: four rows of four cell codes. */
export function blocks(codes) {
  const cells = [...codes].map(
    (code, at) => code !== '0' && h(`rect.c${code}`, { x: at % 4, y: at >> 2, width: 0.9, height: 0.9, rx: 0.16 }),
  );
  return h('svg.blocks', { viewBox: '0 0 3.9 3.9', 'aria-hidden': 'true' }, ...cells);
}

export const mark = () => blocks('0001500155215222');

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A strict style policy blocks a `<style>`, but not this.
 * @param {ShadowRoot} shadow
 * @param {string} css
 */
export function adopt(shadow, css) {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
}
