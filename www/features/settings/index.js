// The settings screen: look, handling and bindings.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'settings' | 'arrange'>} */
export default {
  load: () => import('./settings.jsx'),
  actions: {
    settings: { at: ['menu', 'ready', 'pause'], order: 2, address: 'settings', takes: () => true, icon: 'options' },
    arrange: {},
  },
};
