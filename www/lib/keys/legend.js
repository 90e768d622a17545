// The controls, as the player has them bound.

/** @import { Rules } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Services } from '../contract/index.js' */
/** @import { Settings } from '../storage/index.js' */

/** @typedef {{ t: Translate, settings: Settings, touch: boolean, keyName: (binding: string) => string }} KeyScheme */
/** @typedef {{ label: string, caps: string[] }[]} LegendRows */

/** @type {(services: Pick<Services, 't' | 'settings' | 'isTouch' | 'keyName'>) => KeyScheme} */
export const controlsIn = ({ t, settings, isTouch, keyName }) => ({
  t,
  settings: settings.values,
  touch: isTouch(),
  keyName,
});

/**
 * What a first game needs, in the order that it is taught. `left` stands for both ways, and `rotateCw` for any turn.
 */
const BASICS = ['left', 'rotateCw', 'hardDrop', 'softDrop', 'hold'];
/** @type {Record<string, string>} */
const OPPOSITES = { left: 'right', rotateCw: 'rotateCcw' };
const TIPS_AT_ONCE = 3;

/**
 * The name under which the settings remember that the player has used a command, or finished the `firstMinute`.
 * @type {(command: string, touch: boolean) => string}
 */
export const lessonOf = (command, touch) =>
  (touch ? 'touch ' : 'key ') + command.replace('right', 'left').replace(/rotate.*/, 'rotateCw');

/** @param {Pick<Rules, 'actions'>} rules A classic game takes every turn key, whichever way it turns. */
const basicsOf = ({ actions }) =>
  BASICS.filter((name) => name === 'rotateCw' || actions.some((action) => action === name));

/**
 * @param {KeyScheme} controls
 * @param {string[]} names
 * @param {string[]} plain The commands to name in a newcomer's words.
 * @returns {LegendRows}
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
    return { label, caps };
  });
  // Buttons say what they do.
  return touch && settings.touch === 'buttons' ? [] : rows;
}

/**
 * @param {KeyScheme} controls
 * @param {Pick<Rules, 'actions' | 'classic'>} rules
 * @param {string[]} [commands] The commands round the game. Without them the legend has only what a first game needs.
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
 * @param {KeyScheme} controls
 * @param {Pick<Rules, 'actions'>} rules
 * @param {unknown} [needsLowering] The game needs a soft drop, so that fourth tip is shown with the first three.
 */
export function tips(controls, rules, needsLowering) {
  const unused = basicsOf(rules).filter((name) => !controls.settings.learned.includes(lessonOf(name, controls.touch)));
  return list(controls, unused.slice(0, TIPS_AT_ONCE + (needsLowering ? 1 : 0)), unused);
}
