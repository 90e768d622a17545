// How a game ended.

import { remaining } from '#engine';
import { headline, titleOf } from '../../app/modes.js';
import { lookOf } from '../../app/scene.js';
import { card, homeButton, resultScreen } from '../../app/ui/cards.js';
import { lineChart } from '../../app/ui/chart.js';
import { button } from '../../app/ui/widgets.js';
import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';
import { fellShort, filingNode, isAtRisk } from './filing.js';

/** @import { Ending, Given, Request } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */

export { default as css } from './result.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'buttons', 'redraw']);

/** @type {Record<string, { title: string, line: string, again: string, anywhere?: boolean }>} The classic looks' own words. */
const CLASSIC_CARDS = {
  tall: { title: 'tall.over', line: 'tall.result', again: 'tall.again', anywhere: true },
  wide: { title: 'wide.over', line: 'wide.result', again: 'again' },
};

/**
 * @param {Ending} ending
 * @param {Text} t
 */
function details(ending, t) {
  const { setup, game, record } = ending;
  const stats = game.stats();
  const { classic, gravity, spins } = setup.rules;
  const rows = [
    setup.rank?.figure === 'time' && !fellShort(ending)
      ? ['score', t.number(record.score)]
      : ['time', clock(record.time)],
    ['lines', record.lines],
    ['pieces', record.pieces],
    ['pps', stats.piecesPerSecond.toFixed(2)],
    ['keys', stats.keysPerPiece.toFixed(2)],
    // The engine counts none in these.
    ...(classic || gravity === 'instant' ? [] : [['faults', stats.finesseFaults]]),
  ];
  const [mini, spin] = [t(spins === 'all' ? 'result.minis' : 'spin.mini'), t('spin.full')];
  const sizes = [1, 2, 3, 4].map((lines) => t(`clear.${lines}`));
  const names = [...sizes, mini, spin, ...sizes.slice(0, 3).map((size) => `${spin} ${size}`), t('clear.all')];
  const clears = Object.values(stats.clears).map(
    (count, kind) => count > 0 && h('li', {}, names[kind], ' ', h('strong', {}, `×${count}`)),
  );
  const pace = { title: t('result.pace'), points: stats.pace, floor: 0, format: (y = 0) => y.toFixed(1) };
  return [
    h(
      'dl.tiles',
      {},
      ...rows.map(([name, value]) => h('div', {}, h('dt.label', {}, t(`figure.${name}`)), h('dd', {}, value))),
    ),
    clears.some(Boolean) && h('ul.chips', {}, ...clears),
    record.pieces > 0 && lineChart({ ...pace, ends: [clock(0, 0), clock(record.time, 0)] }),
  ];
}

/**
 * @param {Pick<Given<typeof needs>, 't' | 'go'>} given
 * @param {Ending} ending
 * @param {() => void} showAll The full result is one press away.
 */
function classicCard({ t, go }, ending, showAll) {
  const { setup, record } = ending;
  const look = lookOf(setup).name;
  const { title, line, again, anywhere } = CLASSIC_CARDS[look];
  const node = card(
    `.classic.${look}`,
    t(title),
    h('p', {}, t(line, { n: record.score })),
    filingNode(ending, t),
    button(t(again), go.restart, '.primary'),
    h('div.row', {}, button(t('result.details'), showAll), homeButton({ t, go })),
  );
  node.onclick = ({ target }) => {
    if (anywhere && !(/** @type {Element} */ (target).closest('button'))) go.restart();
  };
  return node;
}

/**
 * @param {Given<typeof needs>} given
 * @param {Ending} ending
 */
function fullCard({ t, go, buttons }, ending) {
  const { setup, record, game } = ending;
  const won = record.status === 'won';
  const verdict = setup.rank?.countsWins ? (won ? 'win' : 'loss') : won || !setup.rank ? 'done' : 'over';
  const figure = fellShort(ending) ? t('result.short', { n: remaining(game) ?? 0 }) : headline(record, t);
  return card(
    '.result',
    t(`result.${verdict}`),
    h('div.outcome', {}, h('p.label', {}, titleOf(ending, t)), h('p.headline', {}, figure), filingNode(ending, t)),
    h('div.details', {}, ...details(ending, t)),
    button(t('again'), go.restart, '.primary'),
    h('div.row', {}, ...buttons('result', ending), homeButton({ t, go })),
    h('div.row.quiet', {}, ...buttons('share', ending)),
  );
}

export const actions = {
  /** @type {(given: Given<typeof needs>, ending: Ending) => Request} */
  result(given, ending) {
    const atRisk = isAtRisk(ending);
    let full = !CLASSIC_CARDS[lookOf(ending.setup).name];
    const showAll = () => {
      full = true;
      given.redraw();
    };
    const screen = () => {
      const node = full ? fullCard(given, ending) : classicCard(given, ending, showAll);
      const advice = given.go.hasMenu() ? 'result.atRisk' : 'result.atRiskHere';
      atRisk.then((isTime) => isTime && node.firstElementChild?.append(h('p.about.risk', {}, given.t(advice))));
      return resultScreen(node, given.go);
    };
    return { screen };
  },
};
