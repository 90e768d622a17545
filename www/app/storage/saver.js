// Keeps one game stored as it is played: a few new bytes at each lock, however long the game.

import { canBeBest, journalFrom, resolve } from '#engine';
import { isRace } from '../modes.js';
import { inPlay, removeSave } from './library.js';

/** @import { Game } from '../../types/engine.js' */
/** @import { Origin } from '../play.js' */
/** @import { GameRecord, Library, Save, Stores } from './library.js' */

/** @param {string} [parent] The id of the save that the game continues. */
function newId(parent) {
  const random = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
  const [family = random, generation = 0] = parent?.split('.') ?? [];
  return `${family}.${Number(generation) + 1}.${random}`;
}

/**
 * @param {Game} game
 * @param {{ id: string, date: number, ranked: boolean, name?: string }} facts What the replay doesn't say.
 * @returns {GameRecord}
 */
export function recordOf(game, { id, date, ranked, name }) {
  const { options, score, lines, pieces, time } = game;
  const setup = resolve(options);
  // Only a race for lines is compared line by line.
  const splits = isRace(setup) && setup.rules.goal.startsWith('lines:') ? game.stats().splits : [];
  // A game that is put away unfinished, as every zen game is, has ended all the same.
  const status = game.status === 'playing' ? 'over' : game.status;
  const { mode } = options;
  const figures = { score, lines, pieces, time, status, splits };
  return {
    id,
    date,
    mode,
    variant: setup.variant,
    ranked: ranked && canBeBest(game),
    ...figures,
    ...(name && { name }),
  };
}

export class Saver {
  /** Bytes of the journal that are known to be stored. */
  #stored = 0;
  #written = false;
  #done = false;
  /** @type {() => Uint8Array | undefined} */
  #whole;

  /**
   * @param {Library} library
   * @param {Game} game
   * @param {Origin} origin
   */
  constructor(library, game, origin) {
    /** A continued game takes a new id, so a tab that still plays the old one can't write into it. */
    this.id = newId(origin.save);
    this.library = library;
    this.game = game;
    this.origin = origin;
    this.mode = game.options.mode;
    this.#whole = () => journalFrom(game, 0);
    inPlay.add(this.id);
  }

  /** The id to continue it by, if there is anything to continue. */
  get savedAs() {
    return this.#stored ? this.id : this.origin.save;
  }

  /** @param {(stores: Stores) => void} work Also removes the save that this game came from. */
  async #commit(work) {
    try {
      await this.library.transact('readwrite', (stores) => {
        if (this.origin.save && !this.#stored) removeSave(stores, this.origin.save);
        work(stores);
      });
      return true;
    } catch {
      this.library.failed();
      return false;
    }
  }

  async write() {
    const { id, game, mode, origin } = this;
    const { ranked, again, name } = origin;
    this.#written ||= game.pieces > 0 || Boolean(origin.save);
    if (this.#done || !this.#written) return;
    // From the last sure byte, so that a failed write leaves no gap.
    const offset = this.#stored;
    const bytes = journalFrom(game, offset);
    /** @type {Save} */
    const save = { id, date: Date.now(), mode, time: game.time, ranked, again, ...(name && { name }) };
    const stored = await this.#commit(({ saves, chunks }) => {
      saves.put(save, id);
      chunks.put({ offset, bytes }, [id, offset]);
      const start = chunks.getKey([id, 0]);
      start.onsuccess = () => {
        if (start.result) return;
        // Another tab has taken the game over and removed its start, so this copy is written whole.
        const whole = this.#whole();
        if (whole) chunks.put({ offset: 0, bytes: whole }, [id, 0]);
        else chunks.transaction.abort();
      };
    });
    if (stored) this.#stored = Math.max(this.#stored, offset + bytes.length);
  }

  /** Swaps the save for a record, in one step. */
  finish() {
    const { id, game } = this;
    const record = recordOf(game, { ...this.origin, id, date: Date.now() });
    const replay = game.replay();
    // A copy, since listeners get the other.
    const kept = replay.slice();
    this.#letGo(this.#whole());
    this.#commit((stores) => {
      stores.records.put(record, id);
      stores.replays.put(kept, id);
      removeSave(stores, id);
    });
    return { record, replay };
  }

  /** @param {import('../types.js').Fate} fate */
  close(fate) {
    if (this.#done) return;
    if (fate === 'keep') this.write();
    if (fate === 'discard' && this.#written) this.#commit((stores) => removeSave(stores, this.id));
    this.#letGo(fate === 'broken' ? undefined : this.#whole());
  }

  /** @param {Uint8Array} [journal] For writes still under way, since the game is about to be freed. */
  #letGo(journal) {
    this.#whole = () => journal;
    this.#done = true;
    inPlay.delete(this.id);
  }
}
