// A game to try something on, inside a screen. It runs only while it has the focus, and nothing of it is kept.

import { actions } from '#catalog';
import { adapt, Game, nextDue } from '#engine';
import { listener } from '../../core/dom.js';
import { listenToKeys } from '../../core/input/keyboard.js';
import { Session } from '../../core/session.js';
import { isOneOf } from '../values/index.js';

/** @import { Options } from '#engine' */
/** @import { Sink } from '../../core/types.js' */
/** @import { Services } from '../contract/index.js' */

export class Sandbox {
  /** @type {Options} */
  #options = {};
  /** @type {Session | undefined} */
  #session;

  /**
   * @param {Pick<Services, 'settings' | 'warn'>} services
   * @param {object} view
   * @param {(game: Game) => void} view.show A new game, before the last one is freed.
   * @param {(game: Game) => void} view.paint
   */
  constructor(services, view) {
    this.services = services;
    this.view = view;
  }

  /** The game, while it runs. */
  get running() {
    return this.#session?.status === 'playing' ? this.#session.game : undefined;
  }

  /** @type {Sink} */
  sink = {
    press: (source, command, stamp) => {
      this.run();
      if (isOneOf(actions, command)) this.#session?.press(source, adapt(this.#session.game, command), stamp);
    },
    release: (source, stamp) => this.#session?.release(source, stamp),
  };

  /**
   * @param {HTMLElement} node Takes the keys.
   * @param {AbortSignal} signal
   */
  listen(node, signal) {
    const takes = (/** @type {string} */ command) => isOneOf(actions, command);
    listenToKeys(node, { bindings: () => this.services.settings.values.keys, takes, sink: this.sink }, signal);
    listener(signal)(node, 'focus', () => this.run());
    listener(signal)(node, 'blur', () => this.#session?.pause());
    signal.addEventListener('abort', () => this.#swap());
  }

  /** @param {Options} options Starts afresh, and waits to be used. */
  load(options) {
    const { settings, warn } = this.services;
    const game = new Game({ rotation: settings.values.rotation, handling: settings.handling, ...options });
    this.#options = options;
    this.view.show(game);
    this.#swap(
      new Session(game, { frame: () => this.#frame(game), slept: () => this.#session?.pause(), failed: warn }),
    );
  }

  /** @param {Session} [session] */
  #swap(session) {
    this.#session?.halt();
    this.#session?.game.free();
    this.#session = session;
  }

  /** Goes on, or starts again if the game has ended. */
  run() {
    if (this.#session && this.#session.game.status !== 'playing') this.load(this.#options);
    const session = this.#session;
    session?.game.setHandling(this.services.settings.handling, session.game.time);
    if (session?.status === 'paused') session.run();
  }

  /** @param {Game} game */
  #frame(game) {
    this.view.paint(game);
    // The next key starts it again.
    if (game.status !== 'playing') this.#session?.halt();
    return Math.min(nextDue(game) ?? Infinity, game.time - (game.time % 1000) + 1000);
  }
}
