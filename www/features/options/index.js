// A mode's choices: its level, its length or its opponent.

import { modes } from '#catalog';
import { isKeyOf } from '../../lib/values/index.js';

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'options'>} */
export default {
  load: () => import('./options.jsx'),
  actions: { options: { address: 'options', takes: (mode) => isKeyOf(modes, mode) && modes[mode].choices.length > 0 } },
};
