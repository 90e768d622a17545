// The controls, as the player has them bound.

import { h } from '../../core/dom.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Rules } from '../../types/engine.js' */
/** @import { Settings } from '../storage/settings.js' */
/** @typedef {{ t: Text, settings: Settings, touch: boolean, keyName: (binding: string) => string }} Controls */

/** What a first game needs, in the order that it is taught. `left` stands for both ways, and `rotateCw` for any turn. */
const BASICS = ['left', 'rotateCw', 'hardDrop', 'softDrop', 'hold'];
/** @type {Record<string, string>} */
const OPPOSITES = { left: 'right', rotateCw: 'rotateCcw' };
const TIPS_AT_ONCE = 3;

/** @type {(command: string, touch: boolean) => string} What using it shows that the player knows, as the settings list it. */
export const lessonOf = (command, touch) =>
  (touch ? 'touch ' : 'key ') + command.replace('right', 'left').replace(/rotate.*/, 'rotateCw');

/** @param {Pick<Rules, 'actions'>} rules Every turn key turns a classic piece. */
const basicsOf = ({ actions }) =>
  BASICS.filter((name) => name === 'rotateCw' || actions.some((action) => action === name));

/**
 * @param {Controls} controls
 * @param {string[]} names
 * @param {string[]} plain Those to name in a newcomer's words.
 */
function list({ t, settings, touch, keyName }, names, plain) {
  /** @type {(name: string, most: number) => string[]} */
  const bound = (name, most) =>
    settings.keys[name].length ? [...new Set(settings.keys[name].map(keyName))].slice(0, most) : ['–'];
  const rows = names.map((name) => {
    const opposite = plain.includes(name) && OPPOSITES[name];
    const caps = touch
      ? [t(`gesture.${name}`)]
      : opposite
        ? [...bound(name, 1), ...bound(opposite, 1)]
        : bound(name, 2);
    const label = t(`${plain.includes(name) ? 'does' : 'command'}.${name}`);
    return h('div', {}, h('dt', {}, `${label} `), h('dd', {}, ...caps.flatMap((cap) => [h('kbd', {}, cap), ' '])));
  });
  // Buttons say what they do.
  return rows.length && !(touch && settings.touch === 'buttons') ? h('dl.legend', {}, ...rows) : undefined;
}

/**
 * @param {Controls} controls
 * @param {Pick<Rules, 'actions' | 'classic'>} rules
 * @param {string[]} [commands] Those round the game. Without them it has only what a first game needs.
 */
export function legend(controls, rules, commands) {
  const basics = basicsOf(rules);
  const brief = !commands || rules.classic;
  if (controls.touch) return list(controls, brief ? basics : [...basics, 'rotateCcw'], basics);
  const names = brief ? basics : ['left', ...rules.actions.slice(2)];
  return list(controls, [...names, ...(commands ?? [])], brief ? basics : ['left']);
}

/**
 * The next few basics that the player has never used.
 * @param {Controls} controls
 * @param {Pick<Rules, 'actions'>} rules
 * @param {unknown} [needsLowering] Soft drop, which is the fourth, can't wait.
 */
export function tips(controls, rules, needsLowering) {
  const unused = basicsOf(rules).filter((name) => !controls.settings.learned.includes(lessonOf(name, controls.touch)));
  return list(controls, unused.slice(0, TIPS_AT_ONCE + (needsLowering ? 1 : 0)), unused);
}
