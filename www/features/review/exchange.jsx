// A match's attacks and garbage, drawn under the timeline's stack, and its turning point.

import { Button, useServices } from '../../lib/ui/index.js';

/** @import { Exchange } from '#bot' */
/** @import { Seek } from './summary.jsx' */

/** The bars' scale reaches at least this many rows, so that one row never looks like a spike. */
const LEAST_ROWS = 6;
/** A bar is at least this share of the chart's width, however long the match. */
const THINNEST = 0.006;

/** @param {{ exchange: Exchange, last: number }} props The player's attacks go up. The rival's go down, behind what rose. */
export function ExchangeBars({ exchange: { beats }, last }) {
  const most = Math.max(
    LEAST_ROWS,
    ...beats.map(({ attack, rivalAttack, risen }) => Math.max(attack, rivalAttack, risen)),
  );
  const width = Math.max(0.7, last * THINNEST);
  /** @type {(figure: 'attack' | 'rivalAttack' | 'risen', way: number) => string} */
  const bars = (figure, way) =>
    beats
      .map((beat, index) => (beat[figure] ? `M${index - width / 2} 0v${way * beat[figure]}h${width}V0z` : ''))
      .join('');
  return (
    <svg class="bars" viewBox={`0 ${-most} ${last} ${2 * most}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="axis" d={`M0 0H${last}`} />
      <path class="outgoing" d={bars('attack', -1)} />
      <path class="incoming" d={bars('rivalAttack', 1)} />
      <path class="risen" d={bars('risen', 1)} />
    </svg>
  );
}

/** @param {{ exchange: Exchange, index: number, seek: Seek }} props */
export function TurningPoint({ exchange: { turningPoint }, index, seek }) {
  const { t } = useServices();
  if (!turningPoint) return null;
  const { won, attack, rivalAttack } = turningPoint;
  return (
    <Button
      class="turning"
      name="turning point"
      aria-current={index === turningPoint.index}
      onClick={() => seek(turningPoint.index)}
    >
      <strong>{t('exchange.turning', { n: turningPoint.index + 1 })}</strong>{' '}
      <span class="about">{t(won ? 'exchange.won' : 'exchange.lost', { own: attack, rival: rivalAttack })}</span>
    </Button>
  );
}
