// Shows a phase: its game on the stage, and its screen over that. It is told the phase, and never changes it.

import { adopt, h } from '../core/dom.js';
import { keyName } from '../core/input/bindings.js';
import { placeButtons, touchPad } from '../core/input/buttons.js';
import { LOOKS } from '../core/paint/looks.js';
import { sky } from '../core/paint/sky.js';
import { Stage } from '../core/paint/stage.js';
import { Feedback } from '../lib/feedback/index.js';
import { isPosition } from '../lib/games/index.js';
import { controlsIn, legend, lessonOf, tips } from '../lib/keys/index.js';
import { lookOf, sceneOf } from '../lib/stage/index.js';
import { legendNode } from '../lib/ui/index.js';
import { Appearance } from './appearance.js';
import { baseOf, stagedGameOf, viewerOf } from './machine.js';
import { Notices } from './notices.js';
import { Layer, Overlay } from './overlay.jsx';
import css from './styles/first.css';

/** @import { VNode } from 'preact' */
/** @import { Scene, StageState } from '../core/paint/stage.js' */
/** @import { Sound } from '../core/sound.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { CloseReason, Services, StagedGame } from '../lib/contract/index.js' */
/** @import { SettingsStore } from '../lib/storage/index.js' */
/** @import { Features } from './features.js' */
/** @import { KeyLabels } from './key-labels.js' */
/** @import { Phase } from './machine.js' */

/**
 * @param {Phase} phase
 * @returns {StageState}
 */
function stageStateOf(phase) {
  const base = baseOf(phase);
  if (base.kind === 'countdown' || base.kind === 'playing') return 'running';
  if (base.kind === 'watching') return 'watching';
  // A position is there to be looked at, and a game with no ranking has nothing to gain by it.
  if (base.kind === 'ready') return isPosition(base.choice.options) ? 'still' : 'covered';
  return base.kind === 'ended' || (base.kind === 'paused' && !base.play.setup.rank) ? 'still' : 'covered';
}

