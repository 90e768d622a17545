// Loads features when they are first wanted, and hands each the services that it names.

import { fault } from './fault.js';
import { script } from './fetching.js';
import { addLabels, addStrings } from './locales/index.js';

/** @import { Setup } from '#engine' */
/** @import { Play } from './play.js' */
/** @import { Action, Command, Feature, Place, FeatureModule, Request, Services, Task } from './types.js' */

/** @type {WeakMap<Feature, () => Promise<FeatureModule>>} */
const scripts = new WeakMap();

export class Features {
  /** @type {Map<string, Action & { feature: Feature }>} */
  #actions = new Map();
  /** @type {Set<Feature>} */
  #companions = new Set();

  /**
   * @param {Feature[]} list
   * @param {object} app
   * @param {() => Services} app.services
   * @param {() => Promise<{ css?: string }>} app.loadShared What every feature may count on.
   * @param {(css: string) => void} app.adopt
   */
  constructor(list, app) {
    this.list = list;
    this.app = app;
    for (const feature of list) {
      addLabels(feature);
      for (const [name, action] of Object.entries(feature.actions ?? {}))
        this.#actions.set(name, { ...action, feature });
    }
  }

  /** @param {string} action */
  has(action) {
    return this.#actions.has(action);
  }

  /** @param {Place} place The actions that have a button there, in order. */
  at(place) {
    const found = [...this.#actions].filter(
      ([, { at, online }]) => at?.includes(place) && (!online || this.app.services().server()),
    );
    return found.sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0));
  }

  /** @param {Feature} feature */
  async #load(feature) {
    const load = scripts.get(feature) ?? script(feature.load);
    scripts.set(feature, load);
    const [module, shared] = await Promise.all([load(), this.app.loadShared()]);
    addStrings(module.strings);
    for (const css of [shared.css, module.css]) if (css) this.app.adopt(css);
    const services = this.app.services();
    if (module.needs.includes('tables')) await services.tables.load();
    return { module, given: Object.fromEntries(module.needs.map((need) => [need, services[need]])) };
  }

  /** @param {string} action Fetched now, so that it won't wait on the network later. */
  preload(action) {
    const feature = this.#actions.get(action)?.feature;
    if (feature) this.#load(feature).catch(() => {});
  }

  /**
   * @param {string} action
   * @param {unknown} subject
   * @param {Task} task Once it has ended, the subject's game may have been freed, so nothing is run.
   * @returns {Promise<Request>}
   */
  async call(action, subject, task) {
    const feature = this.#actions.get(action)?.feature;
    if (!feature) throw fault('absent', `this copy of the game has no feature to ${action}`);
    const { module, given } = await this.#load(feature);
    return task.signal.aborted ? undefined : module.actions?.[action](given, subject, task);
  }

  /**
   * Starts the companions that the settings have come to ask for.
   * @param {Record<string, unknown>} settings
   * @param {AbortSignal} signal
   */
  async accompany(settings, signal) {
    for (const feature of this.list.filter(({ companion = '' }) => settings[companion])) {
      const { module, given } = await this.#load(feature);
      if (!this.#companions.has(feature) && !signal.aborted) module.companion?.(given, signal);
      this.#companions.add(feature);
    }
  }

  /** @param {Setup} setup The features that ride along with such a game. */
  #riders(setup) {
    return this.list.flatMap((feature) => (feature.addOn?.wanted(setup) ? [{ ...feature.addOn, feature }] : []));
  }

  /** @param {Setup} setup The action that shows how such a game ended. */
  resultOf(setup) {
    return this.#riders(setup).find(({ result }) => result)?.result ?? 'result';
  }

  /** @param {Setup} setup Whether one of them plays its other side. */
  opposes(setup) {
    return this.#riders(setup).some(({ opposes }) => opposes);
  }

  /**
   * @param {Setup} setup
   * @returns {Error | undefined} Why such a game can't be played here, if it can't.
   */
  refusal(setup) {
    if (!setup.options.opponent) return undefined;
    if (!this.opposes(setup)) return fault('absent', 'this copy of the game has no opponent');
    return setup.beyondBot ? fault('botRules', `the bot can't play a game with this ${setup.beyondBot}`) : undefined;
  }

  /**
   * @param {Setup} setup
   * @returns {Command[]} Those round such a game: its own, and its add-ons'.
   */
  commands(setup) {
    const added = this.#riders(setup).flatMap(({ commands = [], tools = [], usesBot }) =>
      commands.map((command) => ({
        command,
        tool: tools.includes(command),
        refused: usesBot && Boolean(setup.beyondBot),
      })),
    );
    const undoing = setup.rules.undo ? ['undo', 'redo'].map((command) => ({ command, tool: true })) : [];
    return [
      ...undoing,
      ...added,
      { command: 'pause', tool: true },
      ...(setup.brief?.live ? [] : [{ command: 'restart', tool: Boolean(setup.options.goal) }]),
    ];
  }

  /**
   * @param {Play} play
   * @returns {Promise<unknown> | undefined} Until its add-ons are aboard and ready; nothing if it has none.
   */
  equip(play) {
    const boarding = this.#riders(play.setup).map(async ({ feature }) => {
      const { module, given } = await this.#load(feature);
      if (play.riders.has(feature)) return;
      play.riders.add(feature);
      await play.add((ride) => module.addOn?.(given, ride) ?? {})?.ready;
    });
    return boarding.length ? Promise.all(boarding) : undefined;
  }
}
