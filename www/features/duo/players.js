// Each side's name, keys and handling, as they are kept between visits.

import { actions, handling as ranges } from '#catalog';
import { cleanName } from '#engine';
import { HANDICAPS } from '../../app/round/terms.js';

/** @import { Tables } from '../../app/storage/tables.js' */
/** @import { Action, Handling } from '../../types/engine.js' */
/** @typedef {{ name: string, handicap: number, keys: Record<Action, string>, handling: Pick<Handling, 'das' | 'arr' | 'sdf'> }} Player */

const [TABLE, ENTRIES] = ['players', ['left', 'right']];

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

/** @type {(name: keyof Player['handling'], value: unknown) => boolean} */
export const isInRange = (name, value) =>
  Number.isInteger(value) && Number(value) >= ranges[name].min && Number(value) <= ranges[name].max;

/**
 * @param {Tables} tables
 * @returns {Player[]} Whatever is stored wrongly is as usual.
 */
export function loadPlayers(tables) {
  const stored = ENTRIES.map((entry) => Object(tables.get(TABLE, entry)?.value));
  const codes = stored.flatMap(({ keys }, side) => actions.map((action) => keys?.[action] ?? USUAL_KEYS[side][action]));
  const areKeysSound =
    codes.every((code) => typeof code === 'string' && /^\w+$/.test(code)) && new Set(codes).size === codes.length;
  return stored.map(({ name, handicap, keys, handling }, side) => {
    /** @param {keyof Player['handling']} each */
    const tuned = (each) => (isInRange(each, handling?.[each]) ? handling[each] : ranges[each].usual);
    const bound = actions.map((action) => [action, (areKeysSound && keys?.[action]) || USUAL_KEYS[side][action]]);
    return {
      name: typeof name === 'string' ? cleanName(name) : '',
      handicap: HANDICAPS.includes(handicap) ? handicap : 0,
      keys: Object.fromEntries(bound),
      handling: { das: tuned('das'), arr: tuned('arr'), sdf: handling?.sdf === 'instant' ? 'instant' : tuned('sdf') },
    };
  });
}

/** @type {(tables: Tables, players: Player[]) => void} */
export function savePlayers(tables, players) {
  for (const [side, player] of players.entries()) tables.put(TABLE, ENTRIES[side], { value: structuredClone(player) });
}

/**
 * A key that is in use changes places with the one that it replaces, so no action is left without.
 * @param {Player[]} players
 * @param {number} side
 * @param {Action} action
 * @param {string} code
 */
export function bind(players, side, action, code) {
  const freed = players[side].keys[action];
  for (const { keys } of players) for (const other of actions) if (keys[other] === code) keys[other] = freed;
  players[side].keys[action] = code;
}
