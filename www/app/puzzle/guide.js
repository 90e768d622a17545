// Rides along with a puzzle: says what is wanted, and gives a hint when asked.

import { markHint, remaining, stepsTaken } from '#engine';
import { h } from '../../core/dom.js';
import { Bot } from '../bot/client.js';
import { spell } from '../ui/keys.js';
import { Briefing, keyCaps } from './briefing.js';
import { goalHelp, goalLabel, whyUnsolved } from './goal.js';
import { Plan } from './plan.js';

/** @import { Step } from '#engine' */
/** @import { Answers } from '../bot/client.js' */
/** @import { AddOn, Fate, Given, Ride } from '../types.js' */
/** @import { GameEvent } from '../../types/engine.js' */
/** @import { Tile } from './plan.js' */

export const GUIDE_NEEDS = /** @type {const} */ ([
  't',
  'settings',
  'keyName',
  'isTouch',
  'slots',
  'say',
  'warn',
  'wait',
]);

/**
 * @typedef {object} Exercise
 * @property {Tile[]} [tiles] A solution, if one is known.
 * @property {() => { title?: string, line?: string, note?: string }} words The line is the goal, unless it is given.
 * @property {number} [outlined] How plainly the bag in hand is outlined, from 0 to 1.
 * @property {(step: Step) => void} [stepped] The player has begun this try, asked for a hint, or solved it.
 */

/** @implements {AddOn} */
export class Guide {
  /** @type {{ answer?: Answers['puzzle'] } | undefined} Stands for this piece's hint, so that a late one isn't shown. */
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
  #briefing;

  /**
   * @param {Given<typeof GUIDE_NEEDS>} given
   * @param {Ride} ride
   * @param {Exercise} exercise
   */
  constructor(given, ride, exercise) {
    this.given = given;
    this.ride = ride;
    this.exercise = exercise;
    // An element that has been put back in its page goes on from the middle.
    this.#plan = new Plan(ride.game().pieces ? [] : (exercise.tiles ?? []));
    this.#stepsTold = stepsTaken(ride.game()).length;
    this.#briefing = new Briefing(given.slots, ride.game());
    this.#show();
  }

  #show() {
    const { t } = this.given;
    const [game, { options }] = [this.ride.game(), this.ride.setup];
    const { title, line = goalLabel(options, t), note = goalHelp(options, t) } = this.exercise.words();
    const [, total] = /^(?:lines|attack):(\d+)/.exec(`${options.goal}`) ?? [];
    const done = Number(total) - (remaining(game) ?? 0);
    const counted = done > 0 && this.exercise.outlined === undefined ? `${line} · ${done}/${total}` : line;
    this.#briefing.say({ title, line: counted, note: this.#flaw ? t(this.#flaw) : note });

    const { tiles, inHand } = this.#plan;
    const keys = this.#hint && this.#plan.keys(game);
    const { outlined } = this.exercise;
    const marksNext = keys || (outlined === 1 && this.#plan.isInOrder);
    this.#briefing.outline(marksNext ? tiles.slice(0, 1) : [], inHand, outlined ?? 0);
    const words = this.#hint?.answer ? this.#whyNoHint() : outlined !== undefined && this.#shapeWords();
    if (keys) this.#briefing.cue(...keyCaps(spell(keys, this.given).caps));
    else this.#briefing.cue(words && h('span', {}, words));
  }

  /** What an opener's player needs to know, at any level: that the shape is off, or that this piece has to wait. */
  #shapeWords() {
    const [{ t }, game] = [this.given, this.ride.game()];
    if (game.status !== 'playing') return false;
    return this.#plan.tiles.length ? this.#plan.needsHold(game) && t('puzzle.holdIt') : t('puzzle.offShape');
  }

  #whyNoHint() {
    return this.given.t(this.#hint?.answer?.outcome === 'impossible' ? 'puzzle.noWay' : 'puzzle.noHint');
  }

  #solve() {
    const bytes = this.ride.game().replay();
    this.#bot ??= new Bot();
    return this.#bot
      .ask('puzzle', () => ({ bytes }))
      .catch((error) => {
        // The next question starts afresh, in case the bot only failed to load.
        this.#dismissBot();
        throw error;
      });
  }

  /** For a puzzle that someone has made up: says so if it can't be solved. */
  async check() {
    if (this.ride.game().pieces) return;
    const answer = await this.#solve().catch(() => undefined);
    this.#flaw = answer?.outcome === 'impossible' ? whyUnsolved(answer) : '';
    this.#show();
  }

  async #giveHint() {
    const { t, wait, say } = this.given;
    /** @type {{ answer?: Answers['puzzle'] }} */
    const hint = {};
    this.#hint = hint;
    if (!this.#plan.keys(this.ride.game())) {
      hint.answer = await wait(this.#solve());
      if (hint !== this.#hint) return;
      this.#plan = new Plan(hint.answer.tiles ?? []);
    }
    this.#show();
    const keys = this.#plan.keys(this.ride.game());
    say(keys ? `${t('command.hint')}: ${spell(keys, this.given).words.join(', ')}` : this.#whyNoHint());
  }

  /** @type {(name: string, stamp: number) => void} */
  command(name, stamp) {
    if (name !== 'hint') return;
    this.ride.input(stamp, (time) => markHint(this.ride.game(), time));
    this.exercise.stepped?.('helped');
    this.#isAsked = true;
  }

  /** @param {GameEvent[]} events */
  follow(events) {
    this.#plan.follow(events);
    if (events.some(({ type }) => type === 'lock')) this.#hint = undefined;
    this.#tellSteps();
    const attempt = () => void this.#giveHint().catch((error) => this.given.warn(error, attempt));
    if (this.#isAsked) attempt();
    this.#isAsked = false;
    this.#show();
  }

  #tellSteps() {
    for (const step of stepsTaken(this.ride.game()).slice(this.#stepsTold)) {
      this.#stepsTold++;
      this.exercise.stepped?.(step);
    }
  }

  /** @param {Fate} fate */
  close(fate) {
    // A piece may have locked since the last frame.
    if (fate !== 'broken') this.#tellSteps();
    this.#dismissBot();
  }

  #dismissBot() {
    this.#bot?.close();
    this.#bot = undefined;
  }
}
