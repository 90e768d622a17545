// Each side's name, keys and handling, as they are kept between visits.

import { actions, handling as ranges, round } from '#catalog';
import { cleanName } from '#engine';
import { fieldsOf, isOneOf } from '../../lib/values/index.js';

/** @import { Action, Handling } from '#engine' */
/** @import { Tables } from '../../lib/storage/index.js' */

/** @typedef {{ name: string, handicap: number, keys: Record<string, string>, handling: Pick<Handling, 'das' | 'arr' | 'sdf'> }} Player */

const ENTRIES = ['left', 'right'];

/** @type {Record<Action, string>[]} Each has a cluster to move with, and a row beside it to turn and hold. */
const USUAL_KEYS = [
  {
    left: 'KeyA',
    right: 'KeyD',
    softDrop: 'KeyS',
    hardDrop: 'KeyW',
    rotateCcw: 'KeyC',
    rotateCw: 'KeyV',
    rotate180: 'KeyF',
    hold: 'KeyB',
  },
  {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    softDrop: 'ArrowDown',
    hardDrop: 'ArrowUp',
    rotateCcw: 'Comma',
    rotateCw: 'Period',
    rotate180: 'KeyL',
    hold: 'KeyM',
  },
];

/**
 * The value if it is in range, or else the usual one.
 * @type {(name: keyof Player['handling'], value: unknown) => number}
 */
function checked(name, value) {
  const { min, max, usual } = ranges[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max ? value : usual;
}

/** @type {(tables: Tables) => Player[]} Whatever is stored wrongly is as usual. */
export function loadPlayers(tables) {
  const stored = ENTRIES.map((entry) => fieldsOf(tables.get('players', entry)?.value));
  const bound = stored.map(({ keys }, side) =>
    actions.map((action) => [action, fieldsOf(keys)[action] ?? USUAL_KEYS[side][action]]),
  );
  const codes = bound.flat().map(([, code]) => code);
  const areKeysSound =
    codes.every((code) => typeof code === 'string' && /^\w+$/.test(code)) && new Set(codes).size === codes.length;
  return stored.map(({ name, handicap, handling }, side) => {
    const { das, arr, sdf } = fieldsOf(handling);
    return {
      name: typeof name === 'string' ? cleanName(name) : '',
      handicap: isOneOf(round.handicaps, handicap) ? handicap : 0,
      keys: areKeysSound ? Object.fromEntries(bound[side]) : USUAL_KEYS[side],
      handling: {
        das: checked('das', das),
        arr: checked('arr', arr),
        sdf: sdf === 'instant' ? sdf : checked('sdf', sdf),
      },
    };
  });
}

/** @type {(tables: Tables, players: Player[]) => void} */
export function savePlayers(tables, players) {
  for (const [side, player] of players.entries()) tables.put('players', ENTRIES[side], { value: player });
}

/**
 * A key that is in use changes places with the one that it replaces, so no action is left without.
 * @type {(players: Player[], side: number, action: Action, code: string) => Player[]}
 */
export function withKey(players, side, action, code) {
  const freed = players[side].keys[action];
  /** @param {[string, string]} binding */
  const swapped = ([name, key]) => [name, key === code ? freed : key === freed ? code : key];
  return players.map((player) => ({ ...player, keys: Object.fromEntries(Object.entries(player.keys).map(swapped)) }));
}
