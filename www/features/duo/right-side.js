// The right-hand player's half of a duel. The left-hand player's game is the shell's own, on its stage.

import { resolve } from '#engine';
import { h } from '../../core/dom.js';
import { Stage } from '../../core/paint/stage.js';
import { Session } from '../../core/session.js';
import { Feedback } from '../../lib/feedback/index.js';
import { cuesOf, playNotes } from '../../lib/sound/index.js';
import { stagePainter } from '../../lib/stage/index.js';

/** @import { StageState } from '../../core/paint/stage.js' */
/** @import { CloseReason, Services } from '../../lib/contract/index.js' */
/** @import { SeatedGame } from '../../lib/round/index.js' */

export class RightSide {
  node = h('div.half');
  #painter;
  #sound;
  #moved;
  #scene;

  /**
   * @param {Services} services
   * @param {{ own: SeatedGame, title: string }} player
   * @param {{ moved: () => void, failed: (error: unknown) => void }} duel `moved` is called after each frame.
   * @param {AbortSignal} signal
   */
  constructor({ t, sceneOf, sound, sink }, { own, title }, { moved, failed }, signal) {
    const { game } = own;
    this.#sound = sound;
    this.#moved = moved;
    this.session = new Session(game, {
      before: (time) => own.isOwed && own.takeGarbage(time),
      frame: (time) => this.#frame(time),
      slept: () => sink.press('duel', 'pause', performance.now()),
      failed,
    });
    const stage = new Stage({ frame: this.node, sink, t }, signal);
    this.stage = stage;
    stage.feedback = new Feedback(stage);
    this.#scene = () => ({ ...sceneOf({ game, setup: resolve(game.options) }), title });
    stage.show(this.#scene());
    // The keys of both players come through the other stage, which also sounds the countdown.
    stage.node.removeAttribute('tabindex');
    this.#painter = stagePainter({ game, session: this.session }, stage, { beat() {} }, () => {});
    this.node.append(stage.node);
  }

  /** @param {number} countdown */
  run(countdown) {
    // The look or the language may have been changed during a pause.
    this.stage.show(this.#scene());
    const goesOn = this.session.game.status === 'playing';
    this.stage.setState(goesOn ? 'running' : 'still');
    if (goesOn) this.session.run(countdown);
  }

  /** @param {StageState} state */
  stop(state) {
    if (this.session.status !== 'paused') this.session.pause();
    this.stage.setState(state);
  }

  /** @param {number} time */
  #frame(time) {
    const { game } = this.session;
    const events = game.events();
    this.#painter.follow?.(events);
    this.#painter.frame?.(time);
    if (events.length) playNotes(this.#sound, cuesOf(events, false));
    if (game.status !== 'playing') this.stop('still');
    this.#moved();
    // It needs every frame, since the other side's attack may come at any moment.
    return 0;
  }

  /** @param {CloseReason} reason */
  close(reason) {
    this.session.halt();
    this.stage.hide(reason === 'broken');
    this.node.remove();
    if (reason !== 'broken') this.session.game.free();
  }
}
