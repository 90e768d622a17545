// On-screen buttons. Each finger holds one, and may slide to a neighbour.

import { h, icon } from '../dom.js';
import { PICTURES } from './pictures.js';

/** @import { Rules } from '#engine' */
/** @import { Sink, Translate } from '../types.js' */

const NAMES = Object.keys(PICTURES);

/**
 * @typedef {number[]} Places Each button has three numbers, all in percent: its middle across the stage, its middle
 *   down it, and its size.
 */

/**
 * @param {string[]} actions
 * @param {Translate} t
 * @param {Sink} sink
 */
export function buttonCluster(actions, t, { press, release }) {
  /** @type {Map<number, HTMLElement>} */
  const fingers = new Map();
  const buttons = actions.map((name) =>
    h(`button.${name}`, { name, tabindex: -1 }, icon(PICTURES[name]), t(`command.${name}`)),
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
    // A finger can slide only onto the keys that repeat, since sliding onto a drop would be an accident.
    if (button?.matches('.left,.right,.softDrop')) hold(event, button);
  };
  cluster.onpointerup = cluster.onpointercancel = (event) => hold(event);
  return cluster;
}

/**
 * Puts buttons where the player has asked for them. The style sheet picks the orientation.
 * @param {HTMLElement} pad
 * @param {Record<'portrait' | 'landscape', Places> & Record<`${'portrait' | 'landscape'}Size`, number>} chosen The
 *   places are
 *   empty for the usual ones. The sizes are of all the buttons, in percent.
 */
export function placeButtons(pad, chosen) {
  for (const orientation of /** @type {const} */ (['portrait', 'landscape'])) {
    const numbers = chosen[orientation];
    pad.style.setProperty(`--${orientation}-scale`, `${chosen[`${orientation}Size`]}`);
    for (const button of pad.querySelectorAll('button')) {
      const [x, y, size] = numbers.slice(3 * NAMES.indexOf(button.name));
      button.classList.toggle(orientation, size > 0);
      for (const [name, value] of Object.entries({ x, y, size }))
        button.style.setProperty(`--${orientation}-${name}`, `${value}`);
    }
  }
}

/**
 * A cluster for each thumb.
 * @param {Pick<Rules, 'actions'>} rules
 * @param {Translate} t
 * @param {Sink} sink
 */
export function touchPad({ actions }, t, sink) {
  /** @param {string} name */
  const taken = (name) => actions.some((action) => action === name);
  return [NAMES.slice(0, 4), NAMES.slice(4)].map((names) => buttonCluster(names.filter(taken), t, sink));
}
