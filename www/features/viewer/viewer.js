// Watching a replay: the stage, with a player's controls under it.

import { actions as keyActions } from '#catalog';
import { keysDown, practice, resolve } from '#engine';
import { canRace } from '../../app/round/ghosts.js';
import { practiceOf } from '../../app/share/practice.js';
import { readReplay } from '../../app/share/read.js';
import { playbackOf } from '../../app/storage/journals.js';
import { modeLabel, titleOf } from '../../app/titles.js';
import { card } from '../../app/ui/cards.js';
import { select } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { clock } from '../../core/clock.js';
import { h, icon, iconButton, setAttributes, setText } from '../../core/dom.js';
import { PICTURES } from '../../core/input/pictures.js';
import { Others } from './others.js';

/** @import { Playback } from '#engine' */
/** @import { Given, Request, Screen, Status, Subject, Task, Viewer } from '../../app/types.js' */
/** @typedef {Subject & { position: Subject['options'] }} Moment */

export { default as strings } from './strings.js';
export { default as css } from './viewer.css';
export const needs = /** @type {const} */ (['t', 'go', 'buttons', 'present', 'announce', 'beside', 'slots', 'skin']);

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A stall of the page is not skipped over. */
const LONGEST_FRAME_MS = 100;

/** @implements {Viewer} */
class ReplayViewer {
  #time = 0;
  #speed = 1;
  #request = 0;
  #playing = false;
  /** The host hears of each change at once, and its listener may open something else. */
  #closed = false;
  #slider = /** @type {HTMLInputElement} */ (h('input', { type: 'range', value: 0 }));
  #clock = h('span');
  #toggle = h('button.tool');
  #keys = keyActions.map((action) => h('span', {}, icon(PICTURES[action])));

  /**
   * @param {Given<typeof needs>} given
   * @param {Uint8Array} replay
   * @param {Playback} playback Of that replay, played through. Freed by {@link close}.
   * @param {Pick<Subject, 'name' | 'id'> & { others?: Others }} facts
   */
  constructor(given, replay, playback, { name, id, others }) {
    this.given = given;
    this.replay = replay;
    this.name = name;
    this.id = id;
    this.playback = playback;
    this.others = others;
    this.duration = Math.max(playback.duration, others?.duration ?? 0);
    this.game = this.playback.game();
    this.setup = resolve(this.game.options);
    this.locks = this.playback.locks();
    playback.seek(playback.duration);
    const { status, score, time } = this.game;
    this.ending = { status, score, time };
    playback.seek(0);
  }

