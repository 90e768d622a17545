// Builds one element's parts and joins them. Each part is handed what it needs here, and reaches nothing else.

import { h, listener } from '../core/dom.js';
import { keyName } from '../core/input/bindings.js';
import { LOOKS } from '../core/paint/looks.js';
import { Stage } from '../core/paint/stage.js';
import { Sound } from '../core/sound.js';
import { Appearance } from './appearance.js';
import { attributesOf } from './attributes.js';
import { connectControls } from './controls.js';
import { describeFault } from './fault.js';
import { Features } from './features.js';
import { Flow } from './flow.js';
import { init } from './load.js';
import { baseOf, exhibitOf, Machine } from './machine.js';
import { optionsOf } from './modes.js';
import { Overlay } from './overlay.js';
import { watchPresence } from './presence.js';
import { controlsOf, lookOf, presenter, sceneOf } from './scene.js';
import { screenOf, showResult } from './screens.js';
import { Library } from './storage/library.js';
import { SettingsStore } from './storage/settings.js';
import { Shelves } from './storage/shelves.js';
import css from './styles/first.css';
import { actionButtons } from './ui/actions.js';
import { adopt } from './ui/widgets.js';

/** @import { Setup } from '#engine' */
/** @import { StageState } from '../core/paint/stage.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { Mode } from '../types/engine.js' */
/** @import { Parked } from './flow.js' */
/** @import { Phase } from './machine.js' */
/** @import { Fate, Feature, Services } from './types.js' */
/** @typedef {{ host: HTMLElement, shadow: ShadowRoot }} Mounting */
/** @typedef {ReturnType<typeof createApp>} App */

/**
 * @param {Phase} phase
 * @returns {StageState}
 */
function stageStateOf(phase) {
  const base = baseOf(phase);
  if (base.kind === 'countdown' || base.kind === 'playing') return 'running';
  if (base.kind === 'watching') return 'watching';
  // A position is there to be looked at, and a game with no ranking has nothing to gain by it.
  if (base.kind === 'ready') return base.choice.options.board || base.choice.options.queue ? 'still' : 'covered';
  return base.kind === 'ended' || (base.kind === 'paused' && !base.play.setup.rank) ? 'still' : 'covered';
}

/**
 * @param {Mounting} mounting
 * @param {Feature[]} featureList
 */
