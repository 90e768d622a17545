// The game as a chart, on the well's own scale. A press or a drag seeks.

import { useMemo } from 'preact/hooks';
import { buffer } from '#catalog';
import { useServices } from '../../lib/ui/index.js';
import { SIGNS } from './moments.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Moment } from './moments.js' */
/** @import { Seek } from './summary.jsx' */
/** @import { Study } from './walk.js' */

const ROWS = buffer.height - buffer.skyRows;
/** A press within this many pixels of a mark is meant for it. */
const REACH = 10;
/** With more marks than this they are dots, and too small for signs. */
const ROOMY = 14;

/** @param {number} rows */
const down = (rows) => ROWS - Math.min(rows, ROWS);

/** @type {(study: Study, last: number) => ComponentChildren} */
function drawingOf({ turns, moments }, last) {
  /** @param {'height' | 'buried'} figure */
  const line = (figure) => `M${turns.map((turn, index) => [index, down(turn[figure])]).join('L')}H${last}`;
  return (
    <>
      <svg viewBox={`0 0 ${last} ${ROWS}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`${line('height')}V${ROWS}H0z`} />
        <path class="buried" d={`${line('buried')}V${ROWS}H0z`} />
        <path class="line" d={line('height')} />
      </svg>
      {moments.map(({ index, kind }) => (
        <span
          class={`sign ${kind}`}
          aria-hidden="true"
          style={{ left: `${(100 * index) / last}%`, top: `${(100 * down(turns[index].height)) / ROWS}%` }}
        >
          {moments.length <= ROOMY && SIGNS[kind]}
        </span>
      ))}
    </>
  );
}

/** @param {{ study: Study, index: number, seek: Seek }} props */
export function Timeline({ study, index, seek }) {
  const { t } = useServices();
  const last = Math.max(study.turns.length - 1, 1);
  const drawing = useMemo(() => drawingOf(study, last), [study]);
  /** @type {(event: PointerEvent & { currentTarget: HTMLElement }, reach: number) => void} */
  const point = ({ clientX, currentTarget }, reach) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = ((clientX - left) / width) * last;
    const away = (/** @type {Moment} */ moment) => (Math.abs(moment.index - at) / last) * width;
    const [near] = study.moments.filter((moment) => away(moment) < reach).sort((a, b) => away(a) - away(b));
    seek(near?.index ?? Math.round(at));
  };
  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  const press = (event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event, REACH);
  };
  return (
    <div class="chart timeline">
      <p class="key">
        <span>{t('review.height')}</span>
        <span>{t('review.buried')}</span>
      </p>
      <div class="scale" aria-hidden="true">
        <span>{ROWS}</span>
        <span>0</span>
      </div>
      <div
        class="plot"
        onPointerDown={press}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && point(event, REACH / 2)}
      >
        <i class="cursor" style={{ left: `${(100 * index) / last}%` }} />
        {drawing}
        {/* The slider is unseen. It is for keys, pads and screen readers. */}
        <input
          type="range"
          name="piece"
          max={study.turns.length - 1}
          value={index}
          aria-label={t('review.chart')}
          aria-valuetext={t('review.piece', { n: index + 1 })}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
