// Watching a replay.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'watch'>} */
export default {
  load: () => import('./viewer.jsx'),
  actions: { watch: { at: ['result'], address: 'replay', takes: 'record' } },
};
