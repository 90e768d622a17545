// A small picture that a player is known by.

import { Face } from '../opponents/index.js';
import { Blocks } from '../ui/index.js';

/** @import { Entrant } from '#engine' */
/** @import { Mood } from '../opponents/index.js' */

/** Each is its width and its cells, row by row. */
const SHAPES = /** @type {const} */ ([
  [3, '010111'],
  [3, '001111'],
  [3, '011110'],
  [2, '1111'],
  [3, '100111'],
  [3, '110011'],
  [4, '1111'],
]);
/** The cell codes of the pieces that have those shapes. */
const COLOURS = [5, 2, 7, 3, 6, 4, 1];

/** @param {{ entrant: Pick<Entrant, 'number' | 'bot'>, mood?: Mood }} props No two people in a room have the same one. */
export function Avatar({ entrant: { number, bot }, mood }) {
  if (bot) {
    return (
      <span class="avatar c8">
        <Face opponent={bot} mood={mood} />
      </span>
    );
  }
  const index = Math.max(number - 1, 0);
  const turn = Math.floor(index / SHAPES.length);
  const colour = `${COLOURS[(index + 3 * turn) % COLOURS.length]}`;
  const [width, cells] = SHAPES[index % SHAPES.length];
  return (
    <span class={`avatar c${colour}`} style={{ '--across': width }}>
      <Blocks codes={cells.replace(/1/g, colour)} width={width} />
    </span>
  );
}
