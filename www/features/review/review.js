// The coach's review: the position's worth piece by piece, and the worst moves with better ones.

import { Bot } from '../../app/bot/client.js';
import { practiceOf } from '../../app/share/practice.js';
import { lineChart } from '../../app/ui/chart.js';
import { page, section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';
import { Well } from '../../core/paint/well.js';

/** @import { Answers, Mistake, Move } from '../../app/bot/client.js' */
/** @import { Given, Request, Screen } from '../../app/types.js' */
/** @import { Skin } from '../../core/paint/sprites.js' */

export { default as css } from './review.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'skin', 'report', 'redraw']);

const WIDTH = 10;
const GARBAGE = 8;
const CELL = 12;

/**
 * The stack in grey with one move in colour, cut to the rows that matter.
 * @param {Skin} skin
 * @param {Mistake} mistake
 * @param {Move} move
 * @param {string} caption
 */
function diagram(skin, { field, played, better }, move, caption) {
  const rows = field.length / WIDTH;
  const stackTop = field.findIndex(Boolean) < 0 ? rows : Math.floor(field.findIndex(Boolean) / WIDTH);
  const top = Math.max(0, Math.min(rows - 6, stackTop, ...[...played.cells, ...better.cells].map(([, y]) => y)) - 1);
  const cells = field.map((code) => Math.sign(code) * GARBAGE);
  for (const [x, y] of move.cells) if (y >= 0) cells[y * WIDTH + x] = move.code;
  const well = new Well();
  well.fit({ width: WIDTH, height: rows - top, skyRows: 0 }, Math.round(CELL * devicePixelRatio), skin);
  well.paint(cells.slice(top * WIDTH));
  return h('figure', {}, well.node, h('figcaption.label', {}, caption));
}

/**
 * @param {Given<typeof needs>} given
 * @param {Answers['review']} review
 */
function findings({ t, go, skin }, { worth, mistakes }) {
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
        diagram(skin(), mistake, mistake.played, t('review.played')),
        diagram(skin(), mistake, mistake.better, better),
      ),
      button(t('review.retry'), () => go.start({ options: practiceOf(mistake.options) })),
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
 * @param {Given<typeof needs>} given
 * @param {Uint8Array} replay
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
function reviewScreen(given, replay, signal) {
  const { t, go, report, redraw } = given;
  const bar = h('progress', { value: 0, 'aria-label': t('review.thinking') });
  const body = h('div.stack', {}, h('p.empty', {}, t('review.thinking')), bar);
  const bot = new Bot();
  signal.addEventListener('abort', () => bot.close());
  bot
    .ask(
      'review',
      () => ({ bytes: replay }),
      (progress) => bar.setAttribute('value', `${progress}`),
    )
    .then((review) => body.replaceChildren(h('div.stack', {}, ...findings(given, review))))
    .catch((error) => body.replaceChildren(h('p.empty', { role: 'alert' }, report(error)), button(t('retry'), redraw)))
    .finally(() => bot.close());
  return page(t, t('review'), go.back, body);
}

export const actions = {
  /** @type {(given: Given<typeof needs>, subject: { replay: Uint8Array }) => Request} */
  review: (given, { replay }) => ({ screen: (signal) => reviewScreen(given, replay, signal) }),
};
