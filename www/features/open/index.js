// Opens whatever a player brings: a replay, a challenge, a fumen or an export.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./open.js'),
  labels: { open: 'Open' },
  translations: () => import('./labels.js'),
  actions: { open: { at: ['menu'], order: 1 }, read: {} },
};
