// What the app does when the host page calls one of the element's methods, or changes an attribute.

import { fault, mayPass } from '../lib/faults/index.js';
import { viewerOf } from './machine.js';
import { attempt } from './services.js';

/** @import { Actions, Services } from '../lib/contract/index.js' */
/** @import { Parked } from './flow.js' */
/** @import { ServiceParts } from './services.js' */

/** @typedef {ServiceParts & { life: AbortController, services: Services }} HostCallParts */

export class HostCalls {
  /** @type {Promise<void>} Only `focus`, `restyle`, `state` and `close` may be used before this resolves. */
  loaded = Promise.resolve();
  #parts;

  /** @param {HostCallParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {Promise<unknown>} downloads All that the first screen needs.
   * @param {() => void} remount Starts afresh, after a failure.
   */
  load(downloads, remount) {
    const { attributes, flow, life, storage, view } = this.#parts;
    const starting = new AbortController();
    view.notices.busy(starting, false);
    this.loaded = downloads
      .finally(() => starting.abort())
      .then(() => void (life.signal.aborted || storage.open(attributes.storageKey())));
    this.loaded.catch((error) => life.signal.aborted || flow.fail(error, mayPass(error) ? remount : undefined));
  }

  /** Starts the companions that are wanted. */
  startCompanions() {
    const { features, life, services } = this.#parts;
    attempt(services, () => features.startCompanions(life.signal));
  }

  /**
   * Shows what the element's attributes describe.
   * @param {Parked} [parked] The game that was on when the element was removed, which comes first.
   */
  configure(parked) {
    const { attributes, features, flow, services, storage, view } = this.#parts;
    if (storage.library.key !== attributes.storageKey()) {
      // The game that is on belongs under the old key.
      flow.machine.transition({ kind: 'loading' });
      storage.open(attributes.storageKey());
      view.appearance.update();
    }
    this.startCompanions();
    if (attributes.hasBadShareUrl()) services.warn(fault('invalid', 'share-url must be a web address'));
    /** @param {unknown} error */
    const fail = (error) => flow.fail(error, () => flow.router.home());
    const interrupted = attributes.hasMenu() && features.interrupted();
    if (interrupted) return flow.router.run(interrupted).catch(fail);
    return parked ? flow.router.continue(parked).catch(fail) : flow.router.home();
  }

  start() {
    const { attributes, flow, services } = this.#parts;
    if (attributes.hasMenu()) return services.go.play(services.settings.values.mode);
    return attributes.hasReplay() ? viewerOf(flow.machine.phase)?.restart() : flow.router.startAsked();
  }

  /** @param {Actions['read']} what */
  open(what) {
    const { flow, services } = this.#parts;
    const { machine } = flow;
    return attempt(services, () => {
      if (machine.phase.kind !== 'menu' || navigator.userActivation?.hasBeenActive)
        return flow.router.run(['read', what]);
      // The menu isn't shown while a visitor's link loads, since one key there would start a game and drop the link.
      machine.transition({ kind: 'loading' });
      const { phase } = machine;
      return flow.router.run(['read', what]).finally(() => machine.phase === phase && flow.router.home());
    });
  }

  pause() {
    this.#parts.flow.pause();
  }

  resume() {
    this.#parts.flow.resume(true);
  }

  focus() {
    this.#parts.view.overlay.focus();
  }

  restyle() {
    return this.#parts.view.appearance.update();
  }

  state() {
    return this.#parts.flow.machine.state;
  }

  /** @returns {Parked | undefined} The unfinished game, if there is one. */
  close() {
    const { flow, life, services, view } = this.#parts;
    const parked = flow.park();
    life.abort();
    flow.machine.stop();
    view.close();
    services.sound.context?.close();
    return parked;
  }
}
