// Results on their way to the server. Each is kept until the server has stored it or refused it for good.

import { describeFault } from '../faults/index.js';
import { fromCode } from '../share/index.js';
import { fieldsOf } from '../values/index.js';
import { isPassing } from './request.js';

/** @import { BoardPlace, DealtRun } from '#engine' */
/** @import { Fault } from '../faults/index.js' */
/** @import { WaitingResult } from '../server-items/index.js' */
/** @import { Competition } from './competition.js' */

/**
 * @typedef {object} Post
 * @property {`result ${string}`} item The name that it is stored under.
 * @property {WaitingResult} result
 * @property {BoardPlace} [place] The server has stored the result.
 * @property {Fault} [refusal] Why the server will never store it.
 * @property {Fault} [delay] Why the server hasn't stored it yet.
 * @property {number} [failures]
 * @property {number} [due] The page's time before which the server won't have it.
 * @property {boolean} [isShown] A card tells how it goes, so no notice has to.
 */

/** The wait after a failure doubles, from the first to the longest. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2000, 60_000];
/** A result whose player hasn't come back to this device is kept for this long. No run lasts longer by default. */
const ORPHAN_MS = 30 * 86_400_000;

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

  /** @param {Post} post It is the present player's from now on. It may have been added before. */
  add(post) {
    post.result = { ...post.result, player: this.#competition.account?.id };
    this.#posts.set(post.item, post);
    this.#competition.items.set(post.item, post.result);
    this.send();
  }

  clear() {
    for (const post of this.#all()) this.#drop(post);
  }

  /** @param {Post} post */
  #drop({ item }) {
    this.#posts.delete(item);
    this.#competition.items.set(item);
  }

  /** The present player's, with those of other tabs and of earlier visits. One that keeps failing holds no other up. */
  #all() {
    const { items, account } = this.#competition;
    for (const item of items.resultNames) {
      const result = items.get(item);
      if (result && !this.#posts.has(item)) this.#posts.set(item, { item, result });
    }
    const isOwn = (/** @type {Post} */ { result }) => !result.player || result.player === account?.id;
    for (const post of this.#posts.values())
      if (!isOwn(post) && post.result.at < Date.now() - ORPHAN_MS) this.#drop(post);
    const own = [...this.#posts.values()].filter(isOwn);
    return own.sort((a, b) => (a.failures ?? 0) - (b.failures ?? 0) || a.result.at - b.result.at);
  }

  /** Sends all that is due, and sees to it that the rest is tried again. */
  async send() {
    this.#waiting?.abort();
    if (this.#isSending || !this.#owner.isWanted()) return;
    this.#isSending = true;
    const next = () => this.#all().find(({ due = 0 }) => due <= performance.now());
    let isStuck = false;
    for (let post = next(); post && !isStuck; post = next()) {
      const hasReplay = Boolean(this.#refresh(post).replay);
      const isSettled = await this.#deliver(post, hasReplay).then(
        () => true,
        (error) => {
          isStuck = this.#holdsAll(post, error);
          return !isStuck && this.#isRefused(post, error, hasReplay);
        },
      );
      // A try may have ended while its start was on the way, in this tab or in another.
      if (isSettled && (hasReplay || !this.#refresh(post).replay)) this.#drop(post);
      this.#competition.changed();
    }
    this.#isSending = false;
    this.#plan(isStuck);
  }

  /** @param {Post} post Takes in what another tab has added to it. Both tabs then send the same run, which counts once. */
  #refresh(post) {
    const { run = post.result.run, replay = post.result.replay } = this.#competition.items.get(post.item) ?? {};
    post.result = { ...post.result, run, replay };
    return post.result;
  }

  /** @type {(post: Post, hasReplay: boolean) => Promise<void>} */
  async #deliver(post, hasReplay) {
    const competition = this.#competition;
    if (!post.result.run) {
      /** @type {DealtRun} */
      const { run } = await competition.ask('runs', { method: 'POST', body: { board: post.result.board } });
      post.result = { ...this.#refresh(post), run: post.result.run ?? run };
      competition.items.set(post.item, post.result);
    }
    const { run, replay = '' } = post.result;
    if (hasReplay) post.place = await competition.call(`runs/${run}`, { method: 'PUT', body: fromCode(replay) });
    else await competition.call(`runs/${run}/start`, { method: 'POST' });
    post.delay = undefined;
  }

  /** @type {(post: Post, error: unknown) => boolean} Whether the others would fail as this one has, so that all wait. */
  #holdsAll(post, error) {
    const why = describeFault(error);
    if (!isPassing(error) && why.code !== 'api.noKey' && why.code !== 'api.badName') return false;
    if (why.code === 'api.badName' && !post.isShown) this.#owner.refused(why);
    post.failures = (post.failures ?? 0) + 1;
    for (const each of this.#posts.values()) each.delay = why;
    return true;
  }

  /** @type {(post: Post, error: unknown, hasReplay: boolean) => boolean} Whether it is no use sending that again. */
  #isRefused(post, error, hasReplay) {
    const [why, { retryAfter }] = [describeFault(error), fieldsOf(error)];
    if (typeof retryAfter === 'number') {
      Object.assign(post, { delay: why, due: performance.now() + retryAfter });
      return false;
    }
    // A start can be refused where its result isn't, as just after a contest's end.
    if (hasReplay) post.refusal = why;
    if (hasReplay && !post.isShown) this.#owner.refused(why);
    return true;
  }

  /** @param {boolean} isStuck */
  #plan(isStuck) {
    const dues = this.#all().map(({ due = 0 }) => due - performance.now());
    const wait = isStuck ? this.#wait : Math.min(...dues, LONGEST_WAIT_MS);
    this.#wait = isStuck ? Math.min(2 * wait, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    // Without a name, they wait until the player gives one.
    if (!dues.length || !this.#competition.isNamed) return;
    this.#waiting = new AbortController();
    const [{ signal }, timer] = [this.#waiting, setTimeout(() => this.send(), wait + 1)];
    signal.addEventListener('abort', () => clearTimeout(timer));
    addEventListener('online', () => this.send(), { signal, once: true });
  }
}
