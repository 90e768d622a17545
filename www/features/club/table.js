// A ranking as it is shown and saved.

import { cleanName } from '#engine';
import { isRace } from '../../app/modes.js';
import { paceOf } from '../../app/round/outcome.js';
import { saveFile } from '../../app/share/copy.js';
import { gameLabel } from '../../app/ui/rules.js';
import { section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { clock } from '../../core/clock.js';
import { h, iconButton } from '../../core/dom.js';
import { rank, toCsv } from './ranking.js';

/** @import { Services } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Aside, Entry, Played, Table } from './ranking.js' */

/**
 * @typedef {object} View What has been pasted, and what the player has done with it.
 * @property {Entry[]} entries
 * @property {boolean} [samePieces]
 * @property {number} rows The most that each list shows.
 */

/** @type {(entry: Entry, t: Text) => string} */
const nameOf = ({ name, number }, t) => name || t('club.entry', { n: number });

/** @type {(played: Played, t: Text) => string} */
function figureOf({ setup, status, time, score }, t) {
  if (setup.rank?.needsWin && status !== 'won') return t(isRace(setup) ? 'club.unfinished' : 'club.lost');
  return setup.rank?.figure === 'time' ? clock(time) : t.number(score);
}

/** @type {(aside: Aside, t: Services['t']) => string} */
function reasonOf({ entry: { fault, played }, why, of }, t) {
  if (fault) return t.fault(fault);
  return t(`club.${why}`, { name: of ? nameOf(of, t) : '', game: played ? gameLabel(played.setup.options, t) : '' });
}

/** @type {(table: Table, t: Services['t']) => string} */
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
    ...ranked.map(({ entry, place }) => row(entry, place, '')),
    ...aside.map((each) => row(each.entry, '', reasonOf(each, t))),
  ]);
}

/**
 * @param {Pick<Services, 't' | 'go' | 'redraw'>} services
 * @param {View} view Changed in place.
 */
export function tableSections({ t, go, redraw }, view) {
  const table = rank(view.entries, view.samePieces);
  const { ranked, aside, samePieces, hasOtherPieces } = table;
  /** @param {Partial<View>} changes */
  const change = (changes) => {
    Object.assign(view, changes);
    redraw();
  };

  /** @param {Entry} entry */
  function nameField(entry) {
    const placeholder = t('club.entry', { n: entry.number });
    const attributes = { name: `name ${entry.number}`, value: entry.name, placeholder, autocomplete: 'off' };
    const label = t('club.name', { n: entry.number });
    const input = /** @type {HTMLInputElement} */ (h('input', { ...attributes, 'aria-label': label }));
    input.onchange = () => {
      Object.assign(entry, { name: cleanName(input.value), isGuess: false });
      const shape = (/** @type {Table} */ each) => `${each.ranked.map(({ entry }) => entry.number)}`;
      // Building the table again would swallow the click that ended the typing, so it is done only if rows move,
      // and once the focus has gone where it is going.
      if (shape(rank(view.entries, view.samePieces)) !== shape(table)) setTimeout(redraw);
    };
    return input;
  }

  /** @type {(entry: Entry, place: number | string, note: string) => HTMLElement} */
  const row = (entry, place, note) => {
    const { played, replay } = entry;
    const label = t('club.watch', { name: nameOf(entry, t) });
    const watch =
      played && go.has('watch') && iconButton('play', label, () => go.run('watch', { replay, name: entry.name }));
    const who = h('div', {}, nameField(entry), h('span.about', {}, note));
    const figure = played && h('span.figure', {}, figureOf(played, t));
    return h('li', {}, place && h(`b.place.place${place}`, {}, place), who, figure, watch);
  };
  /** @type {<T>(tag: string, items: T[], rowOf: (item: T) => Node) => (Node | false)[]} */
  const list = (tag, items, rowOf) => [
    h(`${tag}.ranking`, {}, ...items.slice(0, view.rows).map(rowOf)),
    items.length > view.rows &&
      h('button', { name: `more ${tag}`, onclick: () => change({ rows: view.rows * 3 }) }, t('more')),
  ];

  const names = ranked.map(({ entry }) => entry.name).filter(Boolean);
  const confirm = () => {
    for (const entry of view.entries) entry.isGuess = false;
    redraw();
  };
  const guesses =
    ranked.some(({ entry }) => entry.isGuess) &&
    h(
      'div.row.apart',
      {},
      h('p.about', {}, t('club.guessed')),
      new Set(names).size < names.length && button(t('club.confirm'), confirm),
    );
  const onchange = () => change({ samePieces: !samePieces });
  const toggle = h('input', { type: 'checkbox', role: 'switch', name: 'same', checked: samePieces, onchange });
  const save = button(t('club.csv'), () =>
    saveFile('fourfall-club.csv', csvOf(rank(view.entries, view.samePieces), t)),
  );
  return [
    ranked.length > 0 &&
      section(
        gameLabel(ranked[0].entry.played.setup.options, t),
        h('p.about', {}, t(hasOtherPieces && !samePieces ? 'club.mixed' : 'club.checked')),
        guesses,
        ...list('ol', ranked, ({ entry, place }) => row(entry, place, `${t('figure.pps')} ${paceOf(entry.played)}`)),
        h('div.row.apart', {}, save, hasOtherPieces && h('label.row', {}, t('club.samePieces'), toggle)),
      ),
    aside.length > 0 &&
      section(t('club.aside'), ...list('ul', aside, (each) => row(each.entry, '', reasonOf(each, t)))),
  ];
}
