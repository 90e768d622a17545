// Builds one element's parts and joins them. Each part is handed what it needs here, and reaches nothing else.

import { listener } from '../core/dom.js';
import { keyName } from '../core/input/bindings.js';
import { Sound } from '../core/sound.js';
import { attributesOf } from './attributes.js';
import { connectControls } from './controls.js';
import { describeFault } from './fault.js';
import { Features } from './features.js';
import { Flow } from './flow.js';
import { init } from './load.js';
import { Machine, viewerOf } from './machine.js';
import { optionsOf } from './modes.js';
import { watchPresence } from './presence.js';
import { presenter } from './scene.js';
import { screenOf, showResult } from './screens.js';
import { Library } from './storage/library.js';
import { SettingsStore } from './storage/settings.js';
import { actionButtons } from './ui/actions.js';
import { View } from './view.js';

/** @import { Sink } from '../core/types.js' */
/** @import { Mode } from '../types/engine.js' */
/** @import { Parked } from './flow.js' */
/** @import { Phase } from './machine.js' */
/** @import { Fate, Feature, Services } from './types.js' */
/** @typedef {{ host: HTMLElement, shadow: ShadowRoot }} Mounting */
/** @typedef {ReturnType<typeof createApp>} App */

/**
 * @param {Mounting} mounting
 * @param {Feature[]} featureList
 */
