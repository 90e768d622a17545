// Racing a replay.

import { briefOf } from '../../lib/games/index.js';
import { RaceOffer, RaceVerdict } from './cards.jsx';
import css from './ghost.css';
import { raceBeside } from './race.js';
import { ghostOf } from './rival.js';

/** @import { AddOn, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */
/** @import { Ghost } from './rival.js' */

/** @type {WeakMap<Services, Ghost>} Each element's latest ghost, which Back from its race leads to. */
const latest = new WeakMap();

/** @type {Handlers<'race' | 'raced'>} */
export const actions = {
  async race(services, what, task) {
    const replay = what?.replay ?? (await what?.source?.());
    const ghost = replay
      ? await ghostOf(replay, { isOwn: Boolean(what?.id), name: what?.name }, task)
      : latest.get(services);
    if (!ghost) return void services.go.home();
    latest.set(services, ghost);
    return { screen: <RaceOffer ghost={ghost} /> };
  },
  raced: (_, ending) => ({ screen: <RaceVerdict ending={ending} /> }),
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, handle) {
  services.adopt(css, handle.signal);
  return raceBeside(services, handle, briefOf(handle.setup, 'race').ghost);
}
