// Two players on one device.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'duo' | 'duelEnded'>} */
export default {
  load: () => import('./duo.jsx'),
  usesTables: true,
  actions: { duo: { at: ['rivals'], address: 'two-players', icon: '0000200722772007' }, duelEnded: {} },
};
