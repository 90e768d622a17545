// The day's puzzle, the rated ones, and the player's own mistakes.

import { goalLabel } from '../../app/puzzle/goal.js';
import { readPuzzle } from '../../app/puzzle/plan.js';
import { copy } from '../../app/share/copy.js';
import { thumbnail } from '../../app/ui/board.js';
import { leadsTo } from '../../app/ui/leading.js';
import { page, section, tiles } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { dailyPuzzle, dayOf, dueMistakes, ratingOf, streakOf } from './choosing.js';
import { gatherMistakes, storedMistakes } from './mistakes.js';
import { dailyWords, squaresOf, waitingPuzzle } from './results.js';

/** @import { Screen } from '../../app/types.js' */
/** @import { Listed } from './choosing.js' */
/** @import { Parts } from './puzzles.js' */

/** @type {(given: Parts, day: string) => () => unknown} */
export const sharer = (given, day) => () => {
  const line = `${given.t('daily.line', { day })} ${squaresOf(given.tables, day)} ${given.linkBase() ?? ''}`;
  return copy(given, line.trim());
};

/** @type {(given: Parts, puzzles: Listed[]) => HTMLElement} */
function dailySection(given, puzzles) {
  const { t, tables } = given;
  const day = dayOf();
  const [solved, { options }] = [tables.table('daily'), readPuzzle(dailyPuzzle(puzzles, day).text)];
  const play = leadsTo(given, 'puzzle', { kind: 'today' });
  const ways = solved[day]
    ? [button(t('daily.copy'), sharer(given, day), '.primary'), button(t('puzzle.redo'), play)]
    : [button(t('daily.play'), play, '.primary')];
  const streak = streakOf(solved, day);
  const state = solved[day]
    ? `${squaresOf(tables, day)} · ${dailyWords(tables, day, t)}`
    : streak
      ? `🔥 ${t('daily.streak', { n: streak })}`
      : t('daily.about');
  const words = h(
    'div.stack',
    {},
    h('strong', {}, goalLabel(options, t)),
    h('p.about', {}, state),
    h('div.row', {}, ...ways),
  );
  return section(t('daily'), h('div.pictured', {}, thumbnail(`${options.board}`, 8), words));
}

/** @type {(given: Parts, puzzles: Listed[]) => HTMLElement} */
function ratedSection(given, puzzles) {
  const { t, tables } = given;
  const tries = Object.values(tables.table('puzzles'));
  const waiting = waitingPuzzle(tables);
  const figures = tiles([
    [t('rated.rating'), ratingOf(tries)],
    [t('rated.solved'), `${tries.filter(({ solved }) => solved).length} / ${tries.length}`],
    [t('rated.left'), t.number(Math.max(puzzles.length - tries.length, 0))],
  ]);
  const themes = [...new Set(puzzles.map(({ theme }) => theme))].sort().reverse();
  const choices = themes.map((theme) =>
    button(t(`theme.${theme}`), leadsTo(given, 'puzzle', { kind: 'rated', theme })),
  );
  return section(
    t('rated'),
    figures,
    h('p.about', {}, t('rated.about')),
    button(
      waiting ? t('rated.resume', { id: waiting }) : t('rated.next'),
      leadsTo(given, 'puzzle', { kind: 'rated' }),
      '.primary',
    ),
    waiting
      ? h('p.about', {}, t('rated.waiting'))
      : h('fieldset.segments.themes', {}, h('legend.label', {}, t('rated.theme')), ...choices),
  );
}

/** @type {(given: Parts, signal: AbortSignal) => { node: HTMLElement, show: () => void }} */
function mistakesSection(given, signal) {
  const { t, warn } = given;
  const [words, play] = [
    h('p', { role: 'status' }),
    button(t('mistakes.play'), leadsTo(given, 'puzzle', { kind: 'mistake' })),
  ];
  let isLooking = true;
  const show = () => {
    const mistakes = storedMistakes(given);
    const due = dueMistakes(mistakes).length;
    const next = Math.min(...Object.values(mistakes).map((mistake) => Number(mistake.due) || Infinity));
    const later =
      next < Infinity &&
      t('mistakes.later', { day: new Date(next).toLocaleDateString(t.language, { month: 'long', day: 'numeric' }) });
    words.textContent = due
      ? t('mistakes.due', { n: due })
      : isLooking
        ? t('mistakes.looking')
        : later || t('mistakes.none');
    play.hidden = !due;
  };
  show();
  gatherMistakes(given, signal)
    .catch((error) => signal.aborted || warn(error))
    .then(() => {
      isLooking = false;
      show();
    });
  return { node: section(t('mistakes'), h('p.about', {}, t('mistakes.about')), words, play), show };
}

/** @type {(given: Parts, puzzles: Listed[], signal: AbortSignal) => Screen} */
export function puzzlesScreen(given, puzzles, signal) {
  const { t, go, tables, redraw } = given;
  const mistakes = mistakesSection(given, signal);
  /** All that the other two sections show comes from this. */
  const sources = () => JSON.stringify([dayOf(), ...['daily', 'puzzles', 'trying'].map((name) => tables.table(name))]);
  const shown = sources();
  return {
    ...page(t, t('puzzles'), go.back, dailySection(given, puzzles), ratedSection(given, puzzles), mistakes.node),
    refresh: () => (sources() === shown ? mistakes.show() : redraw()),
  };
}
