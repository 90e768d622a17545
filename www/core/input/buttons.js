// On-screen buttons. Each finger holds one, and may slide to a neighbour.

import { h, icon } from '../dom.js';

/** @import { Rules } from '../../types/engine.js' */
/** @import { Sink, Text } from '../types.js' */

export { default as css } from './buttons.css';

/**
 * @param {string[]} actions
 * @param {Text} t
 * @param {Sink} sink
 */
export function buttonCluster(actions, t, { press, release }) {
  /** @type {Map<number, HTMLElement>} */
  const fingers = new Map();
  const buttons = actions.map((name) =>
    h(`button.${name}`, { name, tabindex: -1, 'aria-label': t(`command.${name}`) }, icon(name)),
  );
  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} [button]
   */
  const hold = ({ pointerId, timeStamp }, button) => {
    const before = fingers.get(pointerId);
    if (before === button) return;
    before?.classList.remove('down');
    release(`finger${pointerId}`, timeStamp);
    fingers.delete(pointerId);
    if (!button) return;
    fingers.set(pointerId, button);
    button.classList.add('down');
    press(`finger${pointerId}`, actions[buttons.indexOf(button)], timeStamp);
  };
  /** @param {PointerEvent} event */
  const under = ({ clientX: x, clientY: y }) =>
    buttons.find((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return x >= left - 3 && x <= right + 3 && y >= top - 3 && y <= bottom + 3;
    });
  const cluster = h('div.cluster', {}, ...buttons);
  cluster.onpointerdown = (event) => {
    // Focus stays where the keys go.
    event.preventDefault();
    cluster.setPointerCapture(event.pointerId);
    hold(event, under(event));
  };
  cluster.onpointermove = (event) => {
    const button = fingers.has(event.pointerId) ? under(event) : undefined;
    // Only the keys that repeat: sliding onto a drop would be an accident.
    if (button?.matches('.left,.right,.softDrop')) hold(event, button);
  };
  cluster.onpointerup = cluster.onpointercancel = (event) => hold(event);
  return cluster;
}

/**
 * A cluster for each thumb.
 * @param {Rules} rules
 * @param {Text} t
 * @param {Sink} sink
 */
export function touchPad({ actions }, t, sink) {
  const thumbs = [
    ['left', 'right', 'softDrop', 'hardDrop'],
    ['hold', 'rotate180', 'rotateCcw', 'rotateCw'],
  ];
  /** @param {string} name */
  const taken = (name) => actions.some((action) => action === name);
  return thumbs.map((names) => buttonCluster(names.filter(taken), t, sink));
}
