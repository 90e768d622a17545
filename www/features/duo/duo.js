// Two players on one keyboard, or on two pads.

import { USUAL_TERMS } from '../../app/round/terms.js';
import { duelScreen } from './duel.js';
import { setupScreen } from './setup.js';

/** @import { Given, Request } from '../../app/types.js' */

export { default as css } from './duo.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'library',
  'tables',
  'settings',
  'sceneOf',
  'sound',
  'keyName',
  'warn',
  'redraw',
  'isTouch',
]);

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  duo: (given) => ({ screen: setupScreen(given, { ...USUAL_TERMS, rotation: given.settings.values.rotation }) }),
  /** @type {(given: Given<typeof needs>, chosen: Parameters<typeof duelScreen>[1]) => Request} */
  duel: (given, chosen) => ({ screen: duelScreen(given, chosen) }),
};
