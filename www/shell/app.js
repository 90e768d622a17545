// Builds the parts of one <fourfall-game> and joins them. Each part is given what it needs here, and uses nothing else.
//
// The `Machine` holds the phase, which says what is on: the menu, a game, a replay or a screen. The `Flow` changes the
// phase, and the `PhasePresenter` shows each new one in the `View`. `Controls` turn keys and taps into commands.
// `Features` loads a feature when it is first wanted, and the `Services` are all that a feature may use.

import { Sound } from '../core/sound.js';
import { attributesOf } from './attributes.js';
import { Controls, gameSink } from './controls.js';
import { watchDay } from './day.js';
import { takeDroppedFiles } from './dropping.js';
import { ElementStorage } from './element-storage.js';
import { Features } from './features.js';
import { Flow } from './flow.js';
import { HostCalls } from './host-calls.js';
import { KeyLabels } from './key-labels.js';
import { Machine } from './machine.js';
import { OwnPage } from './own-page.js';
import { PhasePresenter } from './presenter.js';
import { doorScreen } from './screens/of-phase.jsx';
import { createServices } from './services.js';
import { storageListeners } from './storage-listeners.js';
import { View } from './view.js';

/** @import { Sink } from '../core/types.js' */
/** @import { AnyFeature, Services } from '../lib/contract/index.js' */
/** @import { FourfallState } from '../types/fourfall.js' */

/** @typedef {{ host: HTMLElement & { state: FourfallState }, shadow: ShadowRoot, init: () => Promise<void>, remount: () => void }} Mounting */

/**
 * @param {Mounting} mounting
 * @param {AnyFeature[]} featureList
 * @returns {HostCalls} What the element calls when its host does something.
 */
export function createApp({ host, shadow, init, remount }, featureList) {
  // Aborting this removes every listener and timer, when the element leaves the document.
  const life = new AbortController();
  const { signal } = life;
  const attributes = attributesOf(host);
  const ownPage = new OwnPage(host);
  const keyLabels = new KeyLabels();
  /** @type {() => Services} Several parts are made before the services, which need those parts. */
  const getServices = () => services;

  const storage = new ElementStorage(attributes.storageKey(), signal);
  const { settings } = storage;
  const sound = new Sound(() => ownPage.volumes(settings.values));
  const features = new Features(featureList, getServices, () => view.appearance.translator.loadFeatures());
  /** @type {Sink} */
  const sink = gameSink(
    () => flow,
    (command) => view.learn(command),
  );
  /** @type {View} */
  const view = new View({ host, shadow, sink, sound, settings, features, keyLabels, getServices }, signal);
  /** @type {Machine} */
  const machine = new Machine({
    render: (phase, reason) => presenter.show(phase, reason),
    emit: (type, detail) =>
      host.dispatchEvent(new CustomEvent(`fourfall-${type}`, { detail, bubbles: true, composed: true })),
    idleState: () => host.state,
  });
  /** @type {Flow} */
  const flow = new Flow({
    machine,
    library: () => storage.library,
    settings,
    features,
    doorScreen: (door) => doorScreen(door, features),
    hasMenu: attributes.hasMenu,
    asked: attributes.asked,
    busy: (stop) => presenter.showBusy(stop),
    present: (play) => presenter.present(play),
    warn: (error, retry) => services.warn(error, retry),
    kept: () => services.notify(services.t('kept')),
  });
  const services = createServices({ attributes, features, flow, storage, view }, (call) => presenter.locate(call));
  const controls = new Controls({ features, flow, keyLabels, services, shadow, view }, signal);
  /** @type {PhasePresenter} */
  const presenter = new PhasePresenter({ controls, features, flow, ownPage, services, view });
  const calls = new HostCalls({ attributes, features, flow, life, services, storage, view });

  storage.tell(storageListeners({ calls, services, view }));
  watchDay(() => view.refresh(), signal);
  ownPage.onOffer(() => view.refresh(), signal);
  takeDroppedFiles(view.root, services, (bundle) => calls.open(bundle), signal);
  presenter.show(machine.phase, 'keep');
  calls.load(Promise.all([init(), keyLabels.load(), view.appearance.update()]), remount);
  return calls;
}
