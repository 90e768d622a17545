// Watching a replay.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./viewer.js'),
  actions: { watch: { at: ['result'] }, replayMenu: {} },
};
