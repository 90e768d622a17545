// A small line chart that stretches to its box.

import { h } from '../../core/dom.js';

/**
 * @param {object} chart
 * @param {string} chart.title
 * @param {number[][]} chart.points As `[x, y]`, in order of x.
 * @param {[string, string]} chart.ends What the first and last x are.
 * @param {(y: number) => string} chart.format
 * @param {number} [chart.floor] The lowest y to show, if not the least.
 */
export function lineChart({ title, points, ends, format, floor }) {
  const ys = points.map(([, y]) => y);
  const [low, high] = [floor ?? ys.reduce((a, b) => Math.min(a, b)), ys.reduce((a, b) => Math.max(a, b))];
  const [first, last] = [points[0][0], points[points.length - 1][0]];
  const spots = points.map(([x, y]) => [
    last > first ? ((x - first) / (last - first)) * 100 : 0,
    high > low ? 94 - ((y - low) / (high - low)) * 88 : low ? 50 : 94,
  ]);
  // One point is a level line.
  const line = `M${spots.join('L')}H100`;
  const drawing = h(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
    h('path.area', { d: `${line}V100H0z` }),
    h('path.line', { d: line }),
  );
  const range = `${title}: ${format(low)} – ${format(high)}`;
  return h(
    'div.chart',
    { role: 'img', 'aria-label': range },
    h('span.label', {}, title),
    h('div.scale', {}, h('span', {}, high > low ? format(high) : ''), h('span', {}, format(low))),
    h('div.plot', {}, drawing),
    h('div.ends', {}, ...ends.map((end) => h('span', {}, end))),
  );
}
