// The list of lessons, and the way through one: it is shown, then tried.

import { Game } from '#engine';
import { goalLabel } from '../../app/puzzle/goal.js';
import { GUIDE_NEEDS, Guide } from '../../app/puzzle/guide.js';
import { Plan, perform, readPuzzle } from '../../app/puzzle/plan.js';
import { SHOWING_NEEDS, show } from '../../app/puzzle/showing.js';
import { verdictScreen } from '../../app/puzzle/verdict.js';
import { thumbnail } from '../../app/ui/board.js';
import { leadsTo } from '../../app/ui/leading.js';
import { page, section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { firstStep, stepEnded, teacher } from './first-minute.js';
import { CHAPTERS, LESSONS } from './lessons.js';

/** @import { AddOn, Ending, Given, MakeScreen, Request, Ride, Screen } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @typedef {Given<typeof needs>} Parts */
/** @typedef {{ back: 'course', lesson: string, step?: number, unfiled?: true }} Brief `step` is of the first minute. */

export { default as css } from './course.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([...GUIDE_NEEDS, ...SHOWING_NEEDS, 'tables']);

const NAMES = Object.keys(LESSONS);

/** @type {(lesson: string, t: Text) => { title: string, line: string, note: string }} */
const wordsOf = (lesson, t) => ({
  title: `${NAMES.indexOf(lesson) + 1}/${NAMES.length} · ${t(`lesson.${lesson}`)}`,
  line: goalLabel(readPuzzle(LESSONS[lesson]).options, t),
  note: t(`lesson.${lesson}.how`),
});

/** @param {string} text A lesson's picture, with each piece of the solution in its own colour. */
function solvedBoard(text) {
  const { options, tiles } = readPuzzle(text);
  const game = new Game(options);
  const locks = [...perform(game, new Plan(tiles))].flatMap(({ events }) =>
    events.filter((each) => each.type === 'lock'),
  );
  game.free();
  return text.split(' ')[2].replace(/\d/g, (number) => locks[Number(number) - 1].piece);
}

/** @type {(given: Parts) => Screen} */
function courseScreen(given) {
  const { t, go } = given;
  const done = given.tables.table('lessons');
  /** @param {[string, string]} entry */
  const tile = ([lesson, text]) => {
    const picture = thumbnail(solvedBoard(text).split('/').slice(-6).join('/'), 6);
    const state = done[lesson] && h('span.unseen', {}, t('puzzle.solved'));
    const attributes = { name: lesson, onclick: leadsTo(given, 'lesson', lesson) };
    return h(
      'li',
      {},
      h(`button${done[lesson] ? '.done' : ''}`, attributes, picture, h('strong', {}, t(`lesson.${lesson}`)), state),
    );
  };
  const count = NAMES.filter((lesson) => done[lesson]).length;
  const next = NAMES.find((lesson) => !done[lesson]);
  const tally = t('course.count', { n: count, all: NAMES.length });
  const start = h(
    'div.section.onward',
    {},
    h('p', {}, tally),
    h('progress', { max: NAMES.length, value: count, 'aria-label': tally }),
    h(
      'div.row',
      {},
      next && button(t('course.next', { lesson: t(`lesson.${next}`) }), leadsTo(given, 'lesson', next), '.primary'),
      button(t('first.title'), () => go.run('firstMinute')),
    ),
  );
  const chapters = Object.entries(CHAPTERS).map(([chapter, lessons]) =>
    section(t(`chapter.${chapter}`), h('ul.shelved', {}, ...Object.entries(lessons).map(tile))),
  );
  return page(t, t('course'), go.back, start, ...chapters);
}

export const actions = {
  /** @type {(given: Parts) => Request} */
  course: (given) => ({ screen: () => courseScreen(given) }),

  /** @type {(given: Parts) => Request} */
  firstMinute: ({ t }) => ({ start: firstStep(0, t) }),

  /** @type {(given: Parts, lesson: string) => Request} */
  lesson(given, lesson) {
    const { t } = given;
    /** @type {Brief} */
    const brief = { back: 'course', lesson };
    const again = leadsTo(given, 'lesson', lesson);
    return show(given, {
      puzzle: readPuzzle(LESSONS[lesson]),
      name: t(`lesson.${lesson}`),
      brief,
      words: () => wordsOf(lesson, t),
      again,
    });
  },

  /** @type {(given: Parts, ending: Ending) => Request} */
  lessonEnded(given, ending) {
    const { t } = given;
    const { lesson, step } = /** @type {Brief} */ (ending.setup.brief);
    if (step !== undefined) return { screen: (signal) => stepEnded(given, ending, step, signal) };
    const won = ending.record.status === 'won';
    if (won) given.tables.put('lessons', lesson, {});
    const next = NAMES[NAMES.indexOf(lesson) + 1];
    /** @param {string} name */
    const open = (name) => leadsTo(given, 'lesson', name);
    /** @type {MakeScreen} */
    const screen = (signal) =>
      verdictScreen(
        given,
        ending,
        {
          title: t(won ? (next ? 'puzzle.solved' : 'course.finished') : 'course.notYet'),
          onward: next ? [t('course.next', { lesson: t(`lesson.${next}`) }), open(next)] : undefined,
          others: [!won && button(t('puzzle.showMe'), open(lesson))],
        },
        signal,
      );
    return { screen };
  },
};

/** @type {(given: Parts, ride: Ride) => AddOn} */
export function addOn(given, ride) {
  const { lesson, step } = /** @type {Brief} */ (ride.setup.brief);
  if (step !== undefined) return teacher(given, ride, step);
  return new Guide(given, ride, { tiles: readPuzzle(LESSONS[lesson]).tiles, words: () => wordsOf(lesson, given.t) });
}
