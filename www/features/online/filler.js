// Parts of a screen that other people change. A menu that is open in one part stays open while another changes.

import { h } from '../../core/dom.js';

/** @import { Child } from '../../core/dom.js' */

/**
 * @param {HTMLElement} node
 * @param {HTMLElement} holder Has the focus meanwhile, since losing it would look like leaving the game.
 * @returns {(shown: unknown, build: () => Child[]) => void} Fills the node, unless `shown` is as it was.
 */
export function filler(node, holder) {
  let last = '';
  return (shown, build) => {
    if (JSON.stringify([shown]) === last) return;
    last = JSON.stringify([shown]);
    const focused = node.querySelector(':focus');
    if (focused) holder.focus({ preventScroll: true });
    node.replaceChildren(...h('div', {}, ...(shown ? build() : [])).childNodes);
    node.hidden = !node.firstChild;
    const same = node.querySelector(`[name="${CSS.escape(`${focused?.getAttribute('name')}`)}"]`);
    /** @type {HTMLElement | null} */ (same)?.focus({ preventScroll: true });
  };
}
