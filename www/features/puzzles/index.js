// Puzzles: rated ones, the day's, the player's own mistakes, and any that a host or a link sets.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'puzzles' | 'puzzle' | 'puzzleEnded' | 'solution'>} */
export default {
  load: () => import('./puzzles.jsx'),
  usesTables: true,
  actions: {
    puzzles: { at: ['learn'], order: 1, icon: '0220002088208808' },
    puzzle: {},
    puzzleEnded: {},
    solution: {},
  },
  addOn: {
    wanted: ({ puzzle, brief }) => Boolean(puzzle) && (!brief || brief.back === 'puzzles' || brief.back === 'editor'),
    commands: ['hint'],
    tools: ['hint'],
    result: 'puzzleEnded',
  },
};
