// The backdrop: a scene in layers, which `sky.css` cuts out, colours, and turns as `--level` rises.

import { h } from '../dom.js';
import { LAYERS, SCENES } from './sky-scenes.js';
import { polygon } from './sky-shapes.js';

export const sky = () =>
  h('div.sky', { 'aria-hidden': 'true' }, ...LAYERS.map((layer) => h('i', { 'data-layer': layer })));

/**
 * The rule that gives a scene's outlines to the sky and to its swatch. A strict policy would block them as images.
 * @param {string} name
 */
export function outlinesOf(name) {
  const scene = SCENES[name]();
  const outlines = LAYERS.map((layer) => `--${layer}-outline:${polygon(scene[layer] ?? [])}`);
  return `[data-sky="${name}"] > .sky,.sky-swatch[data-sky="${name}"]{${outlines.join(';')}}`;
}
