// Personal bests, history, unfinished games, and moving all of them to another browser.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'records' | 'import' | 'export'>} */
export default {
  load: () => import('./records.jsx'),
  actions: {
    records: {
      at: ['menu'],
      address: 'records',
      icon: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4a3 4 0 0 0 3 5M17 6h3a3 4 0 0 1-3 5M12 15v5M8 20h8',
    },
    import: {},
    export: {},
  },
};
