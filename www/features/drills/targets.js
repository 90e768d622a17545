// The places that the finesse drill asks for. It has no DOM.

import { pieces } from '#catalog';
import { directions, Game, pickPlace, tapRoutes } from '#engine';
import { wellFor } from '../../lib/board/index.js';

/** @import { Key, Options, Piece, PlaceProgress } from '#engine' */

/** @typedef {{ id: string, piece: Piece, cells: number[][], keys: Key[] }} Target Progress is stored by its id. */

/** @type {(piece: string) => Options} The second piece keeps the game going once the first is down. */
export const emptyField = (piece) => ({
  mode: 'puzzle',
  goal: 'quad',
  queue: piece + piece,
  rules: { ...wellFor(0), hold: false, previews: 0 },
});

/** @returns {Target[]} Every place of every piece on an empty field, with its fewest keys. */
export const allTargets = () =>
  pieces.flatMap((piece) => {
    const game = new Game(emptyField(piece));
    const targets = tapRoutes(game).map(({ place: { cells } }) => {
      const spots = cells.map(([x, y]) => `${game.height - 1 - y}${x}`);
      return { id: piece + spots.sort().join(''), piece, cells, keys: directions(game, cells) };
    });
    game.free();
    return targets;
  });

/** @type {(targets: Target[], missed: Record<string, PlaceProgress>, random?: () => number) => Target} */
export const pickTarget = (targets, missed, random = Math.random) =>
  targets[
    pickPlace(
      targets.map(({ id }) => missed[id] ?? {}),
      random(),
    )
  ];
