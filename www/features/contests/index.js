// Contests on a server: making one, playing in one, and running one.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'contests' | 'contest' | 'newContest' | 'task' | 'taskEnded'>} */
export default {
  load: () => import('./contests.jsx'),
  usesTables: true,
  actions: {
    contests: { at: ['compete'], order: 2, online: true, icon: '3333333303302222' },
    contest: {},
    newContest: {},
    task: {},
    taskEnded: {},
  },
  addOn: { wanted: ({ brief }) => brief?.back === 'contest' && Boolean(brief.task), result: 'taskEnded' },
};
