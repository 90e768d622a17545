// Decides what is on: the menu, a game that waits to start, a game, or a replay.

import { Game } from '#engine';
import { dailySeed, MODES, variantsOf } from '../modes.js';
import { menuScreen } from '../ui/menu.js';
import { pauseScreen, readyScreen } from '../ui/prompts.js';
import { Play } from './play.js';

/** @import { Shell } from '../shell.js' */
/** @import { Mode, Options } from '../types/engine.js' */
/** @import { Viewer } from '../ui/viewer.js' */
/** @import { Origin } from './play.js' */
/** @typedef {{ replay: Uint8Array, origin: Origin, state: object }} Parked */

/** Mashing keeps the result up for this long after the end, and after each press. */
const MASH_MS = 600;

export class Director {
  /** @type {Play | undefined} */
  play;
  /** @type {Viewer | undefined} */
  viewer;
  /** @type {Game | undefined} On show behind the start button. */
  #waiting;
  /** @type {Options | undefined} What the attributes ask for. */
  #configured;
  /** @type {Promise<unknown> | undefined} The attributes are still being read. */
  #reading;
  #announced = 'idle';
  /** Until then, game keys and taps are the tail of play, not choices. */
  #guardUntil = 0;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  /** @returns {Play | Viewer | undefined} */
  get active() {
    return this.viewer ?? this.play;
  }

  /** Whether the host has left the choice of game to the player. */
  get hasMenu() {
    return !['mode', 'board', 'queue', 'replay'].some((name) => this.#attribute(name));
  }

  /** @param {string} name */
  #attribute(name) {
    return this.shell.host.getAttribute(name)?.trim() || undefined;
  }

  state() {
    const game = this.active?.game ?? this.#waiting;
    if (!game) return undefined;
    const { score, lines, level, pieces } = game;
    const time = this.play?.running ? this.play.session.time : game.time;
    return { status: this.active?.status ?? 'idle', mode: game.options.mode, score, lines, level, pieces, time };
  }

