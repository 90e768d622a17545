// Puzzles: rated ones, the day's, the player's own mistakes, and any that a host or a link sets.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./puzzles.js'),
  labels: { puzzles: 'Puzzles', 'about.puzzles': 'Daily, and rated.' },
  translations: () => import('./labels.js'),
  actions: {
    puzzles: { at: ['learn'], order: 1, icon: '0220002088208808' },
    puzzle: {},
    puzzleEnded: {},
    solution: {},
  },
  addOn: {
    wanted: ({ options, brief }) =>
      Boolean(options.goal) && (!brief || brief.back === 'puzzles' || 'isMadeUp' in brief),
    commands: ['hint'],
    tools: ['hint'],
    result: 'puzzleEnded',
  },
};
