// Keeps one game stored as it is played: a few new bytes at a time, however long the game. A save names its
// owner, and each write checks that in its own transaction, so a game has one history whatever other tabs do.

import { journalFrom, seriesOf } from '#engine';
import { isSaved, isUnderWay } from '../games/index.js';
import { ask } from './database.js';
import { addRecords, familyOf, kindOf, putSave, recordOf, removeSave } from './rows.js';

/** @import { Game } from '#engine' */
/** @import { CloseReason, Origin } from '../contract/index.js' */
/** @import { Stores } from './database.js' */
/** @import { Library } from './library.js' */
/** @import { GameRecord, Save, Standing } from './rows.js' */

/**
 * @typedef {object} Claim The right to write to a save.
 * @property {string} id
 * @property {string} [owner] This page's own token, if it has had the game before.
 * @property {Pick<Save, 'owner' | 'time'>} [found] The save's row as it was read. It can be taken over as long as it
 *   hasn't changed.
 *
 * @typedef {object} Storing What becomes of a finished game.
 * @property {Promise<'storage' | 'taken'>} failed Resolves with why it isn't stored. Storage is tried again.
 * @property {Promise<Before | undefined>} stored It resolves with the standing before this game, if that is known.
 *
 * @typedef {Standing & { series?: Standing }} Before The standing of a game's variant, and that of its series.
 */

/** A game that is restarted with fewer pieces isn't kept. */
const LEAST_PIECES = 5;
/** A game that is restarted after this long is no mere try, and is never cleared away. */
const LONG_MS = 300_000;

