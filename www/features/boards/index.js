// Boards on a server, and the way of each game to its board or its contest.

import { boardOf, dealSeed, lockerOf } from '../../lib/locker/index.js';

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'boards'>} */
export default {
  load: () => import('./boards.jsx'),
  actions: { boards: { at: ['compete'], order: 1, online: true, icon: '0000030063046324' } },
  deal: dealSeed,
  // The server is asked for nothing until the player has opened a board or a contest.
  companion(services) {
    const locker = lockerOf(services);
    return Boolean(locker?.get('hasOpened') || locker?.resultNames.length);
  },
  addOn: {
    wanted: (setup, services) => Boolean(boardOf(setup) && (setup.brief || lockerOf(services)?.get('hasOpened'))),
  },
};
