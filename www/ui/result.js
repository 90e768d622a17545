// How a game ended.

import { remaining } from '#engine';
import { bestOf, MODES } from '../modes.js';
import { lineChart } from './chart.js';
import { button, h } from './dom.js';
import { clock, headline, margin } from './format.js';
import { card, homeButton } from './prompts.js';
import { reviewScreen } from './review.js';
import { shareButtons } from './share.js';
import { Viewer } from './viewer.js';

/** @import { Play } from '../play/play.js' */
/** @import { Screen, Shell } from '../shell.js' */
/** @import { GameRecord } from '../storage/library.js' */
/** @import { Stats } from '../types/engine.js' */

/** @param {GameRecord} record A race that wasn't finished has no time to boast of. */
const fellShort = ({ mode, status }) => MODES[mode].rank === 'time' && status !== 'won';

/**
 * @param {Shell} shell
 * @param {Play} play
 * @param {GameRecord} record
 */
function standing({ t }, { best }, record) {
  const { rank } = MODES[record.mode];
  if (!rank || rank === 'wins') return undefined;
  if (!record.ranked) return h('p.about', {}, t('result.unranked'));
  const gap = best && rank === 'time' && record.status === 'won' ? ` (${margin(record.time - best.time)})` : '';
  if (record.score && bestOf(best ? [best, record] : [record]) === record)
    return h('p.badge', {}, t('result.best') + gap);
  return best && h('p.about', {}, t('menu.best', { best: headline(best, t) }) + gap);
}

/**
 * @param {Shell} shell
 * @param {Play} play
 * @param {GameRecord} record
 */
function details({ t }, { game }, record) {
  /** @type {Stats} */
  const stats = game.stats();
  const { classic, figures } = MODES[record.mode];
  const rows = [
    figures[0] === 'time' && !fellShort(record) ? ['score', t.number(record.score)] : ['time', clock(record.time)],
    ['lines', record.lines],
    ['pieces', record.pieces],
    ['pps', stats.piecesPerSecond.toFixed(2)],
    ['keys', stats.keysPerPiece.toFixed(2)],
    ...(classic ? [] : [['faults', stats.finesseFaults]]),
  ];
  const [mini, spin] = [t('spin.mini'), t('spin.full')];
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
 * The classic rule sets end in their own words; the full result is one press away.
 * @param {Shell} shell
 * @param {Play} play
 * @param {GameRecord} record
 */
function classicCard(shell, play, { mode, score }) {
  const { t, director } = shell;
  const again = () => director.restart();
  const more = button(t('result.details'), () => shell.show(() => resultScreen(shell, play, true)));
  const node = card(
    `.classic.${mode}`,
    t(`${mode}.over`),
    mode === 'wide' && h('p', {}, t('wide.result', { n: score })),
    button(t(mode === 'tall' ? 'tall.again' : 'again'), again, '.primary'),
    h('div.row', {}, more, homeButton(shell)),
  );
  node.onclick = ({ target }) => {
    if (mode === 'tall' && !(/** @type {Element} */ (target).closest('button'))) again();
  };
  return node;
}

/**
 * @param {Shell} shell
 * @param {Play} play
 * @param {GameRecord} record
 */
function fullCard(shell, play, record) {
  const { t, director } = shell;
  const { classic, rank } = MODES[record.mode];
  const won = record.status === 'won';
  const ending = rank === 'wins' ? (won ? 'win' : 'loss') : won || !rank ? 'done' : 'over';
  const replay = play.game.replay();
  const back = () => director.showResult();
  const watch = () => {
    director.watch(new Viewer(shell, replay, back));
    director.viewer?.resume();
  };
  return card(
    '.result',
    t(`result.${ending}`),
    h(
      'div.outcome',
      {},
      h('p.label', {}, t(`mode.${record.mode}`)),
      h(
        'p.headline',
        {},
        fellShort(record) ? t('result.short', { n: remaining(play.game) ?? 0 }) : headline(record, t),
      ),
      standing(shell, play, record),
    ),
    h('div.details', {}, ...details(shell, play, record)),
    button(t('again'), () => director.restart(), '.primary'),
    h(
      'div.row',
      {},
      !classic && record.pieces > 0 && button(t('review'), () => shell.show(reviewScreen(shell, replay, back))),
      button(t('watch'), watch),
      homeButton(shell),
    ),
    h('div.row.quiet', {}, ...shareButtons(shell, replay, play.game.options)),
  );
}

/**
 * @param {Shell} shell
 * @param {Play} play
 * @param {boolean} [full]
 * @returns {Screen}
 */
export function resultScreen(shell, play, full = !MODES[play.mode].classic) {
  const { director } = shell;
  return {
    node: (full ? fullCard : classicCard)(shell, play, /** @type {GameRecord} */ (play.record)),
    back: () => director.home(),
    command: (command) => command === 'restart' && director.restart(),
    inGame: true,
  };
}
