// Personal bests, history, unfinished games, and moving all of them to another browser.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'records' | 'import' | 'export'>} */
export default { load: () => import('./records.jsx'), actions: { records: { at: ['menu'] }, import: {}, export: {} } };
