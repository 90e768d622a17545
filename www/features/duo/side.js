// One player's half of a duel: a game against the clock, on a stage of its own.

import { actions } from '#catalog';
import { resolve } from '#engine';
import { Feedback } from '../../app/feedback/feedback.js';
import { Reporter } from '../../app/round/reporter.js';
import { presenter } from '../../app/scene.js';
import { cuesOf } from '../../app/sound/cues.js';
import { playNotes } from '../../app/sound/notes.js';
import { h } from '../../core/dom.js';
import { Stage } from '../../core/paint/stage.js';
import { Session } from '../../core/session.js';

/** @import { Referee } from '#engine' */
/** @import { Services } from '../../app/types.js' */
/** @import { Player } from './players.js' */

export class Side {
  #frame = h('div.half');
  #presenter;
  #reporter;
  #sound;
  #owner;

  /**
   * @param {Pick<Services, 't' | 'sceneOf' | 'sound' | 'keyName' | 'warn'>} services
   * @param {{ referee: Referee, seat: number, player: Player, title: string, wins: number }} place
   * @param {{ pause: () => void, ended: () => void }} owner
   * @param {AbortSignal} signal
   */
  constructor(services, { referee, seat, player, title, wins }, owner, signal) {
    const { t, sceneOf, sound, keyName, warn } = services;
    const game = referee.game(seat);
    if (!game.time) game.setHandling(player.handling, 0);
    game.events();
    this.#sound = sound;
    this.#owner = owner;
    this.#reporter = new Reporter(game, seat, referee);
    this.session = new Session(game, {
      before: (time) => game.status === 'playing' && this.#reporter.isOwed && this.#reporter.takeGarbage(time),
      frame: (time) => this.#show(time),
      slept: owner.pause,
      failed: warn,
    });
    const stage = new Stage({ frame: this.#frame, sink: { press: owner.pause, release() {} }, t }, signal);
    this.stage = stage;
    stage.feedback = new Feedback(stage);
    stage.show({
      ...sceneOf({ game, setup: resolve(game.options) }),
      title,
      tools: seat ? [{ command: 'pause' }] : [],
    });
    // One side sounds the countdown for both.
    this.#presenter = presenter({ game, session: this.session }, stage, seat ? { beat() {} } : sound, () => {});
    this.#frame.append(stage.node);
    const keys = actions.map((action) =>
      h('span', {}, h('kbd', {}, keyName(player.keys[action])), t(`command.${action}`)),
    );
    const heading = h('h3', {}, h('span', {}, title), wins > 0 && h('span.wins', {}, t('menu.wins', { n: wins })));
    this.node = h('div.side', {}, heading, this.#frame, h('p.keys', {}, ...keys));
    signal.addEventListener('abort', () => {
      this.session.halt();
      stage.hide();
      game.free();
    });
  }

  /** @param {number} countdown */
  run(countdown) {
    this.stage.setState(this.session.game.status === 'playing' ? 'running' : 'still');
    if (this.session.game.status === 'playing') this.session.run(countdown);
  }

  /** Stops, with all that it has done told to the referee. */
  pause() {
    if (this.session.status !== 'paused') this.session.pause();
    this.#reporter.flush();
    this.stage.setState('still');
  }

  /** @param {number} time */
  #show(time) {
    const { game } = this.session;
    const events = game.events();
    this.#presenter.follow?.(events);
    this.#presenter.frame?.(time);
    if (events.length) playNotes(this.#sound, cuesOf(events, false));
    this.#reporter.flush();
    if (game.status !== 'playing' || this.#reporter.referee.isOver) {
      this.pause();
      this.#owner.ended();
    }
    // The other side's attack may come at any moment.
    return 0;
  }
}
