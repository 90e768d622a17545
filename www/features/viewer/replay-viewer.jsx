// A replay that plays on the stage, and can be paused, stepped and sought.

import { resolve } from '#engine';
import { positionToPlayOn } from '../../lib/games/index.js';
import { ViewerControls } from './controls.jsx';

/** @import { Options, Playback } from '#engine' */
/** @import { HostStatus, Recorded, Services, Viewer } from '../../lib/contract/index.js' */
/** @import { Others } from './others.js' */

/** A stall of the page is not skipped over. */
const LONGEST_FRAME_MS = 100;

/**
 * It dispatches `move` when its time changes, and `change` when it starts, stops or changes speed.
 * @implements {Viewer}
 */
export class ReplayViewer extends EventTarget {
  controls = <ViewerControls viewer={this} />;
  time = 0;
  speed = 1;
  isPlaying = false;
  #request = 0;
  /** The host hears of each change at once, and its listener may open something else. */
  #isClosed = false;
  #services;
  #playback;
  #locks;

  /**
   * @param {Services} services
   * @param {Playback} playback The replay, played through. It is freed by {@link close}.
   * @param {Pick<Recorded, 'replay' | 'name' | 'id'> & { others?: Others, time?: number }} facts
   */
  constructor(services, playback, { replay, name, id, others, time: from = 0 }) {
    super();
    this.#services = services;
    this.#playback = playback;
    this.#locks = playback.locks();
    this.replay = replay;
    this.name = name;
    this.id = id;
    this.others = others;
    this.duration = Math.max(playback.duration, others?.duration ?? 0);
    this.game = playback.game();
    this.setup = resolve(this.game.options);
    playback.seek(playback.duration);
    const { status, score, time } = this.game;
    this.ending = { status, score, time };
    this.time = from;
    playback.seek(from);
    others?.seek(from);
    // What came before is not to be shown as if it were happening.
    if (from) this.game.events();
  }

  /** @returns {HostStatus} */
  get status() {
    if (this.isPlaying) return 'playing';
    return this.game.status === 'playing' ? 'paused' : this.game.status;
  }

  /** @returns {Recorded} */
  get subject() {
    const { setup, game, replay, name, id } = this;
    return { setup, options: setup.options, game, replay, name, id };
  }

  /** The piece on show. There is none at either end, where it is the whole game that is on show. */
  get piece() {
    const piece = this.#playback.pieceAt(this.time);
    return piece > 0 && piece < this.#locks.length ? piece : undefined;
  }

  /** @returns {Options} The position to play on from. */
  position() {
    const position = positionToPlayOn({ playback: this.#playback, game: this.game }, this.time);
    this.#playback.seek(this.time);
    return position;
  }

  /** @param {() => unknown} leave It is called once the replay has paused, unless the host has closed it by then. */
  pauseFor(leave) {
    this.pause();
    if (!this.#isClosed) leave();
  }

  /** @param {boolean} isLive It is playing on, with effects and sound, and hasn't jumped. */
  #show(isLive) {
    this.#playback.seek(this.time);
    this.others?.seek(this.time);
    const events = this.game.events();
    this.#services.present(isLive ? events : undefined, this.speed <= 1);
    this.dispatchEvent(new Event('move'));
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
    this.#services.announce();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#changed();
  }

  /** @param {number} time */
  seek(time) {
    if (this.#isClosed) return;
    this.time = Math.min(Math.max(time, 0), this.duration);
    this.#show(false);
    this.#services.announce();
  }

  /** @param {number} way It goes to the next lock if this is positive, and otherwise to the one before. */
  step(way) {
    this.pause();
    const lock =
      way > 0 ? this.#locks.find((time) => time > this.time) : this.#locks.findLast((time) => time < this.time);
    this.seek(lock ?? way * Infinity);
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.resume();
  }

  resume() {
    if (this.isPlaying || this.#isClosed) return;
    if (this.time >= this.duration) this.seek(0);
    if (this.#isClosed) return;
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      this.time = Math.min(this.time + Math.min(now - last, LONGEST_FRAME_MS) * this.speed, this.duration);
      last = now;
      this.#request = requestAnimationFrame(frame);
      this.#show(true);
      if (this.time >= this.duration) this.pause();
    };
    this.isPlaying = true;
    this.#request = requestAnimationFrame(frame);
    this.#changed();
  }

  restart() {
    this.seek(0);
    this.resume();
  }

  pause() {
    if (!this.isPlaying) return;
    cancelAnimationFrame(this.#request);
    this.isPlaying = false;
    this.#show(false);
    this.#changed();
  }

  /** @type {Viewer['key']} */
  key(key, target) {
    const { go } = this.#services;
    if (key === 'Escape' && go.hasBack()) go.back();
    else if (target.matches('select')) return false;
    else if (key === 'ArrowLeft' || key === 'ArrowRight') this.step(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'Space' || key === 'Enter') this.toggle();
    else return false;
    return true;
  }

  close() {
    this.#isClosed = true;
    cancelAnimationFrame(this.#request);
    this.game.free();
    this.#playback.free();
    this.others?.close();
  }
}
