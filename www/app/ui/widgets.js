// The small parts that screens are built from.

import { h } from '../../core/dom.js';

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [classes] As `.primary`.
 */
export const button = (label, onclick, classes = '') => h(`button${classes}`, { onclick }, label);

/**
 * A small picture in blocks.
 * @param {string} codes Cell codes, row by row.
 * @param {number} [width]
 */
export function blocks(codes, width = 4) {
  const cells = [...codes].map(
    (code, at) =>
      code !== '0' &&
      h(`rect.c${code}`, { x: at % width, y: Math.floor(at / width), width: 0.92, height: 0.92, rx: 0.2 }),
  );
  return h('svg.blocks', { viewBox: `0 0 ${width} ${codes.length / width}`, 'aria-hidden': 'true' }, ...cells);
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
