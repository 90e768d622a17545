// Racing a replay, and sending one to be raced.

import { dareCard, offerCard, verdictCard } from './cards.js';
import { rideBeside } from './race.js';
import { ghostOf } from './rival.js';

/** @import { Setup } from '#engine' */
/** @import { AddOn, Ending, Given, Request, Ride, Subject, Task, Ways } from '../../app/types.js' */
/** @import { Ghost } from './rival.js' */

export { default as css } from './ghost.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'library',
  'tables',
  'buttons',
  'linkBase',
  'notify',
  'append',
  'beside',
  'slots',
]);

/** @type {WeakMap<Ways, Ghost>} Each element's latest, which Back from its race leads to. */
const latest = new WeakMap();

/** @type {(setup: Setup) => Ghost} */
const ghostIn = ({ brief }) => Object(brief).ghost;

export const actions = {
  /**
   * @param {Given<typeof needs>} given
   * @param {{ replay?: Uint8Array, source?: () => Promise<Uint8Array>, id?: string } | undefined} what With an id, it is the player's own.
   * @param {Task} task
   * @returns {Promise<Request>}
   */
  async race(given, what, task) {
    const replay = what?.replay ?? (await what?.source?.());
    const ghost = replay ? await ghostOf(replay, Boolean(what?.id), task) : latest.get(given.go);
    if (!ghost) return void given.go.home();
    latest.set(given.go, ghost);
    return { screen: () => offerCard(given, ghost) };
  },
  /** @type {(given: Given<typeof needs>, ending: Ending) => Request} */
  raced: (given, ending) => ({ screen: () => verdictCard(given, ending, ghostIn(ending.setup)) }),
  /** @type {(given: Given<typeof needs>, subject: Required<Subject>) => Request} */
  dare: (given, subject) => ({ screen: () => dareCard(given, subject) }),
};

/** @type {(given: Given<typeof needs>, ride: Ride) => AddOn} */
export const addOn = (given, ride) => rideBeside(given, ride, ghostIn(ride.setup));
