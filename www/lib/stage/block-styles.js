// The styles of block. Light and shade are thin white and black, so that a style suits any colour.

/** @import { BlockStyle, Layer } from '../../core/paint/sprites.js' */

/**
 * @typedef {BlockStyle & { mark?: string, markEdge?: string }} MarkedStyle
 *   A style has its own colours for the pieces' patterns if a dark one wouldn't show on it.
 */

const PIXELS = [' ------ ', '-**o.o.#', '-*o.o..#', '-o.o..-#', '-.o..-.#', '-o..-.-#', '-..-.--#', ' ###### '];
/** @type {Record<string, string>} */
const PIXEL_SHADES = { o: '#fff6', '*': '#fffd', '-': '#0003', '#': '#0007' };
const PIXEL = 10 / PIXELS.length;

/** @type {Layer[]} */
const pixels = PIXELS.flatMap((row, y) =>
  [...row].flatMap((shade, x) => {
    /** @type {Layer} */
    const dot = { shape: [x * PIXEL, y * PIXEL, PIXEL, PIXEL, 0] };
    if (shade === ' ') return [];
    return shade in PIXEL_SHADES ? [dot, { ...dot, fill: PIXEL_SHADES[shade] }] : [dot];
  }),
);

/** @type {(inset: number, corner: number) => string[]} An octagon's points, clockwise from the top edge's left end. */
function octagon(inset, corner) {
  const [near, far, cutNear, cutFar] = [inset, 10 - inset, inset + corner, 10 - inset - corner];
  const across = [cutNear, cutFar, far, far, cutFar, cutNear, near, near];
  return across.map((x, at) => `${x} ${across.at(at - 2)}`);
}

/** @type {(points: string[]) => string} */
const polygon = (points) => `M${points.join('L')}z`;

const [GIRDLE, TABLE] = [octagon(0.15, 1.9), octagon(2.2, 1)];
/** Clockwise from the top, with the light at the top left. */
const FACET_SHADES = ['#fff7', '#fff2', '#0003', '#0008', '#0005', '#0002', '#fff4', '#fffb'];

/** @type {Layer[]} */
const facets = FACET_SHADES.map((fill, at) => {
  const next = (at + 1) % FACET_SHADES.length;
  return { shape: polygon([GIRDLE[at], GIRDLE[next], TABLE[next], TABLE[at]]), fill };
});

/** @type {Record<string, MarkedStyle>} */
export const BLOCK_STYLES = {
  candy: {
    layers: [
      { shape: [0.2, 0.2, 9.6, 9.6, 2] },
      { shape: [0.2, 0.2, 9.6, 9.6, 2], fill: '#0005' },
      { shape: [0.2, 0.2, 9.6, 8.3, 2] },
      { shape: [1.3, 1.2, 7.4, 3, 1.2], fill: '#fff4' },
    ],
  },
  flat: { layers: [{ shape: [0, 0, 10, 10, 0] }] },
  neon: {
    layers: [
      { shape: [0.4, 0.4, 9.2, 9.2, 2] },
      { shape: [1.5, 1.5, 7, 7, 1.2], fill: '#0009' },
      { shape: [3.5, 3.5, 3, 3, 1.5] },
    ],
    mark: '#fff',
  },
  pixel: { layers: pixels, ghost: 'M2 .8h6V2h1.2v6H8v1.2H2V8H.8V2H2z' },
  gem: {
    layers: [
      { shape: polygon(GIRDLE) },
      ...facets,
      { shape: polygon(TABLE), fill: ['#0002', '#fff0', '#fff7'] },
      { shape: 'M2.7.9l.4 1.4 1.4.4-1.4.4-.4 1.4-.4-1.4-1.4-.4 1.4-.4z', fill: '#fff' },
    ],
    ghost: polygon(octagon(0.8, 1.7)),
  },
  glass: {
    layers: [
      { shape: [0.25, 0.25, 9.5, 9.5, 1.3] },
      { shape: [0.25, 0.25, 9.5, 9.5, 1.3], fill: ['#fff4', '#fff0', '#0003'] },
      { shape: [0.95, 0.95, 8.1, 8.1, 0.7] },
      { shape: [0.95, 0.95, 8.1, 8.1, 0.7], fill: ['#0008', '#0004', '#0000'], erases: true },
      { shape: 'M4.2.95h2.6L.95 6.8V4.2zM7.6.95h.9L.95 8.5v-.9z', fill: ['#fff8', '#fff1'] },
      { shape: 'M8.4 5.4v2.2q0 .8-.8.8H5.4q2.6-.4 3-3z', fill: '#fffa' },
    ],
    mark: '#fff',
    markEdge: '#000a',
  },
};
