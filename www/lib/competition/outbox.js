// Results on their way to the server. Each is kept until the server has stored it or refused it for good.

import { describeFault } from '../faults/index.js';
import { fromCode } from '../share/index.js';
import { fieldsOf } from '../values/index.js';
import { isPassing } from './request.js';

/** @import { BoardPlace, DealtRun } from '#engine' */
/** @import { Fault } from '../faults/index.js' */
/** @import { WaitingResult } from '../locker/index.js' */
/** @import { Competition } from './competition.js' */

/**
 * @typedef {object} Post
 * @property {`result ${string}`} item Its name in the locker.
 * @property {WaitingResult} result
 * @property {BoardPlace} [place] It has been stored.
 * @property {Fault} [refusal] It never will be.
 * @property {Fault} [delay] Why it hasn't been yet.
 * @property {number} [failures]
 * @property {number} [due] The page's time before which the server won't have it.
 * @property {boolean} [isShown] A card tells how it goes, so no notice has to.
 */

/** The wait after a failure doubles, from the first to the longest. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2000, 60_000];

export class Outbox {
  /** @type {Map<string, Post>} */
  #posts = new Map();
  #isSending = false;
  #wait = FIRST_WAIT_MS;
  /** @type {AbortController | undefined} Ends the wait for the next try. */
  #waiting;
  #competition;
  #owner;

  /**
   * @param {Competition} competition
   * @param {{ isWanted: () => boolean, refused: (why: Fault) => void }} owner
   */
  constructor(competition, owner) {
    this.#competition = competition;
    this.#owner = owner;
  }

  get size() {
    return this.#all().filter(({ result }) => result.replay).length;
  }

  /** @param {Post} post It may have been added before, with no replay. */
  add(post) {
    this.#posts.set(post.item, post);
    this.#competition.locker.set(post.item, post.result);
    this.send();
  }

  clear() {
    for (const post of this.#all()) this.#drop(post);
  }

  /** @param {Post} post */
  #drop({ item }) {
    this.#posts.delete(item);
    this.#competition.locker.set(item);
  }

  /** With those of other tabs and of earlier visits. Oldest first, but one that keeps failing holds no other up. */
  #all() {
    const { locker } = this.#competition;
    for (const item of locker.resultNames) {
      const result = locker.get(item);
      if (result && !this.#posts.has(item)) this.#posts.set(item, { item, result });
    }
    return [...this.#posts.values()].sort((a, b) => (a.failures ?? 0) - (b.failures ?? 0) || a.result.at - b.result.at);
  }

  /** Sends all that is due, and sees to it that the rest is tried again. */
  async send() {
    this.#waiting?.abort();
    if (this.#isSending || !this.#owner.isWanted()) return;
    this.#isSending = true;
    const next = () => this.#all().find(({ due = 0 }) => due <= performance.now());
    let isStuck = false;
    for (let post = next(); post && !isStuck; post = next()) {
      isStuck = await this.#deliver(post).then(
        () => false,
        (error) => this.#failed(post, error),
      );
      this.#competition.changed();
    }
    this.#isSending = false;
    this.#plan(isStuck);
  }

  /** @param {Post} post */
  async #deliver(post) {
    const [competition, { board }] = [this.#competition, post.result];
    if (!post.result.run) {
      /** @type {DealtRun} */
      const { run } = await competition.ask('runs', { method: 'POST', body: { board } });
      post.result = { ...post.result, run };
      competition.locker.set(post.item, post.result);
    }
    const { run, replay } = post.result;
    if (replay) post.place = await competition.call(`runs/${run}`, { method: 'PUT', body: fromCode(replay) });
    else await competition.call(`runs/${run}/start`, { method: 'POST' });
    post.delay = undefined;
    // A try may have ended while its start was on the way, in this tab or in another.
    const now = post.result.replay ? post.result : competition.locker.get(post.item);
    if (replay || !now?.replay) this.#drop(post);
    else post.result = now;
  }

  /** @type {(post: Post, error: unknown) => boolean} Returns whether the others would fail too. */
  #failed(post, error) {
    const [why, { retryAfter }] = [describeFault(error), fieldsOf(error)];
    const needsName = why.code === 'api.noKey' || why.code === 'api.badName';
    if (isPassing(error) || needsName) {
      if (why.code === 'api.badName' && !post.isShown) this.#owner.refused(why);
      post.failures = (post.failures ?? 0) + 1;
      for (const each of this.#posts.values()) each.delay = why;
      return true;
    }
    if (typeof retryAfter === 'number') Object.assign(post, { delay: why, due: performance.now() + retryAfter });
    else {
      post.refusal = why;
      this.#drop(post);
      if (!post.isShown && post.result.replay) this.#owner.refused(why);
    }
    return false;
  }

  /** @param {boolean} isStuck */
  #plan(isStuck) {
    const dues = [...this.#posts.values()].map(({ due = 0 }) => due - performance.now());
    const wait = isStuck ? this.#wait : Math.min(...dues);
    this.#wait = isStuck ? Math.min(2 * wait, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    // Without a name, they wait until the player gives one.
    if (!dues.length || !this.#competition.isNamed) return;
    this.#waiting = new AbortController();
    const [{ signal }, timer] = [this.#waiting, setTimeout(() => this.send(), wait + 1)];
    signal.addEventListener('abort', () => clearTimeout(timer));
    addEventListener('online', () => this.send(), { signal, once: true });
  }
}
