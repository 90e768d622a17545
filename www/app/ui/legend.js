// The controls, as the player has them bound.

import { h } from '../../core/dom.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Rules } from '../../types/engine.js' */
/** @import { Settings } from '../storage/settings.js' */
/** @typedef {{ t: Text, settings: Settings, touch: boolean, keyName: (binding: string) => string }} Controls */

/**
 * @param {Controls} controls
 * @param {Pick<Rules, 'actions' | 'classic' | 'hold'>} rules
 * @param {string[]} [commands] Those round the game. Without them it has only what a first game needs.
 */
export function legend({ t, settings, touch, keyName }, { actions, classic, hold }, commands) {
  /** @type {(label: string, keys: string[]) => HTMLElement} */
  const row = (label, keys) =>
    h('div', {}, h('dt', {}, `${t(label)} `), h('dd', {}, ...keys.flatMap((key) => [h('kbd', {}, key), ' '])));
  const held = hold ? ['hold'] : [];
  if (touch && settings.touch === 'buttons') return h('p', { hidden: true });
  if (touch) {
    const gestures = ['move', 'turn', 'drop', ...held].map((name) => row(`does.${name}`, [t(`gesture.${name}`)]));
    return h('dl.legend', {}, ...gestures, !classic && row('command.rotateCcw', [t('gesture.counter')]));
  }
  /** @type {string[][]} A label, then the commands whose keys it covers. */
  const basics = [
    ['does.move', 'left', 'right'],
    ['does.turn', 'rotateCw'],
    classic ? ['does.drop', 'softDrop', 'hardDrop'] : ['does.drop', 'hardDrop'],
  ];
  const brief = !commands || classic;
  const names = [...(brief ? held : actions.slice(2)), ...(commands ?? [])];
  const rows = [...basics.slice(0, brief ? 3 : 1), ...names.map((name) => [`command.${name}`, name])];
  /** @param {string[]} covered One key for each, or up to two for one alone. */
  const caps = (covered) =>
    covered.flatMap((name) => {
      const bound = [...new Set(settings.keys[name].map(keyName))];
      return bound.length ? bound.slice(0, covered.length > 1 ? 1 : 2) : '–';
    });
  return h('dl.legend', {}, ...rows.map(([label, ...covered]) => row(label, caps(covered))));
}
