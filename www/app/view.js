// Shows a phase: its game on the stage, and its screen over that. It is told the phase, and never changes it.

import { h } from '../core/dom.js';
import { LOOKS } from '../core/paint/looks.js';
import { sky } from '../core/paint/sky.js';
import { Stage } from '../core/paint/stage.js';
import { Appearance } from './appearance.js';
import { script } from './fetching.js';
import { baseOf, exhibitOf, viewerOf } from './machine.js';
import { isPosition } from './modes.js';
import { Notices } from './notices.js';
import { Overlay } from './overlay.js';
import { controlsOf, lookOf, sceneOf } from './scene.js';
import css from './styles/first.css';
import { lessonOf } from './ui/legend.js';
import { adopt } from './ui/widgets.js';

/** @import { Setup } from '#engine' */
/** @import { StageState } from '../core/paint/stage.js' */
/** @import { Sound } from '../core/sound.js' */
/** @import { Sink } from '../core/types.js' */
/** @import { Phase } from './machine.js' */
/** @import { SettingsStore } from './storage/settings.js' */
/** @import { Command, Exhibit, Fate, MakeScreen, Services } from './types.js' */

/** Feedback is fetched this long after the first piece appears, which is before anyone has placed it. */
const FEEDBACK_MS = 100;

const feedback = script(() => import('./feedback/feedback.js'));
const touchButtons = script(() => import('../core/input/buttons.js'));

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

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.host
   * @param {ShadowRoot} parts.shadow
   * @param {Sink} parts.sink For the stage's buttons.
   * @param {Sound} parts.sound
   * @param {Pick<SettingsStore, 'values' | 'remember'>} parts.settings
   * @param {(setup: Setup) => Command[]} parts.commands
   * @param {(binding: string) => string} parts.keyName
   * @param {Services['warn']} parts.warn
   * @param {AbortSignal} signal
   */
  constructor(parts, signal) {
    const { root } = this;
    const { host, shadow, sink, warn } = parts;
    const settings = () => parts.settings.values;
    this.#parts = parts;
    this.appearance = new Appearance({ root, host, settings, warn, changed: (words) => this.#restyle(words) }, signal);
    this.stage = new Stage({ frame: root, sink, t: this.appearance.t }, signal);
    this.overlay = new Overlay(shadow, root, this.stage.node);
    this.notices = new Notices(this.appearance.t, {
      root,
      room: () => (this.overlay.screen ? undefined : this.stage.roomBeside),
      refocus: () => this.overlay.focus(),
    });
    root.append(this.notices.node);
    root.dataset.touch = `${this.#touch}`;
    const { focused } = this.overlay;
    this.adopt(css);
    shadow.replaceChildren(root);
    if (focused) this.overlay.focus();
  }

  /** @param {string} sheet */
  adopt(sheet) {
    adopt(this.#parts.shadow, sheet);
  }

  /** What a legend needs. */
  get controls() {
    return {
      t: this.appearance.t,
      settings: this.#parts.settings.values,
      touch: this.#touch,
      keyName: this.#parts.keyName,
    };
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
    this.explain();
  }

  /** @param {Omit<Exhibit, 'close'>} exhibit */
  #sceneOf(exhibit) {
    return sceneOf(exhibit, { ...this.controls, skin: this.appearance.skin, effects: this.appearance.motion });
  }

  /** Those of the game that is on, if it is the player's to play. */
  #ownControls() {
    const setup = viewerOf(this.#phase) ? undefined : exhibitOf(this.#phase)?.setup;
    return setup ? controlsOf(setup, this.#parts.commands(setup), this.controls) : {};
  }

  /**
   * @param {Phase} phase
   * @param {Fate} fate Of the game that was on the stage.
   * @param {MakeScreen} [screen]
   */
  render(phase, fate, screen) {
    const { stage, overlay } = this;
    const changesGame = exhibitOf(phase)?.game !== stage.game;
    // The end of a countdown changes nothing that is up.
    const goesOn = this.#phase.kind === 'countdown' && phase.kind === 'playing' && !changesGame;
    this.#phase = phase;
    if (phase.kind === 'playing' || phase.kind === 'watching') setTimeout(() => this.#loadFeedback(), FEEDBACK_MS);
    if (goesOn) return;
    overlay.holdFocus();
    if (fate === 'broken') stage.hide(true);
    if (changesGame) {
      this.#rival = {};
      for (const slot of Object.values(stage.slots)) slot.replaceChildren();
      this.#fillDock();
      this.paint();
    }
    stage.setState(stageStateOf(phase));
    overlay.show(screen);
    this.notices.place();
  }

  /** Puts the phase's game on the stage, as the settings now have it. */
  paint() {
    const { stage, appearance } = this;
    const exhibit = exhibitOf(this.#phase);
    appearance.setLook(exhibit ? lookOf(exhibit.setup) : LOOKS.modern);
    if (!exhibit) return stage.hide();
    stage.show({ ...this.#sceneOf(exhibit), ...this.#ownControls(), ...this.#rival });
    if (viewerOf(this.#phase) || this.#parts.settings.values.touch !== 'buttons') return stage.pad.replaceChildren();
    touchButtons().then(
      ({ touchPad, placeButtons, css }) => {
        this.adopt(css);
        if (exhibit !== exhibitOf(this.#phase)) return;
        stage.pad.replaceChildren(...touchPad(exhibit.setup.rules, appearance.t, this.#parts.sink));
        placeButtons(stage.pad, this.#parts.settings.values);
      },
      (error) => this.#parts.warn(error, () => this.paint()),
    );
  }

  #fillDock() {
    this.stage.dock.replaceChildren(...(viewerOf(this.#phase)?.controls() ?? []));
  }

  /** A game can do without, so a failure waits for the next try. */
  async #loadFeedback() {
    const loaded = await feedback().catch(() => {});
    if (!loaded || this.stage.feedback) return;
    const { sound, settings } = this.#parts;
    this.adopt(loaded.css);
    this.stage.feedback = new loaded.Feedback(this.stage, {
      sound,
      vibrates: () => this.#touch && settings.values.vibration,
    });
    this.stage.feedback.reset(stageStateOf(this.#phase));
  }

  /** @param {boolean} words The language has changed. */
  #restyle(words) {
    this.paint();
    if (!words) return;
    this.#fillDock();
    this.overlay.redraw();
  }

  /** @returns {Omit<Services, 'go' | 'settings' | 'library' | 'tables' | 'buttons' | 'warn' | 'report' | 'linkBase' | 'server' | 'announce' | 'gameOn' | 'wait'>} */
  services() {
    const { stage, overlay, appearance } = this;
    return {
      t: appearance.t,
      notify: (text) => this.notices.say(text),
      redraw: () => overlay.redraw(),
      append: (node) => (overlay.screen?.node.firstElementChild ?? stage.dock).append(node),
      keyName: this.#parts.keyName,
      isTouch: () => this.#touch,
      skin: () => appearance.skin,
      sceneOf: (exhibit) => this.#sceneOf(exhibit),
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
      surface: { root: this.root, controls: () => overlay.screen?.node ?? stage.dock },
      present(events, audible) {
        if (!events) return stage.setState('watching');
        stage.update(events, audible);
        if (stage.game) stage.hud.update(stage.game, false);
      },
    };
  }
}
