// Brings in the games and the settings of other programs.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'bring' | 'openBrought' | 'keepBrought'>} */
export default { load: () => import('./bring.jsx'), actions: { bring: {}, openBrought: {}, keepBrought: {} } };
