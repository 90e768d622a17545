// Personal bests, history, unfinished games, and moving all of them.

import { modes } from '#catalog';
import { bestOf, counts, headline, isRace, modeLabel, rankOf, setupOfVariant, standing } from '../../app/modes.js';
import { saveFile } from '../../app/share/copy.js';
import { removeSave } from '../../app/storage/library.js';
import { lineChart } from '../../app/ui/chart.js';
import { rulesLabel } from '../../app/ui/rules.js';
import { fileButton, page, section, sureButton } from '../../app/ui/sheet.js';
import { button, select } from '../../app/ui/widgets.js';
import { clock } from '../../core/clock.js';
import { h, iconButton } from '../../core/dom.js';
import { exportArchive, importArchive } from './archive.js';

/** @import { GameRecord, Save } from '../../app/storage/library.js' */
/** @import { Given, Request, Screen } from '../../app/types.js' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Text } from '../../core/types.js' */
/** @typedef {Given<typeof needs>} Parts */

export { default as css } from './records.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'library', 'settings', 'notify', 'warn']);

const ROWS_AT_ONCE = 30;

/**
 * @param {GameRecord} record
 * @param {Text} t
 */
function variantName({ variant, mode, name }, t) {
  const setup = setupOfVariant(variant);
  if (name || !setup) return name ?? t(`mode.${mode}`);
  const day = modes[mode].dated && `${setup.options.seed}`.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  return [modeLabel(setup.options, t), day, rulesLabel(setup.options.rules, t)].filter(Boolean).join(' · ');
}

/** @param {GameRecord} record Each day is its own variant, but progress runs across them. */
const seriesOf = ({ mode, variant }) => (modes[mode].dated ? mode : variant);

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
 * @param {Pick<Parts, 't' | 'go' | 'library'>} parts
 * @param {GameRecord} record
 * @param {string} [figure]
 */
function recordRow({ t, go, library }, record, figure = headline(record, t)) {
  const setup = setupOfVariant(record.variant);
  const won = record.status === 'won';
  const read = async () =>
    (await library.transact('readonly', ({ replays }) => replays.get(record.id))).result ?? new Uint8Array();
  const watch = () => go.run('watch', { source: read, name: record.name });
  const notes = [
    // Two sets of rules can have one name.
    record.name && setup && rulesLabel(setup.options.rules, t),
    when(record.date, t),
    setup?.rank?.countsWins && t(won ? 'result.win' : 'result.loss'),
    setup && isRace(setup) && !won && t('result.over'),
    setup?.rank && !record.ranked && t('records.unranked'),
  ];
  return row(
    variantName(record, t),
    notes.filter(Boolean).join(' · '),
    figure,
    go.has('watch') && iconButton('play', t('watch'), watch),
  );
}

/**
 * @param {Pick<Parts, 't' | 'go' | 'library' | 'warn'>} parts
 * @param {Save} save
 */
function saveRow({ t, go, library, warn }, { id, mode, name, date, time }) {
  const discard = sureButton(t, t('records.discard'), async () => {
    await library.transact('readwrite', (stores) => removeSave(stores, id)).catch(library.failed);
    if (discard.isConnected) await go.replace('records').catch(warn);
  });
  const ways = h(
    'span.row',
    {},
    button(t('menu.continue'), () => go.continue(id)),
    discard,
  );
  return row(name || t(`mode.${mode}`), when(date, t), clock(time, 0), ways);
}

/**
 * @param {Parts} parts
 * @param {GameRecord[]} records Newest first.
 */
function history(parts, records) {
  const { t } = parts;
  const body = h('div.stack');
  /** @param {string} series Empty for all. */
  const show = (series, limit = ROWS_AT_ONCE) => {
    const games = records.filter((record) => !series || seriesOf(record) === series);
    const charted = series ? games.filter(counts).reverse() : [];
    const timed = charted.length > 0 && rankOf(charted[0])?.figure === 'time';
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
      button(t('more'), () => {
        show(series, limit * 3);
        body.querySelectorAll('button')[limit]?.focus();
      });
    const list = h('ul.list', {}, ...games.slice(0, limit).map((record) => recordRow(parts, record)));
    body.replaceChildren(chart || '', list, more || '');
  };
  /** @type {Map<string, string>} Each under the name of its newest game. */
  const names = new Map();
  for (const record of records) {
    if (names.has(seriesOf(record))) continue;
    names.set(seriesOf(record), modes[record.mode].dated ? t(`mode.${record.mode}`) : variantName(record, t));
  }
  const [first] = names.keys();
  show(first);
  const label = (/** @type {string} */ series) => names.get(series) ?? t('records.all');
  return [select({ 'aria-label': t('records.history') }, [...names.keys(), ''], first, label, show), body];
}

/**
 * @param {Parts} parts
 * @param {GameRecord[]} records Newest first.
 * @param {Save[]} saves
 * @returns {Screen}
 */
function recordsScreen(parts, records, saves) {
  const { t, go, warn } = parts;
  const bests = [...new Set(records.map(({ variant }) => variant))].flatMap((variant) => {
    const games = records.filter((record) => record.variant === variant);
    const best = bestOf(games);
    return best ? [recordRow(parts, best, rankOf(best)?.countsWins ? standing(games, t) : undefined)] : [];
  });
  const exportAll = () => exportArchive(parts).then((text) => saveFile('fourfall-export.json', text), warn);
  const importAll = fileButton(t('records.import'), (file) =>
    go.replace(go.has('read') ? 'read' : 'import', file).catch(warn),
  );
  return page(
    t,
    t('records'),
    go.back,
    !records.length && h('p.empty', {}, t('records.none')),
    bests.length > 0 && section(t('records.bests'), h('ul.list', {}, ...bests)),
    saves.length > 0 &&
      section(t('records.unfinished'), h('ul.list', {}, ...saves.map((save) => saveRow(parts, save)))),
    records.length > 0 && section(t('records.history'), ...history(parts, records)),
    h('div.row', {}, button(t('records.export'), exportAll), ...importAll),
  );
}

export const actions = {
  /** @type {(parts: Parts) => Promise<Request>} */
  async records(parts) {
    const [records, saves] = await Promise.all([parts.library.records(), parts.library.saves()]);
    return { screen: () => recordsScreen(parts, records, saves) };
  },

  /** @type {(parts: Parts, what: string | Blob) => Promise<Request>} */
  async import(parts, what) {
    const added = await importArchive(parts, typeof what === 'string' ? what : await what.text());
    const screen = await actions.records(parts);
    parts.notify(parts.t('records.imported', { n: added }));
    return screen;
  },
};
