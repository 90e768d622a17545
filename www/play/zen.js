// What zen adds to a game: undo, redo, hints, and speech for screen readers.

import { markHint } from '#engine';
import { Thinker } from '../bot/thinker.js';
import { keyName } from '../input/bindings.js';
import { h } from '../ui/dom.js';
import { describePiece, describeStack } from '../ui/speech.js';

/** @import { GameEvent } from '../types/engine.js' */
/** @import { Play } from './play.js' */

/** The key that each of a hint's steps uses; these steps hold it down. */
const HELD = /** @type {Record<string, string>} */ ({ leftWall: 'left', rightWall: 'right', softDrop: 'softDrop' });

export class Zen {
  /** @type {Thinker | undefined} */
  #thinker;
  /** Counts pieces, so that a hint that comes late isn't shown for the wrong one. */
  #turn = 0;
  #hinted = false;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.shell = play.shell;
    this.shell.stage.say(describePiece(play.game, this.shell.t, true));
  }

  /**
   * @param {string} command
   * @param {number} stamp
   */
  command(command, stamp) {
    const { game, session } = this.play;
    if (command === 'undo' || command === 'redo') session.input(stamp, (time) => game[command](time));
    if (command === 'describe') this.shell.stage.say(describeStack(game, this.shell.t));
    if (command === 'hint') {
      session.input(stamp, (time) => markHint(game, time));
      this.#hint().catch((error) => {
        // The next hint starts afresh, in case the bot only failed to load.
        this.#thinker?.close();
        this.#thinker = undefined;
        this.shell.warn(error);
      });
    }
  }

  async #hint() {
    const { shell } = this;
    const turn = this.#turn;
    this.#thinker ??= new Thinker();
    const hint = await this.#thinker.think('hint', this.play.game.replay());
    if (turn !== this.#turn || !hint) return;
    this.#hinted = true;
    /** @type {string[]} */
    const planned = hint.keys;
    // No gesture makes a half turn; in the open, two quarter turns do the same.
    const byGesture = shell.stage.touch && shell.settings.touch === 'gestures' && !planned.includes('softDrop');
    const steps = planned.flatMap((step) => (byGesture && step === 'rotate180' ? ['rotateCw', 'rotateCw'] : step));
    const actions = steps.map((step) => HELD[step] ?? (step === 'down' ? 'softDrop' : step));
    const caps = actions.map((action, index) => {
      const [key] = shell.settings.keys[action];
      const label = key && !shell.stage.touch ? keyName(key, shell) : shell.t(`command.${action}`);
      return h('kbd', {}, HELD[steps[index]] ? shell.t('hint.held', { key: label }) : label);
    });
    shell.stage.well.outline(hint.cells);
    shell.stage.hud.advise(caps);
    const words = actions.map((action, index) => {
      const key = shell.t(`command.${action}`);
      return HELD[steps[index]] ? shell.t('hint.held', { key }) : key;
    });
    shell.stage.say(`${shell.t('command.hint')}: ${words.join(', ')}`);
  }

  /** @param {GameEvent[]} events */
  follow(events) {
    const { stage, t } = this.shell;
    const types = events.map(({ type }) => type);
    // A hint may begin with a hold, and still stands after it.
    if (types.some((type) => type === 'lock' || type === 'undo' || type === 'redo')) {
      this.#turn++;
      if (this.#hinted) {
        stage.well.outline([]);
        stage.hud.advise([]);
      }
      this.#hinted = false;
    }
    const reshaped = types.includes('spawn') || types.includes('rotate');
    if (!reshaped && !types.includes('move')) return;
    const news = events.flatMap((event) => {
      if (event.type === 'clear') return [t('speech.cleared', { n: event.lines }), ...stage.hud.words(event)];
      if (event.type === 'wipe') return [t('speech.wiped')];
      return event.type === 'hold' || event.type === 'undo' || event.type === 'redo'
        ? [t(`command.${event.type}`)]
        : [];
    });
    stage.say([...news, describePiece(this.play.game, t, reshaped)].join('. '));
  }

  close() {
    this.#turn++;
    this.#thinker?.close();
  }
}
