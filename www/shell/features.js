// Loads features when they are first wanted, and runs their actions, add-ons and companions.

import { resolve } from '#engine';
import { fault } from '../lib/faults/index.js';
import { optionsOf } from '../lib/games/index.js';
import { script } from '../lib/loading/index.js';
import { keysOf } from '../lib/values/index.js';
import { addressOf, callAt } from './addresses.js';

/** @import { Mode } from '#engine' */
/** @import { ActionFacts, ActionName, Actions, AnyFeature, Brief, Call, Command, FeatureModule, GameSetup, NextStep, Offer, PhaseChanges, Place, Services, StagedGame, Suggestion, SuggestionPlace, Task } from '../lib/contract/index.js' */
/** @import { Play } from './play.js' */

/** @type {WeakMap<AnyFeature, () => Promise<FeatureModule>>} */
const scripts = new WeakMap();

export class Features {
  /** @type {Map<ActionName, ActionFacts & { feature: AnyFeature }>} */
  #actions = new Map();
  /** @type {Set<AnyFeature>} */
  #companions = new Set();
  #list;
  #getServices;
  #loadStrings;

  /**
   * @param {AnyFeature[]} list
   * @param {() => Services} getServices
   * @param {() => Promise<void>} loadStrings Fetches the features' strings.
   */
  constructor(list, getServices, loadStrings) {
    this.#list = list;
    this.#getServices = getServices;
    this.#loadStrings = loadStrings;
    for (const feature of list) {
      const { actions = {} } = feature;
      for (const name of keysOf(actions)) this.#actions.set(name, { ...actions[name], feature });
    }
  }

  /** @param {ActionName} action */
  has(action) {
    return this.#actions.has(action);
  }

  /** @type {(action: ActionName) => ActionFacts | undefined} */
  factsOf(action) {
    return this.#actions.get(action);
  }

  /** @param {Call} call */
  addressOf([name, subject]) {
    return addressOf(this.factsOf(name), subject);
  }

  /** @param {Brief} brief A feature's game has the address of the screen that set it. */
  addressOfGame(brief) {
    const call = this.#actions.get(brief.back)?.feature.callOf?.(brief);
    return this.addressOf(call ?? [brief.back]);
  }

