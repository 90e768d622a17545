// Sets a puzzle, rides along with it, and says how it went.

import { Bot } from '../../app/bot/client.js';
import { script } from '../../app/fetching.js';
import { goalLabel, whyUnsolved } from '../../app/puzzle/goal.js';
import { GUIDE_NEEDS, Guide } from '../../app/puzzle/guide.js';
import { readPuzzle } from '../../app/puzzle/plan.js';
import { SHOWING_NEEDS, show } from '../../app/puzzle/showing.js';
import { solveFromStart } from '../../app/puzzle/solving.js';
import { verdictScreen } from '../../app/puzzle/verdict.js';
import { leadsTo } from '../../app/ui/leading.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { dailyPuzzle, dayOf, daysUntil, dueMistakes, nextPuzzle } from './choosing.js';
import { storedMistakes } from './mistakes.js';
import { dailyWords, note, ratingAfter, squaresOf, waitingPuzzle } from './results.js';
import { puzzlesScreen, sharer } from './screen.js';

/** @import { Setup } from '#engine' */
/** @import { AddOn, Choice, Ending, Given, MakeScreen, Request, Ride, Task } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Brief } from './results.js' */
/** @typedef {Given<typeof needs>} Parts */
/** @typedef {Pick<Brief, 'kind' | 'theme'>} Wish */

export { default as css } from './puzzles.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  ...GUIDE_NEEDS,
  ...SHOWING_NEEDS,
  'library',
  'tables',
  'redraw',
  'notify',
  'append',
  'linkBase',
]);

const collection = script(() => import('./collection.js'));

/** @type {(setup: Pick<Setup, 'brief'>) => Brief | undefined} Nothing for a puzzle that someone has made up. */
const ownBrief = ({ brief }) => (brief?.back === 'puzzles' ? /** @type {Brief} */ (brief) : undefined);

/** @type {(brief: Brief, t: Text) => string} */
const titleOf = ({ kind, id, rating }, t) => t(`${kind}.title`, { id, rating: rating ?? '' });

/** @type {(given: Parts, wish: Wish) => Promise<Pick<Brief, 'id' | 'text' | 'rating'> | undefined>} */
async function choose(given, { kind, theme }) {
  const { tables } = given;
  if (kind === 'mistake') {
    const mistakes = storedMistakes(given);
    const [id] = dueMistakes(mistakes);
    return id ? { id, text: mistakes[id].puzzle } : undefined;
  }
  const { default: puzzles } = await collection();
  if (kind === 'today') return { id: dayOf(), text: dailyPuzzle(puzzles, dayOf()).text };
  const waiting = puzzles.find(({ id }) => id === waitingPuzzle(tables));
  const { id, text, rating } = waiting ?? nextPuzzle(puzzles, tables.table('puzzles'), theme);
  tables.put('trying', 'rated', { id });
  return { id: `${id}`, text, rating };
}

/** @type {(given: Parts, brief: Brief, won: boolean) => () => Parameters<typeof verdictScreen>[2]} */
function verdictOf(given, brief, won) {
  const { t, tables } = given;
  const { kind, id, theme } = brief;
  if (kind === 'today') {
    const details = () => [h('p.squares', {}, squaresOf(tables, id)), h('p.about', {}, dailyWords(tables, id, t))];
    return () => ({ details: won ? details() : [], onward: [t('daily.copy'), sharer(given, id)] });
  }
  const next = leadsTo(given, 'puzzle', { kind, theme });
  /** @type {(detail: HTMLElement) => Parameters<typeof verdictScreen>[2]} */
  const withWaysOn = (detail) => ({
    details: [detail],
    onward: [t('rated.next'), next],
    others: [!won && button(t('puzzle.skip'), next)],
  });
  if (kind === 'mistake') return () => withWaysOn(h('p', {}, returnWords(tables.get('mistakes', id)?.due, t)));
  const { rating, change } = ratingAfter(tables, brief);
  const moved = () =>
    change !== 0 && h(change > 0 ? 'span.up' : 'span.down', {}, `${change > 0 ? '+' : '−'}${Math.abs(change)}`);
  return () => withWaysOn(h('p.rating', {}, h('span.about', {}, t('rated.rating')), ` ${rating} `, moved()));
}

/** @type {(due: number | undefined, t: Text) => string} When a mistake comes back. */
function returnWords(due, t) {
  if (!due) return t('mistake.learnt');
  const days = daysUntil(due);
  return t(['mistake.today', 'mistake.tomorrow'][days] ?? 'mistake.back', { n: days });
}

export const actions = {
  /** @type {(given: Parts) => Promise<Request>} */
  async puzzles(given) {
    const { default: puzzles } = await collection();
    return { screen: (signal) => puzzlesScreen(given, puzzles, signal) };
  },

  /** @type {(given: Parts, wish: Wish) => Promise<Request>} */
  async puzzle(given, wish) {
    const chosen = await choose(given, wish);
    if (!chosen) return { run: 'puzzles' };
    /** @type {Brief} */
    const brief = { back: 'puzzles', ...wish, ...chosen, since: Date.now() };
    return { start: { options: readPuzzle(brief.text).options, name: titleOf(brief, given.t), brief } };
  },

  /** @type {(given: Parts, choice: Choice, task: Task) => Promise<Request>} */
  async solution(given, choice, task) {
    const { t, notify } = given;
    const { options, name, brief } = choice;
    const { rotation } = given.settings.values;
    const own = ownBrief(choice);
    if (own) note(given.tables, own, 'helped');
    const answer = own
      ? undefined
      : await solveFromStart(Bot.until(task.signal), { rotation, ...options }, task.progress);
    const { tiles } = own ? readPuzzle(own.text) : (answer ?? {});
    if (!tiles) return void notify(t(whyUnsolved(answer)));
    const words = () => ({ title: t('puzzle.solution'), line: goalLabel(options, t) });
    return show(given, {
      puzzle: { options, tiles },
      name,
      brief,
      words,
      again: leadsTo(given, 'solution', choice),
    });
  },

  /** @type {(given: Parts, ending: Ending) => Request} */
  puzzleEnded(given, ending) {
    const { t } = given;
    const { setup, name, record } = ending;
    const [own, won] = [ownBrief(setup), record.status === 'won'];
    const verdict = own && verdictOf(given, own, won);
    const choice = { options: { ...ending.options, goal: setup.options.goal }, name, brief: setup.brief };
    /** @type {MakeScreen} */
    const screen = (signal) => {
      const { others = [], ...parts } = verdict?.() ?? {};
      const solution = !won && button(t('puzzle.solution'), leadsTo(given, 'solution', choice));
      return verdictScreen(given, ending, { ...parts, others: [solution, ...others] }, signal);
    };
    return { screen };
  },
};

/** @type {(given: Parts, ride: Ride) => AddOn} */
export function addOn(given, ride) {
  const { t, tables } = given;
  const own = ownBrief(ride.setup);
  if (!own) {
    const guide = new Guide(given, ride, { words: () => ({ note: ride.setup.caption }) });
    guide.check();
    return guide;
  }
  const mistake = own.kind === 'mistake' ? tables.get('mistakes', own.id) : undefined;
  const then = () =>
    mistake &&
    t('mistake.then', {
      day: new Date(mistake.date).toLocaleDateString(t.language, { month: 'long', day: 'numeric' }),
      what: t(`mistake.${mistake.reason}`),
    });
  return new Guide(given, ride, {
    tiles: readPuzzle(own.text).tiles,
    words: () => ({ title: titleOf(own, t), note: then() }),
    stepped: (step) => note(tables, own, step),
  });
}