  /** The game, and how it ends. */
  #caption() {
    const { t } = this.given;
    const { options, rank, custom } = this.setup;
    const { status, score, time } = this.ending;
    const winner =
      status === 'won' ? t('viewer.playerWins') : t('viewer.wins', { name: t(`opponent.${options.opponent}`) });
    const alone = options.goal
      ? `puzzle.${status === 'won' ? 'solved' : 'unsolved'}`
      : `viewer.${rank ? status : 'won'}`;
    const verdict = options.opponent && status !== 'playing' ? winner : t(alone);
    const figure = rank?.figure === 'time' || options.goal ? clock(time) : t.number(score);
    const title = this.name || custom ? titleOf(this, t) : modeLabel(options, t);
    const round = this.others?.words(t);
    const [heading, about] = round ? [round.name, [modeLabel(options, t), round.verdict]] : [title, [verdict, figure]];
    return h('p.caption', {}, h('strong', {}, heading), ' ', h('span.about', {}, about.join(' · ')));
  }

  /** Where the game stands. A lost one has no room left at its end, so it goes on from its last piece. */
  #position() {
    if (this.game.status === 'over') this.playback.seek(Math.max((this.locks.at(-1) ?? 0) - 1, 0));
    const position = practiceOf(practice(this.game));
    this.playback.seek(this.#time);
    return position;
  }

  /** @returns {Status} */
  get status() {
    if (this.#playing) return 'playing';
    return this.game.status === 'playing' ? 'paused' : this.game.status;
  }

  controls() {
    const { t, go } = this.given;
    setAttributes(this.#slider, { max: this.duration, 'aria-label': t('viewer.seek') });
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#toggle.onclick = () => this.#switch();
    /** @param {number} speed */
    const setSpeed = (speed) => {
      this.#speed = speed;
    };
    const transport = [
      iconButton(PICTURES.left, t('viewer.previous'), () => this.#step(-1)),
      this.#toggle,
      iconButton(PICTURES.right, t('viewer.next'), () => this.#step(1)),
      select({ 'aria-label': t('viewer.speed') }, SPEEDS, this.#speed, (speed) => `${speed}×`, setSpeed),
    ];
    const ways = [button(t('more'), () => this.#more()), go.hasBack() && button(t('back'), go.back)];
    const keys = h('div.pressed', { role: 'img', 'aria-label': t('viewer.keys') }, ...this.#keys);
    this.#showToggle();
    this.#showPlace();
    this.others?.show(this.given);
    return [
      this.#caption(),
      h('div.seek', {}, this.#slider, this.#clock),
      h('div.controls', {}, h('div.row', {}, ...transport), keys, h('div.row', {}, ...ways)),
    ];
  }

  #more() {
    const { setup, game, replay, name, id } = this;
    this.pause();
    if (this.#closed) return;
    this.given.go.run('replayMenu', {
      setup,
      options: setup.options,
      game,
      replay,
      name,
      id,
      position: this.#position(),
    });
  }

  #showToggle() {
    const label = this.given.t(this.#playing ? 'command.pause' : 'play');
    setAttributes(this.#toggle, { 'aria-label': label, title: label });
    this.#toggle.replaceChildren(icon(this.#playing ? 'pause' : 'play'));
  }

  /** @param {boolean} live Playing on, with effects and sound, rather than jumping. */
  #show(live) {
    this.playback.seek(this.#time);
    this.others?.seek(this.#time);
    const events = this.game.events();
    this.given.present(live ? events : undefined, this.#speed <= 1);
    this.#showPlace();
  }

  #showPlace() {
    const { game } = this;
    const down = keysDown(game);
    for (const [bit, key] of this.#keys.entries()) key.classList.toggle('down', Boolean((down >> bit) & 1));
    this.#slider.value = `${this.#time}`;
    this.#slider.setAttribute('aria-valuetext', clock(this.#time, 0));
    setText(this.#clock, clock(Math.floor(this.#time)));
  }

  /** @param {number} time */
  #seek(time) {
    if (this.#closed) return;
    this.#time = Math.min(Math.max(time, 0), this.duration);
    this.#show(false);
    this.given.announce();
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
    if (this.#playing || this.#closed) return;
    if (this.#time >= this.duration) this.#seek(0);
    if (this.#closed) return;
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      this.#time = Math.min(this.#time + Math.min(now - last, LONGEST_FRAME_MS) * this.#speed, this.duration);
      last = now;
      this.#request = requestAnimationFrame(frame);
      this.#show(true);
      if (this.#time >= this.duration) this.pause();
    };
    this.#playing = true;
    this.#request = requestAnimationFrame(frame);
    this.#showToggle();
    this.given.announce();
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
    this.given.announce();
  }

  /**
   * @param {string} key
   * @param {HTMLElement} target
   * @returns {boolean} Whether the key was the viewer's.
   */
  key(key, target) {
    if (key === 'Escape' && this.given.go.hasBack()) this.given.go.back();
    else if (target.matches('select')) return false;
    else if (key === 'ArrowLeft' || key === 'ArrowRight') this.#step(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'Space' || key === 'Enter') this.#switch();
    else return false;
    return true;
  }

  close() {
    this.#closed = true;
    cancelAnimationFrame(this.#request);
    this.game.free();
    this.playback.free();
    this.others?.close();
  }
}

/**
 * What else can be done with a replay.
 * @param {Given<typeof needs>} given
 * @param {Moment} subject
 * @returns {Screen}
 */
function replayMenu({ t, go, buttons }, subject) {
  const playOn = () => go.start({ options: subject.position });
  const ways = [
    !subject.setup.rules.classic && button(t('viewer.playOn'), playOn),
    go.has('race') && canRace(subject.setup) && button(t('race.ghost'), () => go.run('race', subject)),
    ...buttons('replay', subject),
    ...buttons('share', subject),
  ];
  return { node: card('', t('viewer.title'), ...ways, button(t('back'), go.back, '.primary')), back: go.back };
}

export const actions = {
  /**
   * @param {Given<typeof needs>} given
   * @param {{ replay?: Uint8Array, source?: string | (() => Promise<Uint8Array>), name?: string, id?: string, waits?: boolean }} what The bytes, or where they are.
   * @param {Task} task
   * @returns {Promise<Request>}
   */
  async watch(given, { replay, source = '', name, id, waits }, task) {
    const bytes = replay ?? (await (typeof source === 'string' ? readReplay(source) : source()));
    const playback = await playbackOf(bytes, task);
    const others = await Others.of(bytes, task).catch((error) => {
      playback.free();
      throw error;
    });
    return { viewer: new ReplayViewer(given, bytes, playback, { name, id, others }), playing: !waits };
  },
  /** @type {(given: Given<typeof needs>, subject: Moment) => Request} */
  replayMenu: (given, subject) => ({ screen: () => replayMenu(given, subject) }),
};