export function createApp({ host, shadow }, featureList) {
  const life = new AbortController();
  const { signal } = life;
  const attributes = attributesOf(host);
  /** @type {Map<string, string> | undefined} What each physical key types, where the browser tells. */
  let layout;
  let storageWarned = false;

  const storageFailed = () => {
    // It can be found before the language is known.
    if (!storageWarned)
      queueMicrotask(() =>
        loaded.then(
          () => overlay.notify(t('fault.storage')),
          () => {},
        ),
      );
    storageWarned = true;
  };
  const settings = new SettingsStore(attributes.storageKey(), storageFailed, () => appearance.update());
  const library = new Library(attributes.storageKey(), storageFailed);
  const sound = new Sound(() => settings.values.volume);
  const features = new Features(featureList, {
    services: () => services,
    loadShared: () => import('./shared.js'),
    adopt: (css) => view.adopt(css),
  });

  const running = () => (flow.play?.running ? flow.play : undefined);
  /** @type {Sink} */
  const sink = {
    press(source, command, stamp) {
      if (command === 'pause') flow.pause();
      else if (command === 'restart') flow.restart();
      else running()?.press(source, command, stamp);
    },
    release: (source, stamp) => running()?.session.release(source, stamp),
  };
  /** @type {View} */
  const view = new View(
    {
      host,
      shadow,
      sink,
      sound,
      settings: () => settings.values,
      commands: (setup) => features.commands(setup),
      keyName: (binding) => keyName(binding, t, layout),
    },
    signal,
  );
  const { root, stage, overlay, appearance } = view;
  const { t } = appearance;

  /** @type {Machine} */
  const machine = new Machine({
    render,
    emit: (type, detail) =>
      host.dispatchEvent(new CustomEvent(`fourfall-${type}`, { detail, bubbles: true, composed: true })),
    idleState: () => Object(host).state,
  });
  /** @type {Flow} */
  const flow = new Flow({
    machine,
    library,
    settings,
    features,
    hasMenu: attributes.hasMenu,
    asked: attributes.asked,
    warn: (error) => services.warn(error),
    present(play) {
      play.add(() => presenter(play, stage, sound, () => view.paint()));
      // Fetched in play, so that the result doesn't wait on the network.
      play.add(() => ({ follow: (events) => events.length && play.game.pieces === 1 && features.preload('result') }));
    },
  });
  /** @param {Mode} mode With the player's choices for it. */
  const menuOptions = (mode) => attributes.withHosts(optionsOf(mode, settings.values));

  /** @type {Services} */
  const services = {
    ...view.services(),
    settings,
    library,
    go: {
      home: () => flow.home(),
      back: () => flow.back(),
      start: (choice) => flow.start(choice),
      restart: () => flow.restart(),
      continue: (id) => flow.continue(id),
      run: (action, subject) => flow.run(action, subject, machine.phase).catch(services.warn),
      replace: (action, subject) => flow.run(action, subject),
      has: (action) => features.has(action),
      hasMenu: attributes.hasMenu,
      hasBack: () => ('from' in machine.phase && Boolean(machine.phase.from)) || !host.getAttribute('replay'),
    },
    buttons: (place, subject) => actionButtons(features.at(place), subject, services),
    warn: (error) => overlay.notify(services.report(error)),
    report(error) {
      const fault = describeFault(error);
      machine.tell('error', fault);
      return t.fault(fault);
    },
    linkBase: attributes.linkBase,
    announce: () => machine.announce(),
  };

  /**
   * @param {Phase} phase
   * @param {Fate} fate
   */
  function render(phase, fate) {
    const { go, buttons, warn } = services;
    const screen = screenOf(phase, {
      t,
      go,
      buttons,
      settings,
      library,
      features,
      optionsOf: menuOptions,
      controls: () => view.controls,
      resume: () => flow.resume(),
      finish: () => flow.finish(),
    });
    view.render(phase, fate, screen);
    if (phase.kind === 'ended') {
      const load = (/** @type {unknown} */ ending) => features.call('result', ending, machine.signal);
      showResult(phase.play, { t, go, warn, load, show: (make) => overlay.show(make) }, machine.signal);
    }
    // A direction that is held into a countdown starts charged.
    for (const [code, command] of phase.kind === 'countdown' ? keysDown : []) {
      if (command === 'left' || command === 'right') sink.press(code, command, performance.now());
    }
    lookAgain();
  }

  const viewer = () => viewerOf(machine.phase);
  const keysDown = connectControls(
    {
      shadow,
      root,
      stage,
      sink,
      running,
      viewer,
      settings: () => settings.values,
      screen: () => overlay.screen,
      hasCommand(command) {
        const play = machine.phase.kind === 'preparing' ? flow.play : running();
        return Boolean(play && features.commands(play.setup).some((each) => each.command === command));
      },
      leaveViewer: () => viewer() && services.go.hasBack() && flow.back(),
      isMashing: (stamp) => flow.isMashing(stamp),
      setTouch: (touch) => view.setTouch(touch),
      wakeSound: () => sound.wake(),
    },
    signal,
  );
  const unfocused = () => {
    keysDown.clear();
    if (!viewer()) flow.pause();
  };
  const lookAgain = watchPresence(root, { unfocused, unseen: () => flow.pause() }, signal);

  /** @param {unknown} what */
  const open = (what) => flow.run('read', what).catch(services.warn);
  /** @param {DragEvent} event */
  const takeFile = (event) => {
    if (!attributes.hasMenu() || !features.has('read') || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  };
  listener(signal)(root, 'dragover', takeFile);
  listener(signal)(root, 'drop', takeFile);

  render(machine.phase, 'keep');
  const keyLayout = Object(navigator)
    .keyboard?.getLayoutMap?.()
    .catch(() => {});
  /** @type {Promise<void>} */
  const loaded = Promise.all([keyLayout, init(), appearance.update()]).then(([found]) => {
    layout = found;
  });
  loaded.catch((error) => signal.aborted || flow.fail(error));

  return {
    /** Nothing below but `focus`, `restyle`, `state` and `close` is for use before this. */
    loaded,
    /** @param {Parked} [parked] Shown in place of what the attributes ask for. */
    configure(parked) {
      if (library.key !== attributes.storageKey()) {
        // The game that is on belongs under the old key.
        machine.transition({ kind: 'loading' });
        library.key = attributes.storageKey();
        settings.open(library.key);
        appearance.update();
      }
      return parked ? flow.unpark(parked) : flow.home();
    },
    start() {
      if (attributes.hasMenu()) return flow.start({ options: menuOptions(settings.values.mode) });
      return host.getAttribute('replay') ? viewer()?.restart() : flow.startAsked();
    },
    open,
    pause: () => flow.pause(),
    resume: () => flow.resume(),
    focus: () => overlay.focus(),
    restyle: () => appearance.update(),
    state: () => machine.state,
    /** @returns {Parked | undefined} The unfinished game, if there is one. */
    close() {
      const parked = flow.park();
      life.abort();
      machine.stop();
      overlay.close();
      sound.close();
      shadow.replaceChildren();
      return parked;
    },
  };
}
