// Builds one element's parts and joins them. Each part is handed what it needs here, and reaches nothing else.

import { listener } from '../core/dom.js';
import { keyName } from '../core/input/bindings.js';
import { Sound } from '../core/sound.js';
import { attributesOf } from './attributes.js';
import { connectControls } from './controls.js';
import { watchDay } from './day.js';
import { describeFault, fault, mayPass } from './fault.js';
import { Features } from './features.js';
import { retryAfter, script } from './fetching.js';
import { Flow } from './flow.js';
import { KeyLabels } from './key-labels.js';
import { isStarted, wholeEngine } from './load.js';
import { depthOf, Machine, viewerOf } from './machine.js';
import { optionsOf } from './modes.js';
import { watchPresence } from './presence.js';
import { newRun } from './run.js';
import { presenter } from './scene.js';
import { screenOf, showResult } from './screens.js';
import { Keeper } from './storage/keeper.js';
import { actionButtons } from './ui/actions.js';
import { View } from './view.js';

/** @import { Sink } from '../core/types.js' */
/** @import { Mode } from '../types/engine.js' */
/** @import { Parked } from './flow.js' */
/** @import { Phase } from './machine.js' */
/** @import { Way } from './notices.js' */
/** @import { Fate, Feature, Services } from './types.js' */
/** @typedef {{ host: HTMLElement, shadow: ShadowRoot, init: () => Promise<void>, remount: () => void }} Mounting */
/** @typedef {ReturnType<typeof createApp>} App */

/** The stand-alone page leaves a function under this key of the element, to work the browser's Back button. */
const NAVIGATED = Symbol.for('fourfall.navigated');

/** The stand-alone page leaves one here, and sends an event of this name, when a new release has come. */
const UPDATE = 'fourfall.update';

/** The music's volume on the stand-alone page, until the player sets it. */
const USUAL_MUSIC = 50;

const shared = script(() => import('./shared.js'));

/**
 * @param {Mounting} mounting
 * @param {Feature[]} featureList
 */
