// The coach's review: the position's worth piece by piece, and the worst moves with better ones.

import { Thinker } from '../bot/thinker.js';
import { describeFault } from '../fault.js';
import { Well } from '../render/well.js';
import { lineChart } from './chart.js';
import { button, h } from './dom.js';
import { clock } from './format.js';
import { page, section } from './page.js';

/** @import { Screen, Shell } from '../shell.js' */
/** @import { Options } from '../types/engine.js' */
/** @typedef {{ code: number, cells: number[][], hold?: boolean }} Move */

/**
 * @typedef {object} Mistake
 * @property {number} index
 * @property {string} reason
 * @property {number} time
 * @property {number[]} field
 * @property {Move} played
 * @property {Move} better
 * @property {Options} options
 */

const WIDTH = 10;
const GARBAGE = 8;
const CELL = 12;

/**
 * Starts a zen game from a position of any modern game.
 * @param {Shell} shell
 * @param {Options} position
 */
export const tryInZen = ({ director }, { seed, rotation, board, queue, hold }) =>
  director.start({ mode: 'zen', seed, rotation, board, queue, hold });

/**
 * The stack in grey with one move in colour, cut to the rows that matter.
 * @param {Shell} shell
 * @param {Mistake} mistake
 * @param {Move} move
 * @param {string} caption
 */
function diagram(shell, { field, played, better }, move, caption) {
  const rows = field.length / WIDTH;
  const stackTop = field.findIndex(Boolean) < 0 ? rows : Math.floor(field.findIndex(Boolean) / WIDTH);
  const top = Math.max(0, Math.min(rows - 6, stackTop, ...[...played.cells, ...better.cells].map(([, y]) => y)) - 1);
  const cells = field.map((code) => Math.sign(code) * GARBAGE);
  for (const [x, y] of move.cells) if (y >= 0) cells[y * WIDTH + x] = move.code;
  const well = new Well();
  well.fit({ width: WIDTH, height: rows - top, skyRows: 0 }, Math.round(CELL * devicePixelRatio), shell.stage.skin);
  well.paint(cells.slice(top * WIDTH));
  return h('figure', {}, well.node, h('figcaption.label', {}, caption));
}

/**
 * @param {Shell} shell
 * @param {{ worth: number[], mistakes: Mistake[] }} review
 */
function findings(shell, { worth, mistakes }) {
  const { t } = shell;
  const chart = worth.length > 0 && {
    title: t('review.worth'),
    points: worth.map((value, index) => [index, value]),
    ends: /** @type {[string, string]} */ ([t('review.piece', { n: 1 }), t('review.piece', { n: worth.length })]),
    format: (y = 0) => t(y === worth.reduce((a, b) => Math.max(a, b)) ? 'review.strong' : 'review.weak'),
    marks: new Map(mistakes.map(({ index }, rank) => [index, `${rank + 1}`])),
  };
  const cards = mistakes.map((mistake, rank) => {
    const better = t(mistake.better.hold ? 'review.betterHeld' : 'review.better');
    const node = section(
      t(`reason.${mistake.reason}`),
      h('p.about', {}, `${t('review.piece', { n: mistake.index + 1 })} · ${clock(mistake.time, 0)}`),
      h(
        'div.pair',
        {},
        diagram(shell, mistake, mistake.played, t('review.played')),
        diagram(shell, mistake, mistake.better, better),
      ),
      button(t('review.retry'), () => tryInZen(shell, mistake.options)),
    );
    node.firstElementChild?.prepend(h('span.pin', {}, rank + 1));
    return node;
  });
  return [
    chart && h('div.section', {}, lineChart(chart)),
    cards.length ? h('div.mistakes', {}, ...cards) : h('p.empty', {}, t('review.clean')),
  ];
}

/**
 * @param {Shell} shell
 * @param {Uint8Array} replay
 * @param {() => void} back
 * @returns {() => Screen}
 */
export function reviewScreen(shell, replay, back) {
  return () => {
    const { t } = shell;
    const bar = h('progress', { value: 0, 'aria-label': t('review.thinking') });
    const body = h('div.stack', {}, h('p.empty', {}, t('review.thinking')), bar);
    const thinker = new Thinker();
    thinker
      .think('review', replay, { onProgress: (progress) => bar.setAttribute('value', `${progress}`) })
      .then((review) => body.replaceChildren(h('div.stack', {}, ...findings(shell, review))))
      .catch((error) => {
        body.replaceChildren(h('p.empty', { role: 'alert' }, t.fault(describeFault(error))));
        shell.emit('error', describeFault(error));
      })
      .finally(() => thinker.close());
    return { ...page(shell, t('review'), back, body), close: () => thinker.close() };
  };
}
