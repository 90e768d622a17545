// Watching a replay.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./viewer.js'),
  labels: { watch: 'Watch replay' },
  translations: () => import('./labels.js'),
  actions: { watch: { at: ['result'] }, replayMenu: {} },
};