export const randomId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export class Saver {
  /** The game's time at the last write. */
  time = 0;
  /**
   * The game as bytes, once it has been put away unfinished.
   * @type {{ journal: Uint8Array, time: number, origin: Origin } | undefined}
   */
  left;
  /** A copy, since a write may be tried again after the game has been freed. */
  #journal = new Uint8Array(256);
  #length = 0;
  /**
   * What should be stored.
   * @type {((stores: Stores, row?: Save & { length: number }) => Promise<Before | void> | void) | undefined}
   */
  #change;
  /** @type {{ failed?: (why: 'storage' | 'taken') => void, stored?: (before?: Before) => void }} */
  #resolve = {};
  #isClosed = false;

  /**
   * @param {Library} library
   * @param {Game} game
   * @param {Origin} origin
   * @param {() => void} taken The game has gone on somewhere else.
   */
  constructor(library, game, origin, taken) {
    this.library = library;
    this.game = game;
    this.origin = origin;
    this.taken = taken;
    this.id = origin.claim?.id ?? randomId();
    this.owner = origin.claim?.owner ?? randomId();
    this.opening = this.#copy().length;
    // This game holds all that its earlier saver has yet to write.
    const earlier = library.savers.get(this.id);
    if (earlier) earlier.#change = undefined;
    library.savers.set(this.id, this);
    library.addEventListener('change', this.#send);
  }

  /**
   * @returns {Claim | undefined} The claim for a game that goes on from this one, if there is anything to go on from.
   */
  get claim() {
    const { id, owner, origin } = this;
    return (this.#change || origin.claim) && { ...origin.claim, id, owner };
  }

  #copy() {
    const news = journalFrom(this.game, this.#length);
    if (this.#length + news.length > this.#journal.length) {
      const old = this.#journal;
      this.#journal = new Uint8Array(2 * (this.#length + news.length));
      this.#journal.set(old);
    }
    this.#journal.set(news, this.#length);
    this.#length += news.length;
    return this.#journal.subarray(0, this.#length);
  }

  /**
   * @param {Stores} stores
   * @param {Save} [row]
   */
  async #mayTake({ saves, records }, row) {
    const { found } = this.origin.claim ?? {};
    if (row) return row.owner === found?.owner && row.time === found?.time;
    // Its row is gone. Unless the game is there in another form, storage was cleared, and it is written afresh.
    const kin = [saves, records].map((store) => ask(store.index('family').getKey(familyOf(this.id))));
    return !this.library.discarded.has(this.id) && !(await Promise.all(kin)).some(Boolean);
  }

  /** One try at the latest change. With nothing new in it, it still finds out whether the game has been taken. */
  #transact = async () => {
    const { library, id } = this;
    const [change, isLast, game] = [this.#change, this.#isClosed, library.unwritten.get(id)];
    const trying =
      change &&
      library.database.transact('readwrite', async (stores) => {
        const row = await ask(stores.saves.get(id));
        const wasOurs = row?.owner === this.owner;
        if (!wasOurs && !(await this.#mayTake(stores, row))) return { isTaken: true };
        return { wasOurs, result: await change(stores, wasOurs ? row : undefined) };
      });
    trying?.catch(() => isLast && this.#resolve.failed?.('storage'));
    const outcome = await trying;
    if (isLast && library.savers.get(id) === this) library.savers.delete(id);
    if (!outcome) return;
    if (outcome.isTaken || library.unwritten.get(id) === game) library.unwritten.delete(id);
    if (outcome.isTaken || isLast) this.#change = undefined;
    if (outcome.isTaken) {
      this.#resolve.failed?.('taken');
      if (!this.#isClosed) this.taken();
      return;
    }
    if (isLast) this.#resolve.stored?.(outcome.result ?? undefined);
    if (isLast || !outcome.wasOurs) library.changed();
  };

  #send = () => this.library.keep(this.#transact);

  /**
   * @param {Pick<Save, 'abandonedAt' | 'isSpare'>} [restarted] It is given for a game that was left by a restart. Among
   *   spare tries, only the latest and the longest stay.
   */
  #noteSave(restarted) {
    const { id, owner, game, origin } = this;
    const { ranked, again, name, run } = origin;
    const { time, pieces, hold, score, options } = game;
    const journal = this.#copy();
    this.time = time;
    const isBegun = this.claim || pieces || isUnderWay(run) || (journal.length > this.opening && (hold || score));
    if (!isSaved(origin) || !isBegun) return;
    /** @type {Save} */
    const save = { id, date: Date.now(), mode: options.mode, time, ranked, again, name, run, owner, ...restarted };
    this.library.unwritten.set(id, { save, journal });
    this.#change = async (stores, row) => {
      if (restarted) await this.#dropTries(stores, (_, rank) => rank > 0);
      else if (row?.time === time && row.length === journal.length) return;
      putSave(stores, save, journal, row?.length);
    };
  }

  /**
   * @param {Stores} stores
   * @param {(save: Save, rank: number) => boolean} goes It is asked of each other try of this kind, from the longest.
   *   Only a spare one can go.
   */
  async #dropTries(stores, goes) {
    const tries = await ask(stores.saves.index('abandonedAt').getAll());
    const others = tries.filter(({ id, kind }) => id !== this.id && kind === kindOf(this.origin.again));
    for (const { id, isSpare } of others.reverse().filter(goes)) if (isSpare) removeSave(stores, id);
  }

  write() {
    if (this.#isClosed) return;
    this.#noteSave();
    this.#send();
  }

  /**
   * Swaps the save for a record, in one step.
   * @returns {{ record: GameRecord, replay: Uint8Array, storing: Storing }}
   */
  finish() {
    const { id, game, origin, library } = this;
    const record = recordOf(game, { ...origin, id, date: Date.now() });
    const replay = game.replay();
    /** @type {Storing} */
    const storing = {
      failed: new Promise((failed) => Object.assign(this.#resolve, { failed })),
      stored: new Promise((stored) => Object.assign(this.#resolve, { stored })),
    };
    // Release 1 may still hold a game that it began, and finish it under another id.
    const settles = id.includes('.') && { settles: familyOf(id) };
    this.#change = async (stores) => {
      const before = (await ask(stores.standings.get(record.variant))) ?? { played: 0, counted: 0 };
      const series = await ask(stores.standings.get(seriesOf(record.variant)));
      removeSave(stores, id);
      await addRecords(stores, [{ record: { ...record, ...settles }, replay }]);
      await this.#dropTries(stores, ({ time }) => time < record.time);
      return library.isCaughtUp ? { ...before, series } : undefined;
    };
    if (origin.brief?.unrecorded) this.#change = undefined;
    else library.unwritten.set(id, { record: { ...record, ...settles }, replay });
    this.#end();
    return { record, replay, storing };
  }

  /**
   * @param {CloseReason} reason
   * @param {boolean} [isPromised] If it is restarted, the player is told that it is kept.
   */
  close(reason, isPromised) {
    if (this.#isClosed) return;
    const { game } = this;
    if (reason === 'abandon' && game.pieces < LEAST_PIECES) {
      this.#change &&= (stores) => removeSave(stores, this.id);
      this.library.unwritten.delete(this.id);
    } else {
      const isTry = reason === 'abandon' && game.time < LONG_MS;
      if (reason !== 'broken') this.#noteSave(isTry ? { abandonedAt: game.time, isSpare: !isPromised } : undefined);
      const journal = this.#journal.subarray(0, this.#length);
      this.left = { journal, time: this.time, origin: { ...this.origin, claim: this.claim } };
    }
    this.#end();
  }

  #end() {
    this.#isClosed = true;
    this.library.removeEventListener('change', this.#send);
    this.#send();
  }
}
