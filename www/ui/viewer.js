// Watching a replay: the stage, with a player's controls under it.

import { continuation, keysDown, Playback } from '#engine';
import { ACTIONS } from '../input/bindings.js';
import { MODES } from '../modes.js';
import { button, h, icon, iconButton, select, setText } from './dom.js';
import { clock } from './format.js';
import { card } from './prompts.js';
import { reviewScreen, tryInZen } from './review.js';
import { copyPosition, shareButtons } from './share.js';

/** @import { Shell } from '../shell.js' */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A stall of the page is not skipped over. */
const LONGEST_FRAME_MS = 100;

export class Viewer {
  #time = 0;
  #speed = 1;
  #request = 0;
  #playing = false;
  #slider = /** @type {HTMLInputElement} */ (h('input', { type: 'range', value: 0 }));
  #clock = h('span');
  #toggle = h('button.tool');
  #keys = ACTIONS.map((action) => h('span', {}, icon(action)));

  /**
   * @param {Shell} shell
   * @param {Uint8Array} replay
   * @param {() => void} [back] Defaults to what the host has asked for, unless that is a replay.
   */
  constructor(shell, replay, back) {
    const { director } = shell;
    this.shell = shell;
    this.replay = replay;
    this.playback = new Playback(replay);
    this.game = this.playback.game();
    this.locks = this.playback.locks();
    this.back = back ?? (shell.host.getAttribute('replay') ? undefined : () => director.home());
  }

  /** @returns {string} */
  get status() {
    if (this.#playing) return 'playing';
    return this.game.status === 'playing' ? 'paused' : this.game.status;
  }

  open() {
    const { shell } = this;
    shell.show();
    this.relabel();
    shell.stage.attach(this.game);
    shell.stage.setState('watching');
    if (shell.focused) shell.focus();
    this.#show(false);
    shell.director.announce();
  }

  /** Builds the controls, in the present language. */
  relabel() {
    const { t, stage } = this.shell;
    Object.assign(this.#slider, { max: this.playback.duration, ariaLabel: t('viewer.seek') });
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#toggle.onclick = () => this.#switch();
    /** @param {number} speed */
    const setSpeed = (speed) => {
      this.#speed = speed;
    };
    const transport = [
      iconButton('left', t('viewer.previous'), () => this.#step(-1)),
      this.#toggle,
      iconButton('right', t('viewer.next'), () => this.#step(1)),
      select({ 'aria-label': t('viewer.speed') }, SPEEDS, this.#speed, (speed) => `${speed}×`, setSpeed),
    ];
    const ways = [button(t('viewer.more'), () => this.#more()), this.back && button(t('back'), this.back)];
    const keys = h('div.pressed', { role: 'img', 'aria-label': t('viewer.keys') }, ...this.#keys);
    stage.dock.replaceChildren(
      h('div.seek', {}, this.#slider, this.#clock),
      h('div.controls', {}, h('div.row', {}, ...transport), keys, h('div.row', {}, ...ways)),
    );
    this.#showToggle();
  }

  #more() {
    const { shell, game, replay } = this;
    const back = () => shell.show();
    const modern = !MODES[/** @type {keyof typeof MODES} */ (game.options.mode)].classic;
    this.pause();
    shell.show(() => {
      const { t } = shell;
      const study = [
        button(t('viewer.playOn'), () => tryInZen(shell, continuation(game))),
        button(t('review'), () => shell.show(reviewScreen(shell, replay, back))),
        button(t('share.fumen'), () => copyPosition(shell, game).catch((error) => shell.warn(error))),
      ];
      const buttons = [...(modern ? study : []), ...shareButtons(shell, replay, game.options)];
      return { node: card('', t('viewer.title'), ...buttons, button(t('back'), back, '.primary')), back };
    });
  }

  #showToggle() {
    const label = this.shell.t(this.#playing ? 'command.pause' : 'play');
    Object.assign(this.#toggle, { ariaLabel: label, title: label });
    this.#toggle.replaceChildren(icon(this.#playing ? 'pause' : 'play'));
  }

  /** @param {boolean} live Playing on, with effects and sound, rather than jumping. */
  #show(live) {
    const { game, playback, shell } = this;
    playback.seek(this.#time);
    const events = game.events();
    if (live) {
      shell.stage.update(events);
      shell.stage.hud.update(game, false);
      if (this.#speed <= 1) shell.sound.play(events);
    } else shell.stage.setState('watching');
    const down = keysDown(game);
    for (const [bit, key] of this.#keys.entries()) key.classList.toggle('down', Boolean((down >> bit) & 1));
    this.#slider.value = `${this.#time}`;
    this.#slider.ariaValueText = clock(game.time, 0);
    setText(this.#clock, clock(game.time));
  }

  /** @param {number} time */
  #seek(time) {
    this.#time = Math.min(Math.max(time, 0), this.playback.duration);
    this.#show(false);
    this.shell.director.announce();
  }

  /** @param {number} way To the next lock, or the one before. */
  #step(way) {
    this.pause();
    const { locks } = this;
    const lock = way > 0 ? locks.find((time) => time > this.#time) : locks.findLast((time) => time < this.#time);
    this.#seek(lock ?? way * Infinity);
  }

  #switch() {
    if (this.#playing) this.pause();
    else this.resume();
  }

  resume() {
    if (this.#playing) return;
    if (this.#time >= this.playback.duration) this.#seek(0);
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      this.#time = Math.min(this.#time + Math.min(now - last, LONGEST_FRAME_MS) * this.#speed, this.playback.duration);
      last = now;
      this.#request = requestAnimationFrame(frame);
      this.#show(true);
      if (this.#time >= this.playback.duration) this.pause();
    };
    this.#playing = true;
    this.#request = requestAnimationFrame(frame);
    this.#showToggle();
    this.shell.director.announce();
  }

  restart() {
    this.#seek(0);
    this.resume();
  }

  pause() {
    if (!this.#playing) return;
    cancelAnimationFrame(this.#request);
    this.#playing = false;
    this.#show(false);
    this.#showToggle();
    this.shell.director.announce();
  }

  /**
   * @param {string} key
   * @param {HTMLElement} target
   * @returns {boolean} Whether the key was the viewer's.
   */
  key(key, target) {
    if (key === 'Escape' && this.back) this.back();
    else if (target.matches('select')) return false;
    else if (key === 'ArrowLeft' || key === 'ArrowRight') this.#step(key === 'ArrowLeft' ? -1 : 1);
    else if ((key === 'Space' || key === 'Enter') && !target.matches('button')) this.#switch();
    else return false;
    return true;
  }

  close() {
    cancelAnimationFrame(this.#request);
    this.shell.stage.dock.replaceChildren();
    this.game.free();
    this.playback.free();
  }
}
