// A record, or an unfinished game, as a line in a list.

import { modes } from '#catalog';
import { canRace } from '../../app/round/ghosts.js';
import { placeWords, seatName } from '../../app/round/names.js';
import { chosenRules } from '../../app/round/terms.js';
import { replayOf } from '../../app/storage/journals.js';
import { removeSave } from '../../app/storage/rows.js';
import { fellShort, headline, modeLabel, progressLabel } from '../../app/titles.js';
import { medalOf, medalPicture } from '../../app/ui/medals.js';
import { rulesLabel } from '../../app/ui/rules.js';
import { sureButton } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { setupOfVariant } from '../../app/variants.js';
import { clock } from '../../core/clock.js';
import { h, iconButton } from '../../core/dom.js';

/** @import { GameRecord, Save } from '../../app/storage/rows.js' */
/** @import { Services } from '../../app/types.js' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Text } from '../../core/types.js' */

/**
 * @param {GameRecord} record
 * @param {Text} t
 * @param {boolean} [ofDay] Else it names the whole series.
 */
export function variantName({ variant, mode, name }, t, ofDay) {
  const setup = setupOfVariant(variant);
  // Each puzzle has a name of its own, and their series has none.
  if (modes[mode].needsGoal && !ofDay) return t(`mode.${mode}`);
  if (name || !setup) return name ?? t(`mode.${mode}`);
  const day = ofDay && modes[mode].dated && `${setup.options.seed}`.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  return [modeLabel(setup.options, t), day, rulesLabel(chosenRules(setup.options), t)].filter(Boolean).join(' · ');
}

/** @type {Record<string, Intl.DateTimeFormat>} Making one takes longer than a whole list's formatting. */
const formats = {};

/** @type {(date: number, t: Text) => string} */
function when(date, { language }) {
  formats[language] ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return Number.isNaN(new Date(date).getTime()) ? '' : formats[language].format(date);
}

/** @type {(title: string, note: string, figure: Child[], ...actions: Child[]) => HTMLElement} */
const row = (title, note, figure, ...actions) =>
  h(
    'li',
    {},
    h(
      'div',
      {},
      h('strong', {}, ...title.split(/(?<= ·) /).flatMap((part) => [h('span', {}, part), ' '])),
      h('span.about', {}, note),
    ),
    h('span.figure', {}, ...figure),
    ...actions,
  );

/**
 * @param {Pick<Services, 't' | 'go' | 'library'>} parts
 * @param {GameRecord} record
 * @param {string} list The name of the list that it is in.
 * @param {string} [figure]
 */
export function recordRow({ t, go, library }, record, list, figure = headline(record, t)) {
  const setup = setupOfVariant(record.variant);
  const won = record.status === 'won';
  const { round } = record;
  const isShort = setup && fellShort({ setup, record });
  const source = () => replayOf(library, record.id);
  const race =
    list === 'bests' &&
    go.has('race') &&
    setup &&
    canRace(setup) &&
    h('button', { name: `race ${record.id}`, onclick: () => go.run('race', { source, id: record.id }) }, t('race'));
  const others = round?.names.flatMap((name, seat) => (seat === round.seat ? [] : seatName(name, seat, t)));
  const watch =
    go.has('watch') &&
    iconButton('play', t('watch'), () => go.run('watch', { source, name: record.name, id: record.id }));
  if (watch) watch.setAttribute('name', `${list} ${record.id}`);
  const notes = [
    // Two sets of rules can have one name.
    record.name && setup && rulesLabel(setup.options.rules, t),
    when(record.date, t),
    round && placeWords(round, round.names.length, t),
    others && t('round.against', { names: others.join(', ') }),
    !round && setup?.rank?.countsWins && t(won ? 'result.win' : 'result.loss'),
    isShort && `${t('result.over')} · ${clock(record.time, 0)}`,
    !round && setup?.rank && !record.ranked && t('records.unranked'),
  ];
  const medal = list === 'bests' && medalOf(record);
  return row(
    variantName(record, t, true),
    notes.filter(Boolean).join(' · '),
    modes[record.mode].needsGoal
      ? [t(won ? 'puzzle.solved' : 'puzzle.unsolved')]
      : [medal ? medalPicture(medal, true, t) : '', isShort ? '–' : figure],
    race ? h('span.row', {}, race, watch) : watch,
  );
}

/**
 * @param {Pick<Services, 't' | 'go' | 'library' | 'warn'>} parts
 * @param {Save} save
 */
export function saveRow({ t, go, library, warn }, save) {
  const { id, mode, name, date, abandonedAt } = save;
  const discard = sureButton(t, t('records.discard'), () =>
    library.database.transact('readwrite', (stores) => removeSave(stores, id)).then(() => library.changed(id), warn),
  );
  const ways = h(
    'span.row',
    {},
    button(t('menu.continue'), () => go.continue(id)),
    discard,
  );
  const notes = [when(date, t), abandonedAt !== undefined && t('records.abandoned')];
  return row(name || t(`mode.${mode}`), notes.filter(Boolean).join(' · '), [progressLabel(save, t)], ways);
}
