// How a game ended, in full.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'result'>} */
export default { load: () => import('./result.jsx'), actions: { result: {} } };
