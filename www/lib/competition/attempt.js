// One game's way to its board. The game's add-on and its result share this, whichever comes to it first.

import { modes } from '#catalog';
import { competes } from '../games/index.js';
import { boardOf, serverItemsOf } from '../server-items/index.js';
import { toCode } from '../share/index.js';
import { randomId } from '../storage/index.js';
import { competitionOf } from './competition.js';

/** @import { Ending, GameSetup, Services } from '../contract/index.js' */
/** @import { Competition } from './competition.js' */
/** @import { Post } from './outbox.js' */

/** @type {WeakMap<GameSetup, Attempt>} */
const attempts = new WeakMap();

/** @type {WeakMap<object, Attempt>} The latest of each brief, which outlasts the element's removal from its page. */
const latest = new WeakMap();

/**
 * There is none for a game with no board.
 * @param {Services} services
 * @param {GameSetup} setup
 * @param {boolean} [isResumed] The game has been begun before, and is the same try.
 */
export function attemptOf(services, setup, isResumed) {
  const [board, { brief }] = [boardOf(setup), setup];
  if (!board || !serverItemsOf(services) || attempts.has(setup)) return attempts.get(setup);
  const competition = competitionOf(services);
  const attempt = (isResumed && brief && latest.get(brief)) || new Attempt(competition, board, setup);
  attempt.competition = competition;
  attempts.set(setup, attempt);
  if (brief) latest.set(brief, attempt);
  return attempt;
}

export class Attempt {
  /** @type {Post | undefined} This is set once anything of the game has been sent, or is to be. */
  post;
  /** @type {Ending | undefined} */
  #ending;
  #setup;

  /**
   * @param {Competition} competition
   * @param {string} board
   * @param {GameSetup} setup
   */
  constructor(competition, board, setup) {
    this.competition = competition;
    this.board = board;
    this.#setup = setup;
    this.contest = setup.brief?.back === 'contest' ? setup.brief : undefined;
    const { tries = { used: 0, most: 0 }, closes = Infinity } = this.contest ?? {};
    tries.used = Math.max(tries.used, competition.triesUsed(board));
    /** Its number among the player's tries. */
    this.number = tries.used + 1;
    const isSpent = tries.most > 0 && tries.used >= tries.most;
    /** @type {'ended' | 'outOfTries' | undefined} Why it is only practice for its contest, if it is. */
    this.practice = Date.now() >= closes ? 'ended' : isSpent ? 'outOfTries' : undefined;
  }

  /** Whether the server has dealt its pieces, or deals the same to everyone. */
  get isDealt() {
    const { mode, seed } = this.#setup.options;
    const isStocked = () =>
      this.competition.items.get('stock')?.some((run) => run.board === this.board && run.seed === seed);
    return Boolean(this.post || modes[mode].dated || this.contest?.hasSamePieces || isStocked());
  }

  /** Whether it has ended with a time or a score that a board can rank. */
  get hasResult() {
    const { record } = this.#ending ?? {};
    if (!record) return false;
    if (this.contest?.task) return record.status === 'won';
    // A game on a contest's known pieces is no best of the player's own, and counts in the contest all the same.
    return competes({ ...record, ranked: record.ranked || Boolean(this.contest) });
  }

  /** @param {string} [replay] Until now its run has stayed in stock, where a game that is saved can find it again. */
  #send(replay) {
    const { competition, board, contest } = this;
    if (!this.post) {
      const item = /** @type {const} */ (`result ${randomId()}`);
      this.post = { item, result: { board, at: Date.now(), run: competition.claim(board, this.#setup.options.seed) } };
      if (contest) competition.noteTries(board, ++contest.tries.used);
    }
    this.post.result = { ...this.post.result, replay };
    competition.outbox.add(this.post);
  }

  /** Uses one of a contest's tries, whatever comes of the game. */
  begin() {
    if (this.contest && !this.practice && !this.post && this.isDealt) this.#send();
  }

  /** @param {Ending} ending Posts it, if it is a contest's or the player has chosen to post. */
  end(ending) {
    if (this.#ending) return;
    this.#ending = ending;
    if (this.contest ? !this.practice : this.competition.items.get('postsAutomatically')) this.submit();
    // The organiser sees who has tried, too.
    this.begin();
  }

  submit() {
    if (this.#ending && this.hasResult && this.isDealt) this.#send(toCode(this.#ending.replay));
  }
}