  /** @param {Parameters<typeof callAt>[0]} address */
  callAt(address) {
    return callAt(address, [...this.#actions], this.#getServices().library);
  }

  /** @type {(place: SuggestionPlace) => Promise<Suggestion[]>} */
  async suggestions(place) {
    const services = this.#getServices();
    await services.tables.load();
    return (await Promise.all(this.#list.map(({ suggests }) => suggests?.[place]?.(services) ?? []))).flat();
  }

  /** @param {AbortSignal} signal The player didn't ask for this work, so they aren't told if it fails. */
  prepareSuggestions(signal) {
    for (const feature of this.#list) feature.prepareSuggestions?.(this.#getServices(), signal).catch(() => {});
  }

  /** The actions that this host can offer, in order. */
  get #offered() {
    const found = [...this.#actions].filter(([, { online }]) => !online || this.#getServices().server());
    return found.sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0));
  }

  /**
   * The actions that have a button in a place. The types of the features' own lists make sure that each takes the
   * place's subject.
   * @type {(place: Place, subject: unknown, run: PhaseChanges['run']) => Offer[]}
   */
  offers(place, subject, run) {
    const found = this.#offered.filter(([, { at }]) => at?.includes(place));
    return found.map(([name, facts]) => ({ ...facts, name, run: () => run(.../** @type {Call} */ ([name, subject])) }));
  }

  /** @returns {Call | undefined} The action that a reload has cut off, if there is one. */
  interrupted() {
    const [name] = this.#offered.find(([, { isInterrupted }]) => isInterrupted?.(this.#getServices())) ?? [];
    return name && /** @type {Call} */ ([name]);
  }

  /** @param {AnyFeature} feature */
  async #load(feature) {
    const load = scripts.get(feature) ?? script(feature.load);
    scripts.set(feature, load);
    const [module] = await Promise.all([load(), this.#loadStrings()]);
    if (feature.usesTables) await this.#getServices().tables.load();
    return module;
  }

  /** @param {ActionName} action It is fetched now, so that it won't wait on the network later. */
  preload(action) {
    const feature = this.#actions.get(action)?.feature;
    if (feature) this.#load(feature).catch(() => {});
  }

  /**
   * @template {ActionName} Name
   * @param {[name: Name, subject?: Actions[Name]]} call
   * @param {Task} task Once it has ended, the subject's game may have been freed, so nothing is run.
   * @returns {Promise<NextStep>}
   */
  async call([name, subject], task) {
    const feature = this.#actions.get(name)?.feature;
    if (!feature) throw fault('absent', `this copy of the game has no feature to ${name}`);
    const handler = (await this.#load(feature)).actions?.[name];
    return task.signal.aborted
      ? undefined
      : handler?.(this.#getServices(), /** @type {Actions[Name]} */ (subject), task);
  }

  /** @param {AbortSignal} signal Starts the companions that have come to be wanted. */
  async startCompanions(signal) {
    const services = this.#getServices();
    for (const feature of this.#list.filter(({ companion }) => companion?.(services))) {
      const module = await this.#load(feature);
      if (!this.#companions.has(feature) && !signal.aborted) module.companion?.(services, signal);
      this.#companions.add(feature);
    }
  }

  /** @param {GameSetup} setup The add-ons that such a game has. */
  #addOnsOf(setup) {
    const services = this.#getServices();
    return this.#list.flatMap((feature) =>
      feature.addOn?.wanted(setup, services) ? [{ ...feature.addOn, feature }] : [],
    );
  }

  /** @param {GameSetup} setup The seed that a feature has for such a game, if any has. */
  deal(setup) {
    return this.#list.flatMap(({ deal }) => deal?.(setup, this.#getServices()) ?? [])[0];
  }

  /** @param {Pick<StagedGame, 'setup' | 'live'>} game The action that shows how it ended. */
  resultOf({ setup, live }) {
    return live?.result ?? this.#addOnsOf(setup).find(({ result }) => result)?.result ?? 'result';
  }

  /** @param {GameSetup} setup Whether an add-on plays the other side of such a game. */
  opposes(setup) {
    return this.#addOnsOf(setup).some(({ opposes }) => opposes);
  }

  /**
   * @param {GameSetup} setup
   * @returns {Error | undefined} Why such a game can't be played here, if it can't.
   */
  refusal(setup) {
    if (!setup.options.opponent) return undefined;
    if (!this.opposes(setup)) return fault('absent', 'this copy of the game has no opponent');
    return setup.beyondBot ? fault('botRules', `the bot can't play a game with this ${setup.beyondBot}`) : undefined;
  }

  /** @param {Mode} mode */
  canPlay(mode) {
    return !this.refusal(resolve(optionsOf(mode)));
  }

  /**
   * @param {Pick<StagedGame, 'setup' | 'live'>} game
   * @returns {Command[]} The commands round a game: its own, and its add-ons'.
   */
  commands({ setup, live }) {
    const added = this.#addOnsOf(setup).flatMap(({ commands = [], tools = [], usesBot }) =>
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
      ...(live ? [] : [{ command: 'restart', tool: Boolean(setup.options.goal) }]),
    ];
  }

  /**
   * @param {Play} play
   * @returns {Promise<unknown> | undefined} It settles once the game's add-ons are ready. There is none if it has none.
   */
  equip(play) {
    const adding = this.#addOnsOf(play.setup).map(async ({ feature }) => {
      const module = await this.#load(feature);
      if (play.features.has(feature)) return;
      play.features.add(feature);
      await play.add((handle) => module.addOn?.(this.#getServices(), handle) ?? {})?.ready;
    });
    return adding.length ? Promise.all(adding) : undefined;
  }
}
