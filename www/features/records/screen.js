// The profile, bests, unfinished games and history. It reads only what it shows, however many games there are.

import { modes } from '#catalog';
import { ask, lastRows, under } from '../../app/storage/database.js';
import { seriesOf } from '../../app/storage/rows.js';
import { standingLabel } from '../../app/titles.js';
import { byGesture } from '../../app/ui/gesturing.js';
import { medalHeld } from '../../app/ui/medals.js';
import { fileButton, page, section, select } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { bestIn, rankOf, setupOfVariant } from '../../app/variants.js';
import { h } from '../../core/dom.js';
import { countFaults, PROFILED_GAMES, profile, totals } from './profile.js';
import { recordRow, saveRow, variantName } from './rows.js';

/** @import { Library } from '../../app/storage/library.js' */
/** @import { GameRecord, Standing } from '../../app/storage/rows.js' */
/** @import { Settings } from '../../app/storage/settings.js' */
/** @import { MakeScreen, Services } from '../../app/types.js' */
/** @typedef {Pick<Services, 't' | 'go' | 'library' | 'settings' | 'warn' | 'redraw' | 'isTouch'>} Parts */

/**
 * @typedef {object} View What the player has asked to see. It outlasts a visit to a replay.
 * @property {string} [profile] The series that the profile is of; the latest game's if absent.
 * @property {string} history The series that History is kept to; empty for all.
 * @property {Record<'bests' | 'saves' | 'history', number>} rows
 * @property {Settings} [offered] An import's settings, until they are taken or left.
 */

/**
 * @param {Library} library
 * @param {View} view
 */
async function read(library, view) {
  const found = await library.database.transact('readonly', async ({ standings, records }) => {
    /** @type {Required<Standing>[]} */
    const series = (await ask(standings.index('latest').getAll())).reverse();
    const chosen = view.profile ?? (series.length ? seriesOf(series[0].latest) : '');
    /** @type {(key: string, limit: number) => Promise<GameRecord[]>} */
    const latestOf = (key, limit) =>
      lastRows(records.index(key ? 'series' : 'date'), key ? under(key) : undefined, limit);
    const [recent, games] = await Promise.all([
      latestOf(chosen, PROFILED_GAMES),
      latestOf(view.history, view.rows.history + 1),
    ]);
    return { series, chosen, recent, games };
  });
  // Puzzles have no figures to compare.
  const profiled = found.recent.filter(({ mode }) => !modes[mode].needsGoal);
  const setup = profiled.length ? setupOfVariant(profiled[0].variant) : undefined;
  const [saves, medal] = await Promise.all([library.saves(view.rows.saves + 1), setup ? medalHeld(setup, library) : 0]);
  return { ...found, profiled, saves, medal };
}

/**
 * @param {Parts} parts
 * @param {Settings} offered
 * @param {() => void} answered
 */
function settingsOffer({ t, settings }, offered, answered) {
  const take = () => {
    settings.change(offered);
    answered();
  };
  const ways = [button(t('records.takeSettings'), take), button(t('records.keepSettings'), answered)];
  return h('div.section.offer', {}, h('p', {}, t('records.otherSettings')), h('div.row', {}, ...ways));
}

/**
 * @param {Parts} parts
 * @param {Settings} [offered]
 * @returns {Promise<MakeScreen>}
 */
export async function recordsScreen(parts, offered) {
  const { t, go, library, warn, redraw } = parts;
  /** @type {View} */
  const view = { history: '', rows: { bests: 8, saves: 5, history: 30 }, offered };
  let found = await read(library, view);
  const place = { top: 0, focused: '' };

  /** @type {AbortSignal} Of the latest drawing, since one reading may redraw the screen while the next is under way. */
  let drawn;
  const refresh = () =>
    read(library, view).then((fresh) => {
      found = fresh;
      if (!drawn.aborted) redraw();
    }, warn);

  return (signal) => {
    drawn = signal;
    /** @type {<T>(name: keyof View['rows'], items: T[], rowOf: (item: T) => Node) => (Node | false)[]} */
    const list = (name, items, rowOf) => {
      const onclick = () => {
        view.rows[name] *= 3;
        refresh();
      };
      const shown = items.slice(0, view.rows[name]).map(rowOf);
      return [h('ul.list', {}, ...shown), items.length > shown.length && h('button', { name, onclick }, t('more'))];
    };
    const { series, chosen, games, profiled, saves, medal } = found;
    const [figures, hasFinesse] = [h('div'), !byGesture(parts)];
    const showProfile = () =>
      figures.replaceChildren(h('div.stack', {}, ...(profiled.length ? profile(profiled, medal, hasFinesse, t) : [])));
    showProfile();
    countFaults(hasFinesse ? profiled : [], library, signal).then(
      (any) => any && showProfile(),
      (error) => signal.aborted || warn(error),
    );
    const bests = series.filter(bestIn);
    const names = new Map(series.map(({ latest }) => [seriesOf(latest), variantName(latest, t)]));
    /** @type {(part: 'profile' | 'history', label: string, keys: string[], shown: string) => HTMLElement} */
    const filter = (part, label, keys, shown) =>
      select(
        { name: `${part} series`, 'aria-label': label },
        keys,
        shown,
        (key) => names.get(key) ?? t('records.all'),
        (wanted) => {
          view[part] = wanted;
          refresh();
        },
      );
    /** @param {Required<Standing>} standing */
    const bestRow = (standing) =>
      recordRow(
        parts,
        standing.best,
        'bests',
        rankOf(standing.best)?.countsWins ? standingLabel(standing, t) : undefined,
      );
    const answered = () => {
      view.offered = undefined;
      redraw();
    };
    const importAll = fileButton(t('records.import'), (file) => go.replace('import', file).catch(warn));

    const screen = page(
      t,
      t('records'),
      go.back,
      view.offered && settingsOffer(parts, view.offered, answered),
      h(
        'div.row',
        {},
        button(t('records.export'), () => go.run('export')),
        ...importAll,
      ),
      !series.length && h('p.empty', {}, t('records.none')),
      series.length > 0 &&
        section(t('profile'), totals(series, t), filter('profile', t('profile'), [...names.keys()], chosen), figures),
      bests.length > 0 && section(t('records.bests'), ...list('bests', bests, bestRow)),
      saves.length > 0 && section(t('records.unfinished'), ...list('saves', saves, (save) => saveRow(parts, save))),
      series.length > 0 &&
        section(
          t('records.history'),
          names.size > 1 && filter('history', t('records.history'), ['', ...names.keys()], view.history),
          ...list('history', games, (record) => recordRow(parts, record, 'history')),
        ),
    );
    const { node } = screen;
    node.addEventListener('focusin', ({ target }) => {
      place.focused = Object(target).name;
    });
    signal.addEventListener('abort', () => {
      place.top = node.scrollTop;
    });
    const focused = [...node.querySelectorAll('button')].find(({ name }) => name && name === place.focused);
    if (focused) node.querySelector('[data-focus]')?.removeAttribute('data-focus');
    focused?.setAttribute('data-focus', '');
    return { ...screen, refresh, shown: () => node.scrollTo(0, place.top) };
  };
}
