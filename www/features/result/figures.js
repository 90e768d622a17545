// A game's figures: three for anyone, the rest on request, and both sides of a match.

import { fellShort } from '../../app/titles.js';
import { lineChart } from '../../app/ui/chart.js';
import { table, tiles } from '../../app/ui/sheet.js';
import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';
import { FIGURES } from '../../core/paint/hud.js';

/** @import { Ending } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Game, Stats } from '../../types/engine.js' */

/** Fewer points than this draw no shape worth seeing. */
const LEAST_SPANS = 4;

/** @type {(ending: Ending, t: Text) => HTMLElement | undefined} */
function comparison({ setup, game }, t) {
  const opponent = game.opponent();
  if (!opponent) return undefined;
  /** @type {[string, (side: Game) => string][]} */
  const measures = [
    ['sent', (side) => `${side.stats().attack}`],
    ['apm', FIGURES.apm],
    ['pps', FIGURES.pps],
  ];
  const rows = measures.map(([name, measure]) => {
    const values = [game, opponent].map(measure);
    return [
      t(`figure.${name}`),
      ...values.map((value, side) => (Number(value) > Number(values[1 - side]) ? h('span.ahead', {}, value) : value)),
    ];
  });
  opponent.free();
  return table([[t('result.you'), t(`opponent.${setup.options.opponent}`)], ...rows]);
}

/**
 * @param {Ending} ending
 * @param {Stats} stats
 * @param {boolean} byKeys
 * @param {Text} t
 * @returns {{ few: HTMLElement, rest: (HTMLElement | false)[] }}
 */
export function resultFigures(ending, stats, byKeys, t) {
  const { setup, game, record } = ending;
  const { classic, gravity, spins } = setup.rules;
  const sides = comparison(ending, t);
  const headsWithTime = setup.rank?.figure === 'time' && !fellShort(ending) && !sides;
  const figures = Object.entries({
    lines: record.lines,
    ...(headsWithTime ? { pieces: record.pieces } : { time: clock(record.time, 0) }),
    pps: stats.piecesPerSecond.toFixed(2),
    ...(headsWithTime ? { score: t.number(record.score) } : { pieces: record.pieces }),
    ...(byKeys && { keys: stats.keysPerPiece.toFixed(2) }),
    // The engine counts none in these.
    ...(classic || gravity === 'instant' || !byKeys ? {} : { faults: stats.finesseFaults }),
    ...(classic || sides ? {} : { apm: FIGURES.apm(game) }),
  }).map(
    ([name, value]) =>
      /** @type {[string, string | number]} */ ([t(name === 'faults' ? 'result.faults' : `figure.${name}`), value]),
  );
  const [mini, spin] = [t(spins === 'all' ? 'result.minis' : 'spin.mini'), t('spin.full')];
  const sizes = [1, 2, 3, 4].map((lines) => t(`clear.${lines}`));
  const names = [...sizes, mini, spin, ...sizes.slice(0, 3).map((size) => `${spin} ${size}`), t('clear.all')];
  const clears = Object.values(stats.clears).map(
    (count, kind) => count > 0 && h('li', {}, names[kind], ' ', h('strong', {}, `×${count}`)),
  );
  const pace = { title: t('result.pace'), points: stats.pace, floor: 0, format: (y = 0) => y.toFixed(1) };
  return {
    few: sides ?? tiles(figures.splice(0, 3)),
    rest: [
      tiles(figures),
      clears.some(Boolean) && h('ul.chips', {}, ...clears),
      stats.pace.length >= LEAST_SPANS && lineChart({ ...pace, ends: [clock(0, 0), clock(record.time, 0)] }),
    ],
  };
}
