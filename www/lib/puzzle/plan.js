// A puzzle's solution: following it through a game, and playing it by keys.

import { directions } from '#engine';
import { isSamePlace } from '../board/index.js';
import { HELD } from '../keys/index.js';

/** @import { Action, Game, GameEvent, Key, Piece } from '#engine' */

/**
 * @typedef {object} PlannedTile One piece's place.
 * @property {number[][]} cells Each is a column and a row of the cell buffer, with no row cleared before it.
 * @property {Piece} [piece]
 * @property {number} [bag] In an opener, the bag that it is from.
 */

export class Plan {
  /** Every piece so far has been the next one. */
  isInOrder = true;

  /**
   * @param {PlannedTile[]} tiles The tiles that are still to be placed. There are none once a piece has gone elsewhere.
   */
  constructor(tiles) {
    this.tiles = tiles;
  }

  /** @param {GameEvent[]} events */
  follow(events) {
    for (const event of events) {
      if (event.type === 'lock') {
        const at = this.tiles.findIndex(({ cells }) => isSamePlace(cells, event.cells));
        this.isInOrder &&= at === 0;
        this.tiles = at < 0 ? [] : this.tiles.filter((_, index) => index !== at);
      } else if (event.type === 'clear') {
        /** @param {number[]} cell */
        const lowered = ([x, y]) => [x, y + event.rows.filter((row) => row > y).length];
        this.tiles = this.tiles.map((tile) => ({ ...tile, cells: tile.cells.map(lowered) }));
      }
    }
  }

  /**
   * @param {Game} game
   * @returns {Key[] | undefined} The keys for the next piece, from where it is now, if there is a way.
   */
  keys(game) {
    const keys = this.isInOrder && this.tiles.length ? directions(game, this.tiles[0].cells) : [];
    return keys.length ? keys : undefined;
  }

  /** The tiles that are left of the bag being played. */
  get inHand() {
    return this.tiles.filter(({ bag }) => bag === this.tiles[0].bag);
  }

  /** @param {Game} game Whether the piece in play has no place yet, and the hold gives one that has. */
  needsHold(game) {
    const next = this.isInOrder ? this.tiles.slice(0, 1) : this.inHand;
    const ways = next.map(({ cells }) => directions(game, cells)).filter((keys) => keys.length);
    return ways.length > 0 && ways.every((keys) => keys[0] === 'hold');
  }
}

/**
 * Plays a solution a tap at a time. Soft drop must not be instant.
 * @param {Game} game
 * @param {Plan} plan
 * @returns {Generator<{ keys: Key[], at: number, events: GameEvent[] }>} With `at` -1 before each piece, and then
 *   after each tap, with the index of its key.
 */
export function* perform(game, plan) {
  for (let keys = plan.keys(game); keys; keys = plan.keys(game)) {
    yield { keys, at: -1, events: [] };
    for (const [at, key] of keys.entries()) {
      const action = /** @type {Action} */ (HELD[key] ?? (key === 'down' ? 'softDrop' : key));
      do {
        const before = `${game.cells()}`;
        game.keyDown(action, game.time + 1);
        game.keyUp(action, game.time);
        if (HELD[key] && `${game.cells()}` === before) break;
        const events = game.events();
        plan.follow(events);
        yield { keys, at, events };
      } while (HELD[key]);
    }
  }
}