  /** Tells the host, if the status has changed. */
  announce() {
    const status = this.active?.status ?? 'idle';
    if (status === this.#announced) return;
    this.#announced = status;
    this.shell.emit('status', Object(this.shell.host).state);
  }

  /** @param {'keep' | 'discard' | 'broken'} [fate] Of an unfinished game's save. */
  clear(fate = 'keep') {
    this.shell.stage.detach(fate === 'broken');
    this.viewer?.close();
    this.play?.close(fate);
    this.#waiting?.free();
    this.viewer = this.play = this.#waiting = undefined;
  }

  /** Shows what the attributes ask for. */
  async home() {
    const { shell } = this;
    this.clear();
    this.#configured = this.#reading = undefined;
    shell.show(this.hasMenu ? () => menuScreen(shell) : undefined);
    this.announce();
    if (this.hasMenu) return;
    const { turn } = shell;
    const [replay, board, queue] = ['replay', 'board', 'queue'].map((name) => this.#attribute(name));
    const mode = /** @type {Mode} */ (this.#attribute('mode')?.toLowerCase() ?? 'zen');
    /** @param {Options} [position] */
    const offer = (position) => {
      const typed = Object.entries({ board, queue }).filter(([, text]) => text && text !== fumen);
      this.#configured = { ...this.choice(mode), ...position, ...Object.fromEntries(typed) };
      this.offer(this.#configured);
    };
    const fumen = [board, queue].find((text) => text?.includes('@'));
    if (!replay && !fumen) return offer();
    const reading = shell
      .more()
      .then(async (more) => {
        const content = await (replay ? more.readReplay(replay) : more.readFumen(`${fumen}`));
        if (turn !== shell.turn) return;
        if (content instanceof Uint8Array) this.watch(new more.Viewer(shell, content));
        else offer(content);
      })
      .catch((error) => turn === shell.turn && shell.fail(error));
    this.#reading = reading;
    await reading;
    if (this.#reading === reading) this.#reading = undefined;
  }

  /**
   * A mode with the player's variant of it, and the host's seed and level.
   * @param {Mode} mode
   * @returns {Options}
   */
  choice(mode) {
    /** @type {Record<string, unknown>} */
    const options = { mode };
    for (const [option, setting] of variantsOf(mode)) options[option] = this.shell.settings[setting];
    // Text that isn't a number goes through as it is, for the engine to name.
    for (const name of mode === 'versus' || mode === 'marathon' ? ['seed', 'level'] : ['seed']) {
      const text = this.#attribute(name);
      const option = mode === 'versus' && name === 'level' ? 'opponent' : name;
      if (text) options[option] = Number.isNaN(Number(text)) ? text : Number(text);
    }
    return options;
  }

  /**
   * @param {Options} options
   * @returns {Game | undefined} Nothing if the options are refused, which is then on screen.
   */
  #create(options) {
    const { settings, store } = this.shell;
    const seed = options.mode === 'daily' ? dailySeed() : undefined;
    try {
      return new Game({ seed, rotation: settings.rotation, handling: store.handling, ...options });
    } catch (error) {
      this.shell.fail(error, this.hasMenu ? () => this.home() : undefined);
    }
  }

  /** @param {Options} options A game to show, with a button that starts it. */
  offer(options) {
    this.clear();
    this.#waiting = this.#create(options);
    if (!this.#waiting) return;
    this.shell.stage.attach(this.#waiting);
    this.shell.stage.setState(options.board || options.queue ? 'still' : 'covered');
    this.shell.show(() => readyScreen(this.shell, options));
    this.announce();
  }

  startConfigured() {
    if (this.#reading) this.#reading.then(() => queueMicrotask(() => this.startConfigured()));
    else if (this.hasMenu) this.start(this.choice(this.shell.settings.mode));
    else if (this.#configured) this.start(this.#configured);
    else this.viewer?.restart();
  }

  /**
   * @param {Options} options
   * @param {boolean} [again] It replaces an abandoned try, so it is quick and that try isn't kept.
   */
  async start(options, again = false) {
    const game = this.#create(options);
    if (!game) return;
    const chosen = options.seed !== undefined || options.queue || options.board || options.hold;
    // Zen has no end, so a restart must not cost the game.
    this.clear(again && this.play?.mode !== 'zen' ? 'discard' : 'keep');
    const play = this.#begin(game, {
      again: options,
      ranked: !chosen && Boolean(MODES[options.mode ?? 'marathon'].rank),
    });
    const started = { mode: play.mode, seed: game.options.seed, options: game.options };
    const equipped = this.#equip(play);
    if (play.mode === 'versus') await equipped;
    if (play !== this.play) return;
    if (play.interrupted) this.showPause();
    else play.resume(again ? 2 : 3);
    this.shell.emit('start', started);
  }

  restart() {
    if (this.play) this.start(this.play.origin.again, true);
  }

  /**
   * @param {Game} game
   * @param {Origin} origin
   */
  #begin(game, origin) {
    this.play = new Play(this.shell, game, origin);
    this.#guardUntil = 0;
    this.shell.stage.setState('covered');
    this.shell.show();
    return this.play;
  }

  /** @param {Play} play Gives it the helpers that its mode needs. */
  async #equip(play) {
    if (play.mode !== 'zen' && play.mode !== 'versus') return;
    try {
      const more = await this.shell.more();
      if (play !== this.play) return;
      if (play.mode === 'zen') play.zen = new more.Zen(play);
      else play.rival = new more.Rival(play);
      await play.rival?.ready;
    } catch (error) {
      if (play === this.play) this.crash(error);
    }
  }

  /**
   * @param {Game} game
   * @param {Origin} origin
   */
  async #reopen(game, origin) {
    this.clear();
    game.releaseAll(game.time);
    const play = this.#begin(game, origin);
    if (game.status !== 'playing') return play.finish();
    play.saver.write();
    this.showPause();
    await this.#equip(play);
  }

  /** @param {string} id A saved game, to open paused. */
  async continue(id) {
    const { shell } = this;
    const { turn } = shell;
    try {
      const { game, save } = await shell.library.restore(id);
      if (turn !== shell.turn) return game.free();
      await this.#reopen(game, { again: save.again, ranked: save.ranked, save: id });
    } catch (error) {
      await this.home();
      shell.warn(error);
    }
  }

  /** @returns {Parked | undefined} */
  park() {
    const { play } = this;
    const state = { ...this.state(), status: 'paused' };
    const unfinished = play && !play.record;
    const parked = unfinished && { replay: play.game.replay(), origin: { ...play.origin, save: play.saver.id }, state };
    this.clear();
    return parked || undefined;
  }

  /** @param {Parked} parked */
  unpark({ replay, origin }) {
    return this.#reopen(Game.fromReplay(replay), origin);
  }

  /** @param {Viewer} viewer Shown over a finished game, if there is one, or in place of anything else. */
  watch(viewer) {
    if (this.viewer || !this.play?.record) this.clear();
    this.viewer = viewer;
    viewer.open();
  }

  showPause() {
    const { play, shell } = this;
    if (!play || play.record) return;
    shell.stage.setState(MODES[play.mode].rank ? 'covered' : 'still');
    shell.show(() => pauseScreen(shell, play));
    this.announce();
  }

  /** @param {boolean} [fresh] The game has just ended. */
  showResult(fresh = false) {
    const { play, shell } = this;
    if (!play?.record) return;
    if (fresh) {
      this.#guardUntil = performance.now() + MASH_MS;
    } else {
      shell.stage.attach(play.game);
      this.viewer?.close();
      this.viewer = undefined;
      queueMicrotask(() => this.announce());
    }
    shell.stage.setState('still');
    shell.later(
      (more) => shell.show(() => more.resultScreen(shell, play)),
      (error) => shell.fail(error, () => this.restart()),
    );
  }

  /** @param {number} stamp Whether a press then is left over from the game that has just ended. */
  isMashing(stamp) {
    if (stamp >= this.#guardUntil) return false;
    this.#guardUntil = stamp + MASH_MS;
    return true;
  }

  /**
   * The engine or the bot broke down; the game's last save still stands.
   * @param {unknown} error
   * @param {'keep' | 'broken'} [fate]
   */
  crash(error, fate = 'keep') {
    const saved = this.play?.saver.savedAs;
    const again = this.play?.origin.again;
    this.clear(fate);
    const goOn = () => (saved ? this.continue(saved) : again && !this.hasMenu ? this.offer(again) : this.home());
    this.shell.fail(error, goOn);
    this.announce();
  }
}
