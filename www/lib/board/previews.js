// The pieces as the trays show them.

import { pieces } from '#catalog';
import { Game } from '#engine';

/** @import { Preview } from '#engine' */

/** @type {Map<string, Preview>} */
const known = new Map();

/** @type {(letters: string) => Preview[]} */
export function previewsOf(letters) {
  if (!known.size) {
    // The first piece is in play, so it isn't among the previews.
    const game = new Game({ mode: 'zen', queue: pieces[0] + pieces.join(''), rules: { previews: pieces.length } });
    for (const preview of game.previews().next) known.set(preview.piece, preview);
    game.free();
  }
  return [...letters].flatMap((letter) => known.get(letter) ?? []);
}
