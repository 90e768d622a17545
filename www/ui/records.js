// Personal bests, history, unfinished games, and moving all of them.

import { bestOf, counts, MODES, variantsOf } from '../modes.js';
import { exportArchive } from '../storage/archive.js';
import { removeSave } from '../storage/library.js';
import { lineChart } from './chart.js';
import { button, h, iconButton, select } from './dom.js';
import { clock, headline, optionLabel } from './format.js';
import { fileButton, page, section, sureButton } from './page.js';
import { saveFile } from './share.js';
import { Viewer } from './viewer.js';

/** @import { Text } from '../locales/index.js' */
/** @import { Shell } from '../shell.js' */
/** @import { GameRecord, Save } from '../storage/library.js' */
/** @import { Child } from './dom.js' */

const ROWS_AT_ONCE = 30;

/**
 * @param {string} variant
 * @param {Text} t
 */
function variantName(variant, t) {
  const [mode, ...values] = variant.split(':');
  const options = variantsOf(mode).map(([option], index) => optionLabel(option, values[index], t));
  const day = mode === 'daily' ? [values[0].replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')] : [];
  return [t(`mode.${mode}`), ...options, ...day].join(' · ');
}

/**
 * @param {number} date
 * @param {Text} t
 */
const when = (date, t) => new Date(date).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });

/** @type {(title: string, note: string, figure: string, ...actions: Child[]) => HTMLElement} */
const row = (title, note, figure, ...actions) =>
  h(
    'li',
    {},
    h('div', {}, h('strong', {}, title), h('span.about', {}, note)),
    h('span.figure', {}, figure),
    ...actions,
  );

/**
 * @param {Shell} shell
 * @param {GameRecord} record
 * @param {string} [figure]
 */
function recordRow(shell, record, figure = headline(record, shell.t)) {
  const { t, library, director } = shell;
  const { rank } = MODES[record.mode];
  const won = record.status === 'won';
  const watch = () =>
    shell.later(async () => {
      const { turn } = shell;
      const { result } = await library.transact('readonly', ({ replays }) => replays.get(record.id));
      if (turn !== shell.turn) return;
      director.watch(new Viewer(shell, result ?? new Uint8Array(), () => showRecords(shell)));
      director.viewer?.resume();
    });
  const notes = [
    when(record.date, t),
    rank === 'wins' && t(won ? 'result.win' : 'result.loss'),
    rank === 'time' && !won && t('result.over'),
    rank && !record.ranked && t('records.unranked'),
  ];
  return row(
    variantName(record.variant, t),
    notes.filter(Boolean).join(' · '),
    figure,
    iconButton('play', t('watch'), watch),
  );
}

/**
 * @param {Shell} shell
 * @param {Save} save
 */
function saveRow(shell, { id, mode, date, time }) {
  const { t, library, director } = shell;
  const discard = sureButton(shell, t('records.discard'), async () => {
    await library.transact('readwrite', (stores) => removeSave(stores, id)).catch(library.failed);
    await showRecords(shell);
  });
  const actions = h(
    'span.row',
    {},
    button(t('menu.continue'), () => director.continue(id)),
    discard,
  );
  return row(t(`mode.${mode}`), when(date, t), clock(time, 0), actions);
}

/**
 * @param {Shell} shell
 * @param {GameRecord[]} records Newest first.
 * @param {string[]} variants
 */
function history(shell, records, variants) {
  const { t } = shell;
  const body = h('div.stack');
  /** @param {string} variant Empty for all. */
  const show = (variant, limit = ROWS_AT_ONCE) => {
    // Each day is its own variant, but progress runs across them.
    const games = records.filter((record) => !variant || record.variant === variant || record.mode === variant);
    const charted = variant ? games.filter(counts).reverse() : [];
    const timed = charted.length > 0 && MODES[charted[0].mode].figures[0] === 'time';
    const day = (at = 0) => new Date(charted.at(at)?.date ?? 0).toLocaleDateString(t.language);
    const chart =
      charted.length > 1 &&
      lineChart({
        title: t('records.progress'),
        points: charted.map(({ time, score }, index) => [index, timed ? time : score]),
        ends: [day(0), day(-1)],
        format: timed ? (y) => clock(y, 1) : t.number,
      });
    const more =
      games.length > limit &&
      button(t('viewer.more'), () => {
        show(variant, limit * 3);
        body.querySelectorAll('button')[limit].focus();
      });
    const list = h('ul.list', {}, ...games.slice(0, limit).map((record) => recordRow(shell, record)));
    body.replaceChildren(chart || '', list, more || '');
  };
  const filters = [...new Set(variants.map((variant) => (variant.startsWith('daily') ? 'daily' : variant)))];
  /** @param {string} variant */
  const label = (variant) =>
    variant === 'daily' ? t('mode.daily') : variant ? variantName(variant, t) : t('records.all');
  show(filters[0]);
  return [select({ 'aria-label': t('records.history') }, [...filters, ''], filters[0], label, show), body];
}

/** @param {Shell} shell */
export async function showRecords(shell) {
  const { director, library, turn } = shell;
  const [records, saves] = await Promise.all([library.records(), library.saves()]);
  if (turn !== shell.turn) return;
  const variants = [...new Set(records.map(({ variant }) => variant))];
  director.clear();
  shell.show(() => {
    const { t } = shell;
    const bests = variants.flatMap((variant) => {
      const games = records.filter((record) => record.variant === variant);
      const best = bestOf(games);
      const wins =
        best && MODES[best.mode].rank === 'wins' ? t('menu.wins', { n: games.filter(counts).length }) : undefined;
      return best ? [recordRow(shell, best, wins)] : [];
    });
    const exportAll = () => shell.later(async () => saveFile('fourfall-export.json', await exportArchive(shell)));
    const importAll = fileButton(t('records.import'), (file) => shell.later((more) => more.open(shell, file)));
    return page(
      shell,
      t('records'),
      () => director.home(),
      !records.length && h('p.empty', {}, t('records.none')),
      bests.length > 0 && section(t('records.bests'), h('ul.list', {}, ...bests)),
      saves.length > 0 &&
        section(t('records.unfinished'), h('ul.list', {}, ...saves.map((save) => saveRow(shell, save)))),
      records.length > 0 && section(t('records.history'), ...history(shell, records, variants)),
      h('div.row', {}, button(t('records.export'), exportAll), ...importAll),
    );
  });
  director.announce();
}
