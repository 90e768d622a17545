// The drills that a player has made from fumens: what is stored of them, and their deals. It has no DOM.

import { resolve } from '#engine';
import { wellFor } from '../../lib/board/index.js';
import { fieldsOf, isOneOf, itemsOf } from '../../lib/values/index.js';

/** @import { DealtDrill, Drawing, DrillKind } from '#bot' */
/** @import { Options, Rotation } from '#engine' */
/** @import { Entry, Tables } from '../../lib/storage/index.js' */
/** @import { DrillBrief } from '../actions.js' */
/** @import { Solver } from './dealing.js' */

/**
 * A drill's id is random, so that two devices' drills never replace each other. Its stars are stored by that id.
 * @typedef {Omit<Entry<'drills'>, 'at'> & { id: string }} OwnDrill
 */

/** @type {DrillKind[]} */
export const KINDS = ['opener', 'allClear'];
const BOARD = /^[ILOZTJS#./]*$/;

/** @param {unknown} board */
const isBoard = (board) => typeof board === 'string' && BOARD.test(board);

/** @param {unknown} entry An import may have damaged it. */
function isWhole(entry) {
  const { name, picture, drawing } = fieldsOf(entry);
  const { kind, pages } = fieldsOf(drawing);
  return typeof name === 'string' && isBoard(picture) && isOneOf(KINDS, kind) && itemsOf(pages).some(isBoard);
}

/** @type {(tables: Tables) => OwnDrill[]} Oldest first. */
export const ownDrills = (tables) =>
  Object.entries(tables.table('drills'))
    .filter(([, entry]) => isWhole(entry))
    .sort(([, a], [, b]) => a.at - b.at)
    .map(([id, entry]) => ({ ...entry, id }));

/** @type {(tables: Tables, id: string) => OwnDrill | undefined} */
export const ownDrill = (tables, id) => ownDrills(tables).find((drill) => drill.id === id);

/** @type {(tables: Tables, drill: OwnDrill) => string} Gives its id. One that is there already only takes the new name. */
export function keepDrill(tables, { id, ...drill }) {
  const text = JSON.stringify(drill.drawing);
  const place = ownDrills(tables).find(({ drawing }) => JSON.stringify(drawing) === text)?.id ?? id;
  const entry = { ...drill, at: Date.now() };
  tables.change(['drills'], (drills) => drills.set(place, entry));
  return place;
}

/** @type {(tables: Tables, id: string) => void} Its stars go with it. */
export function removeDrill(tables, id) {
  tables.change(['drills', 'openers'], (...both) => both.map((table) => table.delete(id)));
}

/** @type {(bot: Solver, drawing: Drawing, rotation: Rotation, random?: () => number) => Promise<DealtDrill>} */
export const dealDrawing = (bot, drawing, rotation, random = Math.random) =>
  bot.ask({ kind: 'drill', drawing, rotation, seed: Math.floor(random() * 2 ** 32) }, {});

/**
 * @param {Exclude<DealtDrill, { kind: 'refused' }>} dealt
 * @param {Rotation} rotation
 * @returns {{ options: Options } & Partial<DrillBrief>}
 */
export function choiceOf(dealt, rotation) {
  const { board, queue } = dealt;
  if (dealt.kind === 'allClear') {
    const { hold, chance } = dealt;
    // The queue was solved with the kicks of plain SRS.
    return {
      options: { mode: 'puzzle', goal: 'allClear', board, hold, queue, rotation: 'srs', rules: wellFor(0) },
      chance,
    };
  }
  const { goal, height, isMirrored, endsOnShape } = dealt;
  const options = /** @type {Options} */ ({ mode: 'puzzle', goal, board, queue, rotation, rules: wellFor(height) });
  const floor = resolve(options).height - 1;
  const tiles = dealt.tiles.map((tile) => ({ ...tile, cells: tile.cells.map(([x, y]) => [x, floor - y]) }));
  return { options, tiles, isMirrored, endsOnShape };
}
