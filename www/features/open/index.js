// Opens whatever a player brings: a replay, a challenge, a fumen, an export, or another program's files.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'open' | 'read'>} */
export default { load: () => import('./open.jsx'), actions: { open: { at: ['menu'], order: 1 }, read: {} } };
