// The add-on of a puzzle: it says what is wanted, and gives a hint when asked.

import { markHint, remaining, stepsTaken } from '#engine';
import { h } from '../../core/dom.js';
import { Bot } from '../bot/index.js';
import { goalHelp, goalLabel } from '../games/index.js';
import { spell } from '../keys/index.js';
import { Plan, tilesIn, whyUnsolved } from '../puzzle/index.js';
import { keyCaps, TaskPanel } from './task-panel.js';

/** @import { GameEvent, Step } from '#engine' */
/** @import { Answers } from '../bot/index.js' */
/** @import { AddOn, CloseReason, GameHandle, Services } from '../contract/index.js' */
/** @import { PlannedTile } from '../puzzle/index.js' */

/**
 * @typedef {object} Exercise
 * @property {PlannedTile[]} [tiles] A solution, if one is known.
 * @property {() => { title?: string, line?: string, note?: string }} words The line is the goal, unless it is given.
 * @property {number} [outlined] How plainly the bag in hand is outlined, from 0 to 1.
 * @property {(step: Step) => void} [stepped] The player has begun this try, asked for a hint, or solved it.
 */

/** @implements {AddOn} */
export class Guide {
  /**
   * This stands for the present piece's hint, so that a late one isn't shown.
   * @type {{ answer?: Answers['puzzle'] } | undefined}
   */
  #hint;
  /** @type {Bot | undefined} */
  #bot;
  /** The string that says why the puzzle as set can't be solved. */
  #flaw = '';
  /** A hint waits for the frame, which may tell of a lock that came just before it. */
  #isAsked = false;
  /** How many of the game's steps the exercise has been told of. */
  #stepsTold;
  #plan;
  #panel;

  /**
   * @param {Services} services
   * @param {GameHandle} handle
   * @param {Exercise} exercise
   */
  constructor(services, handle, exercise) {
    this.services = services;
    this.handle = handle;
    this.exercise = exercise;
    // An element that has been put back in its page goes on from the middle.
    this.#plan = new Plan(handle.game().pieces ? [] : (exercise.tiles ?? []));
    this.#stepsTold = stepsTaken(handle.game()).length;
    this.#panel = new TaskPanel(services.slots, handle.game());
    this.#show();
  }

  #show() {
    const { t } = this.services;
    const [game, { puzzle }] = [this.handle.game(), this.handle.setup];
    if (!puzzle) return;
    const { title, line = goalLabel(puzzle, t), note = goalHelp(puzzle, t) } = this.exercise.words();
    const total = puzzle.kind === 'lines' || puzzle.kind === 'attack' ? puzzle.count : 0;
    const done = total - (remaining(game) ?? 0);
    const counted = done > 0 && this.exercise.outlined === undefined ? `${line} · ${done}/${total}` : line;
    this.#panel.say({ title, line: counted, note: this.#flaw ? t(this.#flaw) : note });

    const { tiles, inHand } = this.#plan;
    const keys = this.#hint && this.#plan.keys(game);
    const { outlined } = this.exercise;
    const marksNext = keys || (outlined === 1 && this.#plan.isInOrder);
    this.#panel.outline(marksNext ? tiles.slice(0, 1) : [], inHand, outlined ?? 0);
    const words = this.#hint?.answer ? this.#whyNoHint() : outlined !== undefined && this.#shapeWords();
    if (keys) this.#panel.cue(...keyCaps(spell(keys, this.services).caps));
    else this.#panel.cue(words && h('span', {}, words));
  }

  /** What an opener's player needs to know, at any level: that the shape is off, or that this piece has to wait. */
  #shapeWords() {
    const [{ t }, game] = [this.services, this.handle.game()];
    if (game.status !== 'playing') return false;
    return this.#plan.tiles.length ? this.#plan.needsHold(game) && t('puzzle.holdIt') : t('puzzle.offShape');
  }

  #whyNoHint() {
    return this.services.t(this.#hint?.answer?.outcome === 'impossible' ? 'puzzle.noWay' : 'puzzle.noHint');
  }

  #solve() {
    const replay = this.handle.game().replay();
    this.#bot ??= new Bot();
    return this.#bot.ask({ kind: 'puzzle' }, { replay }).catch((error) => {
      // The next question starts afresh, in case the bot only failed to load.
      this.#dismissBot();
      throw error;
    });
  }

  /** Says so if a puzzle that someone has made up can't be solved. */
  async check() {
    if (this.handle.game().pieces) return;
    const answer = await this.#solve().catch(() => undefined);
    this.#flaw = answer?.outcome === 'impossible' ? whyUnsolved(answer) : '';
    this.#show();
  }

  async #giveHint() {
    const { t, wait, say } = this.services;
    /** @type {{ answer?: Answers['puzzle'] }} */
    const hint = {};
    this.#hint = hint;
    if (!this.#plan.keys(this.handle.game())) {
      hint.answer = await wait(this.#solve());
      if (hint !== this.#hint) return;
      this.#plan = new Plan(tilesIn(hint.answer));
    }
    this.#show();
    const keys = this.#plan.keys(this.handle.game());
    say(keys ? `${t('command.hint')}: ${spell(keys, this.services).words.join(', ')}` : this.#whyNoHint());
  }

  /** @type {(name: string, stamp: number) => void} */
  command(name, stamp) {
    if (name !== 'hint') return;
    this.handle.input(stamp, (time) => markHint(this.handle.game(), time));
    this.exercise.stepped?.('helped');
    this.#isAsked = true;
  }

  /** @param {GameEvent[]} events */
  follow(events) {
    this.#plan.follow(events);
    if (events.some(({ type }) => type === 'lock')) this.#hint = undefined;
    this.#tellSteps();
    const attempt = () => void this.#giveHint().catch((error) => this.services.warn(error, attempt));
    if (this.#isAsked) attempt();
    this.#isAsked = false;
    this.#show();
  }

  #tellSteps() {
    for (const step of stepsTaken(this.handle.game()).slice(this.#stepsTold)) {
      this.#stepsTold++;
      this.exercise.stepped?.(step);
    }
  }

  /** @param {CloseReason} reason */
  close(reason) {
    // A piece may have locked since the last frame.
    if (reason !== 'broken') this.#tellSteps();
    this.#dismissBot();
  }

  #dismissBot() {
    this.#bot?.close();
    this.#bot = undefined;
  }
}
