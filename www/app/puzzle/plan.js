// A puzzle's solution: reading one, following it through a game, and playing it by keys. It has no DOM.

import { directions } from '#engine';
import { HELD } from '../ui/keys.js';
import { floorOf, wellFor } from './well.js';

/** @import { Key } from '../../types/coach.js' */
/** @import { Action, Game, GameEvent, Goal, Options, Piece } from '../../types/engine.js' */

/**
 * @typedef {object} Tile One piece's place.
 * @property {number[][]} cells `[column, row]` in the cell buffer, with no row cleared before it.
 * @property {Piece} [piece]
 * @property {number} [bag] In an opener.
 *
 * @typedef {{ options: Options, tiles: Tile[] }} Puzzle
 */

const PREVIEWS = 5;

/**
 * @param {string} text The goal, the queue, and the board with the solution's pieces drawn in by number.
 * @returns {Puzzle}
 */
export function readPuzzle(text) {
  const [goal, queue = '', picture = ''] = text.split(' ');
  const rows = picture.split('/');
  const rules = { ...wellFor(rows.length), previews: Math.min(Math.max(queue.length - 1, 1), PREVIEWS) };
  /** @type {Tile[]} */
  const tiles = [];
  for (const [y, row] of rows.entries()) {
    for (const { 0: number, index: x } of row.matchAll(/[1-9]/g)) {
      tiles[Number(number) - 1] ??= { cells: [] };
      tiles[Number(number) - 1].cells.push([x, floorOf(rules) - (rows.length - 1 - y)]);
    }
  }
  const board = picture.replace(/\d/g, '.');
  return { options: { mode: 'puzzle', goal: /** @type {Goal} */ (goal), queue, board, rules }, tiles };
}

/** @type {(a: number[][], b: number[][]) => boolean} */
export const isSamePlace = (a, b) => a.every(([x, y]) => b.some((cell) => cell[0] === x && cell[1] === y));

export class Plan {
  /** Every piece so far has been the next one. */
  isInOrder = true;

  /** @param {Tile[]} tiles Those still to place. There are none once a piece has gone elsewhere. */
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
   * @returns {Key[] | undefined} For the next piece, from where it is now, if there is a way.
   */
  keys(game) {
    return this.isInOrder && this.tiles.length ? directions(game, this.tiles[0].cells.flat())?.keys : undefined;
  }

  /** The tiles that are left of the bag being played. */
  get inHand() {
    return this.tiles.filter(({ bag }) => bag === this.tiles[0].bag);
  }

  /** @param {Game} game Whether the piece in play has no place yet, and the hold gives one that has. */
  needsHold(game) {
    const next = this.isInOrder ? this.tiles.slice(0, 1) : this.inHand;
    const ways = next.flatMap(({ cells }) => directions(game, cells.flat()) ?? []);
    return ways.length > 0 && ways.every(({ keys }) => keys[0] === 'hold');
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