export function createApp({ host, shadow }, featureList) {
  const life = new AbortController();
  const { signal } = life;
  const root = h('div.root', { tabindex: -1, part: 'root' });
  const attributes = attributesOf(host);
  /** @type {Map<string, string> | undefined} What each physical key types, where the browser tells. */
  let layout;
  let touch = matchMedia('(pointer: coarse)').matches;
  let storageWarned = false;

  // Storage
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
  const shelves = new Shelves(() => library.key);

  // Picture and sound
  const appearance = new Appearance({ root, host, settings: () => settings.values, changed: restyled }, signal);
  const { t } = appearance;
  const sound = new Sound(() => settings.values.volume);
  /** @type {Sink} */
  const sink = {
    press(source, command, stamp) {
      if (command === 'pause') flow.pause();
      else if (command === 'restart') flow.restart();
      else running()?.press(source, command, stamp);
    },
    release: (source, stamp) => running()?.session.release(source, stamp),
  };
  const stage = new Stage({ frame: root, sink, t }, signal);
  const overlay = new Overlay(shadow, root, stage.node);

  // Phases
  /** @type {Machine} */
  const machine = new Machine({
    render,
    emit: (type, detail) =>
      host.dispatchEvent(new CustomEvent(`fourfall-${type}`, { detail, bubbles: true, composed: true })),
    idleState: () => Object(host).state,
  });
  const features = new Features(
    featureList,
    () => services,
    (sheet) => adopt(shadow, sheet),
  );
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
      play.add(() => presenter(play, stage, sound, paint));
      play.add(() => ({ follow: (events) => play.game.pieces === 1 && events.length && features.preload('result') }));
    },
  });
  const running = () => (flow.play?.running ? flow.play : undefined);
  const viewer = () => {
    const base = baseOf(machine.phase);
    return base.kind === 'watching' ? base.viewer : undefined;
  };
  /** @param {Setup} setup The commands round a game that it takes. */
  const commandsOf = (setup) => [
    ...(setup.rules.undo ? ['undo', 'redo'] : []).map((command) => ({ command, tool: true, refused: false })),
    ...features.commands(setup),
    { command: 'pause', tool: true, refused: false },
    { command: 'restart', tool: false, refused: false },
  ];
  const controls = () => ({ t, settings: settings.values, touch, keyName: services.keyName });
  /** @param {Mode} mode With the player's choices for it. */
  const menuOptions = (mode) => attributes.withHosts(optionsOf(mode, settings.values));

  /** @type {Services} */
  const services = {
    t,
    settings,
    library,
    shelves,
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
      hasBack: () => Boolean(Object(machine.phase).from) || !host.getAttribute('replay'),
    },
    buttons: (place, subject) => actionButtons(features.at(place), subject, services),
    notify: (text) => overlay.notify(text),
    warn: (error) => overlay.notify(services.report(error)),
    report(error) {
      const fault = describeFault(error);
      machine.tell('error', fault);
      return t.fault(fault);
    },
    redraw: () => overlay.redraw(),
    append: (node) => (overlay.screen?.node.firstElementChild ?? stage.dock).append(node),
    linkBase: attributes.linkBase,
    keyName: (binding) => keyName(binding, t, layout),
    isTouch: () => touch,
    skin: () => appearance.skin,
    sceneOf: (exhibit) => sceneOf(exhibit, { ...controls(), skin: appearance.skin, calm: appearance.calm }),
    advise(cells, keys) {
      stage.well.outline(cells);
      stage.hud.advise(keys);
    },
    say: (text) => stage.say(text),
    beep: () => sound.beat(1),
    present(events, audible) {
      if (!events) return stage.setState('watching');
      stage.update(events);
      if (stage.game) stage.hud.update(stage.game, false);
      if (audible) sound.play(events);
    },
    announce: () => machine.announce(),
  };

  /** @param {Fate} [fate] Of the game that was on the stage. */
  function paint(fate) {
    const exhibit = exhibitOf(machine.phase);
    appearance.setLook(exhibit ? lookOf(exhibit.setup) : LOOKS.modern);
    if (!exhibit || fate === 'broken') stage.hide(fate === 'broken');
    if (!exhibit) return;
    const own = viewer() ? {} : controlsOf(exhibit.setup, commandsOf(exhibit.setup), controls());
    stage.show({ ...services.sceneOf(exhibit), ...own });
  }

  /** @param {boolean} words */
  function restyled(words) {
    paint();
    if (!words) return;
    stage.dock.replaceChildren(...(viewer()?.controls() ?? []));
    overlay.redraw();
  }

  /**
   * @param {Phase} phase
   * @param {Fate} fate
   */
  function render(phase, fate) {
    const changesGame = exhibitOf(phase)?.game !== stage.game;
    // The end of a countdown changes nothing that is up, and must not cost a frame.
    if (phase.kind === 'playing' && !changesGame && stage.node.dataset.state === 'running') return;
    overlay.holdFocus();
    if (changesGame) {
      stage.dock.replaceChildren(...(viewer()?.controls() ?? []));
      paint(fate);
    }
    stage.setState(stageStateOf(phase));
    const { go, buttons, warn } = services;
    const menu = { t, go, buttons, settings, library, optionsOf: menuOptions, controls, features };
    const commands = (/** @type {{ setup: Setup }} */ { setup }) => commandsOf(setup).map(({ command }) => command);
    overlay.show(
      screenOf(phase, {
        services: { t, go, buttons, library },
        menu,
        controls,
        commandsOf: commands,
        resume: () => flow.resume(),
        finish: () => flow.finish(),
      }),
    );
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

  // Devices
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
        return Boolean(play && commandsOf(play.setup).some((each) => each.command === command));
      },
      leaveViewer: () => viewer() && services.go.hasBack() && flow.back(),
      isMashing: (stamp) => flow.isMashing(stamp),
      used(byTouch = touch, audible = false) {
        if (audible) sound.wake();
        if (byTouch === touch) return;
        touch = byTouch;
        root.dataset.touch = `${touch}`;
        const setup = flow.play?.setup;
        if (setup) stage.explain(controlsOf(setup, commandsOf(setup), controls()));
      },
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
  const takesFiles = () => attributes.hasMenu() && features.has('read');
  listener(signal)(
    root,
    'dragover',
    (event) => takesFiles() && event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  listener(signal)(root, 'drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !takesFiles()) return;
    event.preventDefault();
    open(file);
  });

  const hadFocus = overlay.focused;
  root.dataset.touch = `${touch}`;
  adopt(shadow, css);
  shadow.replaceChildren(root);
  if (hadFocus) overlay.focus();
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
