// A mode's choices: its level, its length or its opponent.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'options'>} */
export default { load: () => import('./options.jsx'), actions: { options: {} } };
