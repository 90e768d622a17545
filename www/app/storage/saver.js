// Keeps one game stored as it is played: a few new bytes at a time, however long the game. A save names its
// owner, and each write checks that in its own transaction, so a game has one history whatever other tabs do.

import { journalFrom } from '#engine';
import { ask } from './database.js';
import { addRecords, familyOf, kindOf, putSave, recordOf, removeSave } from './rows.js';

/** @import { Game } from '../../types/engine.js' */
/** @import { Origin } from '../play.js' */
/** @import { Fate } from '../types.js' */
/** @import { Stores } from './database.js' */
/** @import { Library } from './library.js' */
/** @import { GameRecord, Save, Standing } from './rows.js' */

/**
 * @typedef {object} Filing What becomes of a finished game.
 * @property {Promise<void>} failed Resolves if a write fails. It is tried again.
 * @property {Promise<Standing | undefined>} stored With its variant's standing before it, if that is known.
 */

/** A game that is restarted before this many pieces isn't kept, and one after this long is kept as any other. */
const LEAST_PIECES = 5;
const LONG_MS = 300_000;

const randomId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export class Saver {
  /** The game's time at the last write. */
  time = 0;
  #owner = randomId();
  /** A copy, since a write may be tried again after the game has been freed. */
  #journal = new Uint8Array(256);
  #length = 0;
  /** @type {((stores: Stores, row?: Save & { length: number }) => unknown) | undefined} What should be stored. */
  #wanted;
  /** @type {Partial<Record<keyof Filing, (standing?: any) => void>>} */
  #told = {};
  #done = false;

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
    this.id = origin.save?.id ?? randomId();
    this.#copy();
    this.opening = this.#length;
    library.inPlay.add(this.id);
    library.addEventListener('change', this.#store);
  }

  /** @returns {Origin['save']} What a game that goes on from this one needs, if there is anything to go on from. */
  get claim() {
    return this.#wanted ? { id: this.id, owner: this.#owner } : this.origin.save;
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
    const { owner, time = row?.time } = this.origin.save ?? {};
    if (row) return row.owner === owner && row.time === time;
    // Its row is gone. Unless the game is there in another form, storage was cleared, and it is written afresh.
    const kin = [saves, records].map((store) => ask(store.index('family').getKey(familyOf(this.id))));
    return !this.library.discarded.has(this.id) && !(await Promise.all(kin)).some(Boolean);
  }

  #write = async () => {
    const wanted = this.#wanted;
    const isLast = this.#done;
    if (!wanted) return;
    const writing = this.library.database.transact('readwrite', async (stores) => {
      const row = await ask(stores.saves.get(this.id));
      const isOurs = row?.owner === this.#owner;
      if (!isOurs && !(await this.#mayTake(stores, row))) return undefined;
      return { isOurs, result: await wanted(stores, isOurs ? row : undefined) };
    });
    writing.catch(() => isLast && this.#told.failed?.());
    const written = await writing;
    if (!written || isLast) this.#wanted = undefined;
    if (!written) return this.#done || this.taken();
    if (isLast) this.#told.stored?.(written.result);
    if (isLast || !written.isOurs) this.library.changed();
  };

  #store = () => this.library.keep(this.#write);

  /** @param {boolean} [abandoned] */
  #wantSave(abandoned) {
    const { id, game, origin } = this;
    const { ranked, again, name } = origin;
    const { time, pieces, hold, score, options } = game;
    const journal = this.#copy();
    this.time = time;
    if (!(this.claim || pieces || (journal.length > this.opening && (hold || score)))) return;
    /** @type {Save} */
    const save = { id, date: Date.now(), mode: options.mode, time, ranked, again, name, owner: this.#owner };
    this.#wanted = async (stores, row) => {
      if (abandoned) await this.#dropTries(stores, (_, rank) => rank > 0);
      else if (row?.time === time && row.length === journal.length) return;
      putSave(stores, abandoned ? { ...save, abandoned: time } : save, journal, row?.length);
    };
  }

  /**
   * @param {Stores} stores
   * @param {(save: Save, rank: number) => boolean} goes Asked of each abandoned game, from the longest.
   */
  async #dropTries(stores, goes) {
    const tries = await ask(stores.saves.index('abandoned').getAll());
    for (const { id } of tries.reverse().filter(goes)) removeSave(stores, id);
  }

  write() {
    if (this.#done) return;
    this.#wantSave();
    this.#store();
  }

  /**
   * Swaps the save for a record, in one step.
   * @returns {{ record: GameRecord, replay: Uint8Array, filing: Filing }}
   */
  finish() {
    const { id, game, origin, library } = this;
    const record = recordOf(game, { ...origin, id, date: Date.now() });
    const replay = game.replay();
    /** @type {(news: keyof Filing) => Promise<any>} */
    const upon = (news) =>
      new Promise((resolve) => {
        this.#told[news] = resolve;
      });
    const filing = { failed: upon('failed'), stored: upon('stored') };
    this.#wanted = async (stores) => {
      const before = (await ask(stores.standings.get(record.variant))) ?? { played: 0, counted: 0 };
      removeSave(stores, id);
      await addRecords(stores, [{ record, replay }]);
      await this.#dropTries(stores, ({ again, time }) => kindOf(again) === kindOf(origin.again) && time < record.time);
      return library.moved === undefined ? before : undefined;
    };
    this.#letGo();
    // A copy, since listeners may change it.
    return { record, replay: replay.slice(), filing };
  }

  /** @param {Fate} fate */
  close(fate) {
    if (this.#done) return;
    const { game } = this;
    if (fate === 'abandon' && game.pieces < LEAST_PIECES) this.#wanted &&= (stores) => removeSave(stores, this.id);
    else if (fate !== 'broken') this.#wantSave(fate === 'abandon' && game.time < LONG_MS);
    this.#letGo();
  }

  #letGo() {
    const { library } = this;
    this.#done = true;
    library.inPlay.delete(this.id);
    library.removeEventListener('change', this.#store);
    this.#store();
  }
}
