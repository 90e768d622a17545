// Puzzles: rated ones, the day's, the player's own mistakes, and any that a host or a link sets.

import { dayAt } from '#engine';
import { gatherMistakes, mistakesAt } from '../../lib/mistakes/index.js';

/** @import { Feature, Services, Suggestion } from '../../lib/contract/index.js' */

/** @type {(services: Services) => Suggestion[]} Once it is solved, this leads to its result and to more puzzles. */
function todaysPuzzle({ t, go, tables }) {
  const isDone = Boolean(tables.get('daily', dayAt(Date.now())));
  const [title, line] = [t('today.puzzle'), t(isDone ? 'puzzle.solved' : 'today.puzzle.about')];
  const run = () => (isDone ? go.run('puzzles') : go.run('puzzle', { kind: 'today' }));
  return [{ name: 'daily puzzle', icon: '0220002088208808', title, line, isDone, run }];
}

/** @type {(services: Services) => Suggestion[]} */
function dueMistakes({ t, go, tables }) {
  const { due } = mistakesAt(tables, Date.now());
  const [title, line] = [t('today.mistakes'), t('today.mistakes.due', { n: due })];
  const run = () => go.run('puzzle', { kind: 'mistake' });
  return due ? [{ name: 'due mistakes', icon: '0440004480888888', title, line, run }] : [];
}

/** @type {Feature<'puzzles' | 'puzzle' | 'puzzleEnded' | 'solution'>} */
export default {
  load: () => import('./puzzles.jsx'),
  usesTables: true,
  actions: {
    puzzles: { at: ['learn'], order: 1, icon: '0220002088208808', address: 'puzzles' },
    puzzle: {},
    puzzleEnded: {},
    solution: {},
  },
  suggests: {
    daily: todaysPuzzle,
    today: dueMistakes,
    learn: dueMistakes,
  },
  prepareSuggestions: gatherMistakes,
  addOn: {
    wanted: ({ puzzle, brief }) => Boolean(puzzle) && (!brief || brief.back === 'puzzles' || brief.back === 'editor'),
    commands: ['hint'],
    tools: ['hint'],
    result: 'puzzleEnded',
  },
};