export class View {
  root = h('div.root', { tabindex: -1, part: 'root' }, sky());
  /** @type {Phase} */
  #phase = { kind: 'loading' };
  #touch = matchMedia('(pointer: coarse)').matches;
  #parts;
  /** @type {Parameters<Services['beside']>[0]} */
  #rival = {};
  /** @type {Layer | undefined} A viewer's controls. */
  #dock;
  /** Counts the changes to what screens read from storage. */
  #revision = 0;
  #isStale = false;

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.host
   * @param {ShadowRoot} parts.shadow
   * @param {Sink} parts.sink The stage's buttons write to it.
   * @param {Sound} parts.sound
   * @param {Pick<SettingsStore, 'values' | 'remember'>} parts.settings
   * @param {Pick<Features, 'commands'>} parts.features
   * @param {KeyLabels} parts.keyLabels
   * @param {() => Services} parts.getServices
   * @param {AbortSignal} signal
   */
  constructor(parts, signal) {
    const { root } = this;
    const { host, shadow, sink, getServices } = parts;
    const settings = () => parts.settings.values;
    /** @type {Services['warn']} */
    const warn = (error, retry) => getServices().warn(error, retry);
    this.#parts = parts;
    this.appearance = new Appearance({ root, host, settings, warn, changed: () => this.#restyle() }, signal);
    this.stage = new Stage({ frame: root, sink, t: this.appearance.t }, signal);
    this.overlay = new Overlay(shadow, root, this.stage.node, () => this.#screenState);
    this.notices = new Notices(this.appearance.t, {
      root,
      room: () => (this.overlay.screen ? undefined : this.stage.roomBeside),
      refocus: () => this.overlay.focus(),
    });
    root.append(this.notices.node);
    root.dataset.touch = `${this.#touch}`;
    const { hasFocus } = this.overlay;
    adopt(shadow, css);
    shadow.replaceChildren(root);
    if (hasFocus) this.overlay.focus();
  }

  get #screenState() {
    return { services: this.#parts.getServices(), revision: this.#revision };
  }

  /** Has the screens read storage again, and show what they find. */
  refresh() {
    this.#revision++;
    this.rerender();
  }

  /** Brings the screens up to date, once the change that is under way is complete. */
  rerender() {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.overlay.rerender();
      this.#dock?.render({ ...this.#screenState, isShown: true });
    });
  }

  /** @param {boolean} touch */
  setTouch(touch) {
    if (touch === this.#touch) return;
    this.#touch = touch;
    this.root.dataset.touch = `${touch}`;
    this.explain();
  }

  /** Writes the controls out again. */
  explain() {
    this.stage.explain(this.#ownControls());
  }

  /** @param {string} command The player has used it, so its tip goes for good. */
  learn(command) {
    const { settings } = this.#parts;
    const lesson = lessonOf(command, this.#touch);
    if (settings.values.learned.includes(lesson)) return;
    settings.remember({ learned: [...settings.values.learned, lesson] });
    this.stage.showTips(this.#tips());
  }

  /** @param {Omit<StagedGame, 'close'>} staged */
  #sceneOf(staged) {
    const { t, skin, motion } = this.appearance;
    return sceneOf(staged, { t, settings: this.#parts.settings.values, skin, effects: motion });
  }

  /** The game that is on, if it is the player's to play. */
  get #ownGame() {
    return viewerOf(this.#phase) ? undefined : stagedGameOf(this.#phase);
  }

  #tips() {
    const staged = this.#ownGame;
    if (!staged || staged.live?.keys) return undefined;
    const { rules, options } = staged.setup;
    return legendNode(tips(controlsIn(this.#parts.getServices()), rules, options.goal));
  }

  /** @returns {Partial<Scene>} */
  #ownControls() {
    const staged = this.#ownGame;
    if (!staged) return {};
    const [{ rules }, commands] = [staged.setup, this.#parts.features.commands(staged)];
    const controls = controlsIn(this.#parts.getServices());
    const tools = commands
      .filter(({ tool }) => tool)
      .sort((a, b) => Number(b.command === 'pause') - Number(a.command === 'pause'))
      .map(({ command, refused }) => ({ command, refusal: refused ? controls.t('botRules') : undefined }));
    // Players who share a device have keys of their own, which their feature shows.
    if (staged.live?.keys) return { tools };
    const all = legendNode(
      legend(
        controls,
        rules,
        commands.map(({ command }) => command),
      ),
    );
    return {
      tools,
      legend: controls.touch ? undefined : all,
      tips: this.#tips(),
      description: rules.undo ? (all?.textContent ?? '') : undefined,
    };
  }

  /**
   * @param {Phase} phase
   * @param {CloseReason} reason Why the game that was on the stage has gone, if it has.
   * @param {VNode} [screen]
   */
  render(phase, reason, screen) {
    const { stage, overlay } = this;
    const changesGame = stagedGameOf(phase)?.game !== stage.game;
    // The end of a countdown changes nothing that is up.
    const goesOn = this.#phase.kind === 'countdown' && phase.kind === 'playing' && !changesGame;
    this.#phase = phase;
    if (goesOn) return;
    overlay.hide();
    if (reason === 'broken') stage.hide(true);
    if (changesGame) this.#changeGame();
    stage.setState(stageStateOf(phase));
    this.showScreen(phase, screen);
  }

  /** @type {(phase: Phase, screen?: VNode) => void} */
  showScreen(phase, screen) {
    this.overlay.show(phase, screen);
    this.notices.place();
  }

  #changeGame() {
    const { stage } = this;
    const { sound, settings } = this.#parts;
    const viewer = viewerOf(this.#phase);
    this.#rival = {};
    this.#dock?.close();
    for (const slot of Object.values(stage.slots)) slot.replaceChildren();
    this.#dock = viewer && new Layer(stage.dock, viewer.controls);
    // The first game brings the effects, so that the front page does none of their work.
    if (stagedGameOf(this.#phase))
      stage.feedback ??= new Feedback(stage, { sound, vibrates: () => this.#touch && settings.values.vibration });
    this.paint();
    this.#dock?.render({ ...this.#screenState, isShown: true });
  }

  /** Puts the phase's game on the stage, as the settings now have it. */
  paint() {
    const { stage, appearance } = this;
    const { settings, sink } = this.#parts;
    const staged = stagedGameOf(this.#phase);
    appearance.setLook(staged ? lookOf(staged.setup) : LOOKS.modern);
    if (!staged) return stage.hide();
    const hasButtons = settings.values.touch === 'buttons' && !viewerOf(this.#phase) && !staged.live?.keys;
    stage.pad.replaceChildren(...(hasButtons ? touchPad(staged.setup.rules, appearance.t, sink) : []));
    placeButtons(stage.pad, settings.values);
    stage.show({ ...this.#sceneOf(staged), ...this.#ownControls(), ...this.#rival });
  }

  #restyle() {
    this.paint();
    this.rerender();
  }

  close() {
    this.overlay.close();
    this.notices.clear();
    this.#parts.shadow.replaceChildren();
  }

  /** @returns {Omit<Services, 'go' | 'settings' | 'library' | 'tables' | 'offers' | 'warn' | 'report' | 'linkBase' | 'server' | 'announce' | 'gameOn' | 'wait'>} */
  services() {
    const { stage, overlay, appearance } = this;
    return {
      t: appearance.t,
      notify: (text) => this.notices.say(text),
      adopt: (sheet, signal) => adopt(this.#parts.shadow, sheet, signal),
      append: (node) => (overlay.screen?.node.firstElementChild ?? stage.dock).append(node),
      keyName: (binding) => keyName(binding, appearance.t, this.#parts.keyLabels.layout),
      isTouch: () => this.#touch,
      skin: () => appearance.skin,
      sceneOf: (staged) => this.#sceneOf(staged),
      advise(cells, keys) {
        stage.well.outline(cells);
        stage.hud.advice.replaceChildren(...keys);
      },
      slots: stage.slots,
      beside: (rival) => {
        this.#rival = rival;
        this.paint();
      },
      say: (text) => stage.say(text),
      sound: this.#parts.sound,
      sink: this.#parts.sink,
      motion: () => appearance.motion,
      surface: { root: this.root, stage: stage.node, controls: () => overlay.screen?.node ?? stage.dock },
      present(events, audible) {
        if (!events) return stage.setState('watching');
        stage.update(events, audible);
        if (stage.game) stage.hud.update(stage.game, false);
      },
    };
  }
}