export function createApp({ host, shadow, init, remount }, featureList) {
  const life = new AbortController();
  const { signal } = life;
  const attributes = attributesOf(host);
  const keyLabels = new KeyLabels();
  let seen = true;

  /** @param {() => void} tell Storage can be found wanting before the language is known. */
  const whenLoaded = (tell) => queueMicrotask(() => loaded.then(tell, () => {}));
  const refresh = () => overlay.screen?.refresh?.();
  watchDay(refresh, signal);
  host.addEventListener(UPDATE, refresh, { signal });
  const keeper = new Keeper(
    attributes.storageKey(),
    {
      failed: () => whenLoaded(() => notices.say(t('fault.storage'))),
      restyled(elsewhere) {
        accompany();
        appearance.update().then(() => elsewhere && overlay.screen?.showsSettings && overlay.redraw());
      },
      changed: refresh,
      moving(stop) {
        const progress = notices.busy(stop, false);
        return (share) => progress(share, t('moving'));
      },
      stuck: (error, retry) => services.warn(error, retry),
    },
    signal,
  );
  const { settings } = keeper;
  const sound = new Sound(() => {
    const { volume, music } = settings.values;
    const isOwnPage = NAVIGATED in host && window === top;
    return { effects: volume, music: music !== 'auto' ? music : isOwnPage && volume ? USUAL_MUSIC : 0 };
  });
  const features = new Features(featureList, {
    services: () => services,
    loadShared: async () => (await Promise.all([shared(), wholeEngine()]))[0],
    adopt: (css) => view.adopt(css),
  });

  const running = () => (flow.play?.running ? flow.play : undefined);
  /** @type {Sink} */
  const sink = {
    press(source, command, stamp) {
      if (command === 'pause') flow.pause();
      else if (command === 'restart') flow.restart();
      else running()?.press(source, command, stamp);
      if (!/^(pad|finger|switch)/.test(source)) view.learn(command);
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
      settings,
      commands: (setup) => features.commands(setup),
      keyName: (binding) => keyName(binding, t, keyLabels.layout),
      warn: (error, retry) => services.warn(error, retry),
    },
    signal,
  );
  const { root, stage, overlay, notices, appearance } = view;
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
    library: () => keeper.library,
    settings,
    features,
    busy(stop) {
      const cancellable = machine.phase.kind !== 'loading';
      if (cancellable) offerBack(() => stop.abort());
      stop.signal.addEventListener('abort', () => offerBack());
      return notices.busy(stop, cancellable);
    },
    hasMenu: attributes.hasMenu,
    asked: attributes.asked,
    warn: (error, retry) => services.warn(error, retry),
    kept: () => notices.say(t('kept')),
    present(play) {
      play.add(() => presenter(play, stage, sound, () => view.paint()));
      // Fetched in play, so that the result doesn't wait on the network.
      play.add(() => ({
        follow: (events) => events.length && play.game.pieces === 1 && features.preload(features.resultOf(play.setup)),
      }));
    },
  });
  /** @param {Mode} mode With the player's choices for it. */
  const playMode = (mode) => {
    const options = attributes.withHosts(optionsOf(mode, settings.values));
    settings.remember({ mode, lastCustom: null, welcomed: true });
    flow.start({ options, run: newRun(options.opponent && settings.values.firstTo) });
  };

  /** @param {() => Promise<void>} errand A failure becomes a notice, with a way to try again. */
  const attempt = (errand) => errand().catch((error) => services.warn(error, () => attempt(errand)));
  const accompany = () => attempt(() => features.accompany(settings.values, signal));

  /** @type {Services} */
  const services = {
    ...view.services(),
    settings,
    library: keeper.library,
    tables: keeper.library.tables,
    go: {
      home: () => flow.home(),
      back: () => flow.back(),
      start: (choice) => flow.start(choice),
      play: playMode,
      restart: () => flow.restart(),
      continue: (id) => attempt(() => flow.continue(id)),
      run: (action, subject) => attempt(() => flow.run(action, subject, machine.phase)),
      replace: (action, subject) => flow.run(action, subject),
      has: (action) => features.has(action),
      hasMenu: attributes.hasMenu,
      hasHome: isStarted,
      hasBack: () => ('from' in machine.phase && Boolean(machine.phase.from)) || !host.getAttribute('replay'),
    },
    buttons(place, subject) {
      for (const [name, { eager }] of features.at(place)) if (eager) features.preload(name);
      return actionButtons(features.at(place), subject, services);
    },
    warn(error, retry) {
      const words = services.report(error);
      // What it would try again belongs to this game, or else to this phase.
      const wanted = running()?.signal ?? machine.signal;
      if (!retry || !mayPass(error)) return notices.say(words);
      /** @type {Way[]} */
      const ways = [[t('retry'), () => retryAfter(error, retry)]];
      if (Object(error).mayNeedReload && !keeper.library.hasUnsaved) ways.push([t('reload'), () => location.reload()]);
      notices.hold(words, ways, wanted);
    },
    wait(work) {
      const stop = new AbortController();
      machine.signal.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
      notices.busy(stop, false);
      return work.finally(() => stop.abort());
    },
    report(error) {
      const described = describeFault(error);
      machine.tell('error', described);
      return t.fault(described);
    },
    linkBase: attributes.linkBase,
    server: attributes.server,
    gameOn: () => flow.play?.game,
    announce: () => machine.announce(),
  };

  /**
   * @param {Phase} phase
   * @param {Fate} fate
   */
  function render(phase, fate) {
    const { go, buttons, warn, library } = services;
    const screen = screenOf(phase, {
      t,
      go,
      buttons,
      settings,
      library,
      features,
      motion: services.motion,
      // A reload would lose what a full disk has kept in memory.
      update: () => (library.hasUnsaved ? undefined : Reflect.get(host, Symbol.for(UPDATE))),
      controls: () => view.controls,
      resume: () => flow.resume(),
      finish: () => flow.finish(),
    });
    view.render(phase, fate, screen);
    if (phase.kind === 'ended') {
      const action = features.resultOf(phase.play.setup);
      const load = (/** @type {unknown} */ ending) =>
        features.call(action, ending, { signal: machine.signal, progress() {} });
      showResult(
        phase.play,
        { t, go, warn, load: go.has(action) && load, show: (make) => [overlay.show(make), notices.place()] },
        machine.signal,
      );
    }
    // A direction that is held into a countdown starts charged.
    for (const [code, command] of phase.kind === 'countdown' && !phase.play.game.time ? keysDown : []) {
      if (command === 'left' || command === 'right') sink.press(code, command, performance.now());
    }
    lookAgain();
    offerBack();
  }

  /** @param {() => void} [cancel] Work under way is a step of its own, which Back calls off. */
  function offerBack(cancel) {
    Object(host)[NAVIGATED]?.(depthOf(machine.phase) + (cancel ? 1 : 0), cancel ?? back);
  }

  function back() {
    flow.back();
    // A live game goes on, so the step that Back took is offered again.
    if (running()) offerBack();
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
      phase: () => machine.phase,
      isSeen: () => seen,
      typed(event) {
        if (!keyLabels.learn(event, services.keyName)) return;
        view.explain();
        // Afterwards, since the key has yet to reach the screen. A feature's may be in the middle of something.
        setTimeout(() => machine.phase.kind === 'screen' || overlay.redraw());
      },
      hasCommand(command) {
        const play = running();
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
  /** @param {boolean} inSight */
  const scrolled = (inSight) => {
    seen = inSight;
    if (seen) return;
    flow.pause();
    // A button would take Space and Enter unseen.
    overlay.holdFocus();
  };
  const lookAgain = watchPresence(root, { unfocused, hidden: () => flow.pause(), scrolled }, signal);

  /** @param {unknown} what */
  const open = (what) =>
    attempt(() => {
      // A link that the visitor came by shows no menu first, where one key would lose it.
      if (machine.phase.kind !== 'menu' || navigator.userActivation?.hasBeenActive) return flow.run('read', what);
      machine.transition({ kind: 'loading' });
      const { phase } = machine;
      return flow.run('read', what).finally(() => machine.phase === phase && flow.home());
    });
  /** @param {DragEvent} event */
  const takeFile = (event) => {
    if (!attributes.hasMenu() || !features.has('read') || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  };
  listener(signal)(root, 'dragover', takeFile);
  listener(signal)(root, 'drop', takeFile);

  function openStorage() {
    keeper.open(attributes.storageKey());
    Object.assign(services, { library: keeper.library, tables: keeper.library.tables });
  }

  render(machine.phase, 'keep');
  const starting = new AbortController();
  notices.busy(starting, false);
  /** @type {Promise<void>} */
  const loaded = Promise.all([init(), keyLabels.load(), appearance.update()])
    .finally(() => starting.abort())
    .then(() => void (signal.aborted || openStorage()));
  loaded.catch((error) => signal.aborted || flow.fail(error, mayPass(error) ? remount : undefined));

  return {
    /** Nothing below but `focus`, `restyle`, `state` and `close` is for use before this. */
    loaded,
    /** @param {Parked} [parked] Shown in place of what the attributes ask for. */
    configure(parked) {
      if (keeper.library.key !== attributes.storageKey()) {
        // The game that is on belongs under the old key.
        machine.transition({ kind: 'loading' });
        openStorage();
        appearance.update();
      }
      accompany();
      if (host.hasAttribute('share-url') && !attributes.linkBase()) {
        services.warn(fault('invalid', 'share-url must be a web address'));
      }
      /** @param {unknown} error */
      const fail = (error) => flow.fail(error, () => flow.home());
      if (attributes.hasTicket()) return flow.run('rejoin').catch(fail);
      return parked ? flow.continue(parked).catch(fail) : flow.home();
    },
    start() {
      if (attributes.hasMenu()) return playMode(settings.values.mode);
      return host.getAttribute('replay') ? viewer()?.restart() : flow.startAsked();
    },
    open,
    pause: () => flow.pause(),
    resume: () => flow.resume(true),
    focus: () => overlay.focus(),
    restyle: () => appearance.update(),
    state: () => machine.state,
    /** @returns {Parked | undefined} The unfinished game, if there is one. */
    close() {
      const parked = flow.park();
      life.abort();
      machine.stop();
      overlay.close();
      notices.clear();
      sound.context?.close();
      shadow.replaceChildren();
      return parked;
    },
  };
}
