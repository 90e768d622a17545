// Boards on a server, and the way of each game to its board or its contest.

import { boardOf, dealSeed, serverItemsOf } from '../../lib/server-items/index.js';

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'boards'>} */
export default {
  load: () => import('./boards.jsx'),
  actions: { boards: { at: ['compete'], order: 1, online: true, icon: '0000030063046324', address: 'boards' } },
  deal: dealSeed,
  // The server is asked for nothing until the player has opened a board or a contest.
  companion(services) {
    const items = serverItemsOf(services);
    return Boolean(items?.get('keepsStock') || items?.resultNames.length);
  },
  addOn: {
    wanted: (setup, services) => Boolean(boardOf(setup) && (setup.brief || serverItemsOf(services)?.get('keepsStock'))),
  },
};
