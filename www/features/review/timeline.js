// The game as a chart, on the well's own scale. A press or a drag seeks.

import { h } from '../../core/dom.js';
import { SIGNS } from './moments.js';

/** @import { Turn } from '../../app/bot/client.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Moment } from './moments.js' */

const ROWS = 20;
/** A press within this many pixels of a mark is meant for it. */
const REACH = 10;
/** With more marks than this they are dots, and too small for signs. */
const ROOMY = 14;

/**
 * @param {{ turns: Turn[], moments: Moment[] }} game
 * @param {Text} t
 * @param {(index: number) => void} seek
 */
export function timeline({ turns, moments }, t, seek) {
  const last = Math.max(turns.length - 1, 1);
  /** @param {number} rows */
  const down = (rows) => ROWS - Math.min(rows, ROWS);
  /** @param {'height' | 'buried'} figure */
  const line = (figure) => `M${turns.map((turn, index) => [index, down(turn[figure])]).join('L')}H${last}`;
  const drawing = h(
    'svg',
    { viewBox: `0 0 ${last} ${ROWS}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    h('path.area', { d: `${line('height')}V${ROWS}H0z` }),
    h('path.buried', { d: `${line('buried')}V${ROWS}H0z` }),
    h('path.line', { d: line('height') }),
  );
  const pins = moments.map(({ index, kind }) => {
    const pin = h(`span.sign.${kind}`, { 'aria-hidden': 'true' }, moments.length <= ROOMY && SIGNS[kind]);
    Object.assign(pin.style, { left: `${(100 * index) / last}%`, top: `${(100 * down(turns[index].height)) / ROWS}%` });
    return pin;
  });
  const cursor = h('i.cursor');
  // Unseen, for keys, pads and screen readers.
  const slider = /** @type {HTMLInputElement} */ (
    h('input', { type: 'range', name: 'piece', max: turns.length - 1, 'aria-label': t('review.chart') })
  );
  slider.oninput = () => seek(slider.valueAsNumber);

  const plot = h('div.plot', {}, drawing, cursor, ...pins, slider);
  /** @type {(event: PointerEvent, reach: number) => void} */
  const point = ({ clientX }, reach) => {
    const { left, width } = plot.getBoundingClientRect();
    const at = ((clientX - left) / width) * last;
    const away = (/** @type {Moment} */ { index }) => (Math.abs(index - at) / last) * width;
    const [near] = moments.filter((moment) => away(moment) < reach).sort((a, b) => away(a) - away(b));
    seek(near?.index ?? Math.round(at));
  };
  plot.onpointerdown = (event) => {
    plot.setPointerCapture(event.pointerId);
    point(event, REACH);
  };
  plot.onpointermove = (event) => plot.hasPointerCapture(event.pointerId) && point(event, REACH / 2);

  const key = h('p.key', {}, h('span', {}, t('review.height')), h('span', {}, t('review.buried')));
  const scale = h('div.scale', { 'aria-hidden': 'true' }, h('span', {}, ROWS), h('span', {}, 0));
  return {
    node: h('div.chart.timeline', {}, key, scale, plot),
    /** @param {number} index */
    show(index) {
      slider.value = `${index}`;
      slider.setAttribute('aria-valuetext', t('review.piece', { n: index + 1 }));
      cursor.style.left = `${(100 * index) / last}%`;
    },
  };
}
