// The settings screen: look, handling and bindings.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./settings.js'),
  labels: { settings: 'Settings' },
  translations: () => import('./labels.js'),
  actions: { settings: { at: ['menu', 'ready', 'pause'], order: 2 }, arrange: {} },
};
