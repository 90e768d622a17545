// A player on the server: their rating and matches, and for oneself the name, the devices and the data.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'profile'>} */
export default { load: () => import('./profile.jsx'), actions: { profile: { address: 'player', takes: () => true } } };
