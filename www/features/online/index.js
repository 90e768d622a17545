// Rooms on a server: make one, send its link, play.

import { ownTicket } from './tickets.js';

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'online' | 'join' | 'arena' | 'roundEnded' | 'rejoin'>} */
export default {
  load: () => import('./online.jsx'),
  usesTables: true,
  actions: {
    online: { at: ['rivals'], order: 1, online: true, icon: '0110100110010110' },
    join: { at: ['rivals'], order: 2, online: true, icon: '0110000133010110' },
    arena: { at: ['compete'], order: 2, online: true, icon: '0300030013071177' },
    roundEnded: {},
    rejoin: { online: true, isInterrupted: (services) => Boolean(ownTicket(services)) },
  },
};
