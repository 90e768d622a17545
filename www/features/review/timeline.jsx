// The game as a chart, on the well's own scale. A press or a drag seeks.

import { useMemo } from 'preact/hooks';
import { buffer } from '#catalog';
import { classes, useServices } from '../../lib/ui/index.js';
import { ExchangeBars } from './exchange.jsx';
import { SIGNS } from './moments.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Seek } from './summary.jsx' */
/** @import { Study } from './walk.js' */

const ROWS = buffer.height - buffer.skyRows;
/** A press within this many pixels of a mark is meant for it. */
const REACH = 10;
/** In a game with more costly gaps than this, the marks are dots, which are too small for signs. */
const ROOMY = 10;

/** @param {number} rows */
const down = (rows) => ROWS - Math.min(rows, ROWS);

/** @type {(study: Study, last: number) => ComponentChildren} */
function drawingOf({ turns, exchange }, last) {
  /** @param {number[]} rows */
  const through = (rows) => `M${rows.map((each, index) => [index, down(each)]).join('L')}H${last}`;
  /** @param {'height' | 'buried'} figure */
  const line = (figure) => through(turns.map((turn) => turn[figure]));
  return (
    <>
      <svg viewBox={`0 0 ${last} ${ROWS}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`${line('height')}V${ROWS}H0z`} />
        <path class="buried" d={`${line('buried')}V${ROWS}H0z`} />
        <path class="line" d={line('height')} />
        {exchange && <path class="line rivals" d={through(exchange.beats.map((beat) => beat.rivalHeight))} />}
      </svg>
      {exchange && <ExchangeBars exchange={exchange} last={last} />}
      {exchange?.turningPoint && <i class="flag" style={{ left: `${(100 * exchange.turningPoint.index) / last}%` }} />}
    </>
  );
}

/** @type {(study: Study, last: number) => ComponentChildren} */
function marksOf({ turns, moments }, last) {
  // The gaps are known before any move is judged, so a mark keeps its size however many follow it.
  const isRoomy = turns.filter(({ excuse }) => excuse === 'noBetter').length <= ROOMY;
  return moments.map(({ index, kind }) => (
    <span
      key={index}
      class={`sign ${kind}`}
      aria-hidden="true"
      style={{ left: `${(100 * index) / last}%`, top: `${(100 * down(turns[index].height)) / ROWS}%` }}
    >
      {isRoomy && SIGNS[kind]}
    </span>
  ));
}

/** @param {{ study: Study, index: number, seek: Seek }} props */
export function Timeline({ study, index, seek }) {
  const { t } = useServices();
  const last = Math.max(study.turns.length - 1, 1);
  const drawing = useMemo(() => drawingOf(study, last), [study.turns]);
  const marks = useMemo(() => marksOf(study, last), [study]);
  const { judged } = study.marks;
  /** @type {(event: PointerEvent & { currentTarget: HTMLElement }, reach: number) => void} */
  const point = ({ clientX, currentTarget }, reach) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = ((clientX - left) / width) * last;
    const away = (/** @type {{ index: number }} */ mark) => (Math.abs(mark.index - at) / last) * width;
    const stops = [...study.moments, ...(study.exchange?.turningPoint ? [study.exchange.turningPoint] : [])];
    const [near] = stops.filter((moment) => away(moment) < reach).sort((a, b) => away(a) - away(b));
    seek(near?.index ?? Math.round(at));
  };
  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  const press = (event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event, REACH);
  };
  return (
    <div class={classes('chart timeline', study.exchange && 'match')}>
      <p class="key">
        <span>{t('review.height')}</span>
        <span class="gaps">{t('review.buried')}</span>
        {study.exchange && <span class="rivals">{t('exchange.rivalHeight')}</span>}
      </p>
      {study.exchange && (
        <p class="key under">
          <span class="outgoing">{t('exchange.attack')}</span>
          <span class="incoming">{t('exchange.incoming')}</span>
          <span class="risen">{t('exchange.risen')}</span>
        </p>
      )}
      <div class="scale" aria-hidden="true">
        <span>{ROWS}</span>
        <span>0</span>
      </div>
      <div
        class="plot"
        onPointerDown={press}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && point(event, REACH / 2)}
      >
        {drawing}
        {judged < study.turns.length && <i class="unjudged" style={{ left: `${(100 * judged) / last}%` }} />}
        <i class="cursor" style={{ left: `${(100 * index) / last}%` }} />
        {marks}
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
