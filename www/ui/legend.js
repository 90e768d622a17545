// The controls, as the player has them bound.

import { ACTIONS, keyName } from '../input/bindings.js';
import { MODES } from '../modes.js';
import { h } from './dom.js';

/** @import { Shell } from '../shell.js' */
/** @import { Mode } from '../types/engine.js' */

/**
 * @param {Shell} shell
 * @param {Mode} mode
 * @param {boolean} [brief] Only what a first game needs.
 */
export function legend(shell, mode, brief) {
  const { t, settings, stage } = shell;
  const { classic } = MODES[mode];
  /** @type {(label: string, keys: string[]) => HTMLElement} */
  const row = (label, keys) =>
    h('div', {}, h('dt', {}, `${label} `), h('dd', {}, ...keys.flatMap((key) => [h('kbd', {}, key), ' '])));
  if (stage.touch && settings.touch === 'buttons') return h('p', { hidden: true });
  if (stage.touch) {
    const gestures = ['move', 'turn', 'drop', ...(classic ? [] : ['hold', 'counter'])];
    return h(
      'dl.legend',
      {},
      ...gestures.map((name) =>
        row(t(name === 'counter' ? 'command.rotateCcw' : `does.${name}`), [t(`gesture.${name}`)]),
      ),
    );
  }
  /** @type {string[][]} A label, then the commands whose keys it covers. */
  const basics = [
    ['does.move', 'left', 'right'],
    ['does.turn', 'rotateCw'],
    classic ? ['does.drop', 'softDrop', 'hardDrop'] : ['does.drop', 'hardDrop'],
  ];
  const extras = brief
    ? ['hold']
    : [...ACTIONS.slice(2), ...(mode === 'zen' ? ['undo', 'redo', 'hint', 'describe'] : [])];
  const commands = [...(classic ? [] : extras), ...(brief ? [] : ['pause', 'restart'])];
  const rows = [...basics.slice(0, brief || classic ? 3 : 1), ...commands.map((name) => [`command.${name}`, name])];
  /** @param {string[]} names */
  const caps = (names) => new Set(names.flatMap((name) => settings.keys[name]).map((key) => keyName(key, shell)));
  return h('dl.legend', {}, ...rows.map(([label, ...names]) => row(t(label), [...caps(names)].slice(0, 2))));
}
