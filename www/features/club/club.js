// A checked ranking of the replays in some pasted text.

import { isRace } from '../../app/modes.js';
import { paceOf } from '../../app/round/outcome.js';
import { saveFile } from '../../app/share/copy.js';
import { readAll } from '../../app/share/read.js';
import { gameLabel } from '../../app/ui/rules.js';
import { fileButton, page, section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { clock } from '../../core/clock.js';
import { h, iconButton } from '../../core/dom.js';
import { checkAll, rank, toCsv } from './ranking.js';

/** @import { Given, MakeScreen, Request } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Aside, Entry, Played } from './ranking.js' */

export { default as css } from './club.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'report', 'redraw', 'wait']);

/** @type {(entry: Entry, t: Text) => string} */
const nameOf = ({ name, number }, t) => name || t('club.entry', { n: number });

/** @type {(played: Played, t: Text) => string} */
function figureOf({ setup, status, time, score }, t) {
  if (setup.rank?.needsWin && status !== 'won') return t(isRace(setup) ? 'club.unfinished' : 'club.lost');
  return setup.rank?.figure === 'time' ? clock(time) : t.number(score);
}

/** @type {(aside: Aside, t: Given<typeof needs>['t']) => string} */
function reasonOf({ entry: { fault, played }, why, of }, t) {
  if (fault || !played) return fault ? t.fault(fault) : '';
  return t(`club.${why}`, { name: of ? nameOf(of, t) : '', game: gameLabel(played.setup.options, t) });
}

/** @type {(table: ReturnType<typeof rank>, t: Given<typeof needs>['t']) => string} */
function csvOf({ ranked, aside }, t) {
  /** @type {(entry: Entry, place: number | string, note: string) => (string | number)[]} */
  const row = (entry, place, note) => {
    const { played } = entry;
    const figures = played
      ? [
          gameLabel(played.setup.options, t),
          played.setup.options.seed,
          played.status,
          played.time / 1000,
          played.score,
          played.lines,
          played.pieces,
        ]
      : Array(7).fill('');
    return [place, nameOf(entry, t), ...figures, note];
  };
  return toCsv([
    ['place', 'name', 'game', 'seed', 'status', 'seconds', 'score', 'lines', 'pieces', 'note'],
    ...ranked.map((entry) => row(entry, entry.place, '')),
    ...aside.map((each) => row(each.entry, '', reasonOf(each, t))),
  ]);
}

/**
 * @param {Given<typeof needs>} given
 * @param {ReturnType<typeof rank>} table
 * @param {(samePieces: boolean) => void} choose
 */
function tableSections({ t, go }, table, choose) {
  const { ranked, aside, samePieces, hasOtherPieces } = table;
  /** @type {(entry: Entry, place: number | string, note: string) => HTMLElement} */
  const row = (entry, place, note) => {
    const { played, replay, name } = entry;
    const label = t('club.watch', { name: nameOf(entry, t) });
    const watch = played && go.has('watch') && iconButton('play', label, () => go.run('watch', { replay, name }));
    const who = h('div', {}, h('strong', {}, nameOf(entry, t)), h('span.about', {}, note));
    return h(
      'li',
      {},
      place && h(`b.place.place${place}`, {}, place),
      who,
      played && h('span.figure', {}, figureOf(played, t)),
      watch,
    );
  };
  /** @param {Played} played */
  const pace = (played) => `${t('figure.pps')} ${paceOf(played)}`;
  const onchange = () => choose(!samePieces);
  const toggle = h('input', { type: 'checkbox', role: 'switch', name: 'same', checked: samePieces, onchange });
  const save = button(t('club.csv'), () => saveFile('fourfall-club.csv', csvOf(table, t)));
  return [
    ranked.length > 0 &&
      section(
        gameLabel(ranked[0].played.setup.options, t),
        h('p.about', {}, t(hasOtherPieces && !samePieces ? 'club.mixed' : 'club.checked')),
        h('ol.ranking', {}, ...ranked.map((entry) => row(entry, entry.place, pace(entry.played)))),
        h('div.row.apart', {}, save, hasOtherPieces && h('label.row', {}, t('club.samePieces'), toggle)),
      ),
    aside.length > 0 &&
      section(t('club.aside'), h('ul.ranking', {}, ...aside.map((each) => row(each.entry, '', reasonOf(each, t))))),
  ];
}

/** @type {(given: Given<typeof needs>) => MakeScreen} What was pasted outlasts a visit to a replay. */
function clubScreen(given) {
  const { t, go, report, redraw, wait } = given;
  /** @type {{ text: string, entries: Entry[], samePieces?: boolean }} */
  const kept = { text: '', entries: [] };
  let top = 0;

  return (signal) => {
    const attributes = {
      id: 'links',
      name: 'links',
      rows: kept.entries.length ? 2 : 7,
      spellcheck: 'false',
      autocapitalize: 'off',
    };
    const text = /** @type {HTMLTextAreaElement} */ (h('textarea', attributes, kept.text));
    text.oninput = () => Object.assign(kept, { text: text.value });
    const problem = h('p.problem', { role: 'alert' });
    /** @param {Blob | string} what */
    const check = async (what) => {
      try {
        const entries = await wait(readAll(what).then((found) => checkAll(found, { signal, progress() {} })));
        if (!entries.length) problem.textContent = t('club.none');
        if (!entries.length || signal.aborted) return;
        Object.assign(kept, { entries, samePieces: undefined });
        redraw();
      } catch (error) {
        if (!signal.aborted) problem.textContent = report(error);
      }
    };
    const ways = [
      h('button.primary', { name: 'rank', onclick: () => check(text.value) }, t('club.rank')),
      ...fileButton(t('club.file'), check),
    ];
    /** @param {boolean} samePieces */
    const choose = (samePieces) => {
      kept.samePieces = samePieces;
      redraw();
    };
    const screen = page(
      t,
      t('club'),
      go.back,
      h('div.section', {}, h('label', { for: 'links' }, t('club.paste')), text, problem, h('div.row', {}, ...ways)),
      ...tableSections(given, rank(kept.entries, kept.samePieces), choose),
    );
    signal.addEventListener('abort', () => {
      top = screen.node.scrollTop;
    });
    return { ...screen, shown: () => screen.node.scrollTo(0, top) };
  };
}

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  club: (given) => ({ screen: clubScreen(given) }),
};
