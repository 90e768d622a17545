// Opens whatever a player brings: a replay, a challenge, a fumen, an export, or another program's files.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'open' | 'read'>} */
export default {
  load: () => import('./open.jsx'),
  actions: { open: { at: ['analyse'], address: 'open', icon: '0220222202208888' }, read: {} },
};
