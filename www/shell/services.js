// The services that features and screens are given.

import { modes } from '#catalog';
import { describeFault, mayPass } from '../lib/faults/index.js';
import { newRun, optionsOf } from '../lib/games/index.js';
import { retryAfter } from '../lib/loading/index.js';
import { fieldsOf } from '../lib/values/index.js';

/** @import { Call, PhaseChanges, Services } from '../lib/contract/index.js' */
/** @import { Attributes } from './attributes.js' */
/** @import { ElementStorage } from './element-storage.js' */
/** @import { Features } from './features.js' */
/** @import { Flow } from './flow.js' */
/** @import { NoticeButton } from './notices.js' */
/** @import { View } from './view.js' */

/**
 * @typedef {object} ServiceParts
 * @property {Attributes} attributes
 * @property {Features} features
 * @property {Flow} flow
 * @property {ElementStorage} storage
 * @property {View} view
 */

/**
 * A failure becomes a notice, with a way to try again.
 * @type {(services: Pick<Services, 'warn'>, work: () => Promise<void>) => Promise<void>}
 */
export const attempt = (services, work) => work().catch((error) => services.warn(error, () => attempt(services, work)));

/** @type {(parts: ServiceParts, faults: Pick<Services, 'warn'>, locate: (call: Call) => void) => PhaseChanges} */
function phaseChanges({ attributes, features, flow, storage: { settings } }, faults, locate) {
  const { machine } = flow;
  return {
    home: () => flow.router.home(),
    back: () => flow.router.back(),
    enter: (door) => flow.router.enter(door),
    locate: (...call) => locate(call),
    start: (choice) => flow.start(choice),
    play(mode) {
      const options = attributes.withHosts(optionsOf(mode, settings.values));
      // The day's game has a place of its own on the front page, so the large button keeps its mode.
      settings.remember({ ...(!modes[mode].dated && { mode, lastCustom: null }), welcomed: true });
      flow.start({ options, run: newRun(options.opponent && settings.values.firstTo) });
    },
    restart: () => flow.restart(),
    continue: (id) => attempt(faults, () => flow.router.continue(id)),
    run: (...call) => attempt(faults, () => flow.router.run(call, machine.phase)),
    to: (...call) => attempt(faults, () => flow.router.run(call)),
    replace: (...call) => flow.router.run(call),
    has: (action) => features.has(action),
    hasMenu: attributes.hasMenu,
    hasBack: () => ('from' in machine.phase && Boolean(machine.phase.from)) || !attributes.hasReplay(),
  };
}

/** @type {(parts: ServiceParts) => Pick<Services, 'report' | 'warn' | 'wait'>} */
function faultServices({ flow, storage, view: { notices, appearance } }) {
  const [{ machine }, { t }] = [flow, appearance];
  /** @type {Services['report']} */
  const report = (error) => {
    const described = describeFault(error);
    machine.tell('error', described);
    return t.fault(described);
  };
  return {
    report,
    warn(error, retry) {
      const words = report(error);
      if (!retry || !mayPass(error)) return notices.say(words);
      /** @type {NoticeButton[]} */
      const buttons = [[t('retry'), () => retryAfter(error, retry)]];
      if (fieldsOf(error).mayNeedReload && !storage.library.hasUnsaved)
        buttons.push([t('reload'), () => location.reload()]);
      // What would be tried again belongs to this game, or else to this phase.
      notices.hold(words, buttons, flow.running?.signal ?? machine.signal);
    },
    wait(work) {
      const stop = new AbortController();
      machine.signal.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
      notices.busy(stop, false);
      return work.finally(() => stop.abort());
    },
  };
}

/**
 * The host can change the storage key, so these are looked up each time. They are a class's getters, since V8 keeps an
 * object literal's getters alive, and with them a removed element.
 */
class CurrentStorage {
  #storage;

  /** @param {ElementStorage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  get library() {
    return this.#storage.library;
  }

  get tables() {
    return this.#storage.library.tables;
  }
}

/** @type {(parts: ServiceParts, locate: (call: Call) => void) => Services} */
export function createServices(parts, locate) {
  const { attributes, features, flow, storage, view } = parts;
  const faults = faultServices(parts);
  const go = phaseChanges(parts, faults, locate);
  /** @type {Omit<Services, 'library' | 'tables'>} */
  const fixed = {
    ...view.services(),
    ...faults,
    go,
    settings: storage.settings,
    offers: (place, subject) => features.offers(place, subject, go.run),
    linkBase: attributes.linkBase,
    server: attributes.server,
    gameOn: () => flow.play?.game,
    announce: () => flow.machine.announce(),
  };
  return Object.assign(new CurrentStorage(storage), fixed);
}
