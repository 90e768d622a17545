// A box for pasted text. A browser takes seconds to lay out megabytes, so a long paste is kept beside the box,
// and a short note stands for it there.

import { h } from '../../core/dom.js';

/** @import { Text } from '../../core/types.js' */

const MOST_SHOWN = 50_000;

/**
 * @param {Text} t
 * @param {Record<string, unknown>} attributes
 * @returns {{ node: HTMLTextAreaElement, text: () => string }}
 */
export function pasteBox(t, attributes) {
  const node = /** @type {HTMLTextAreaElement} */ (
    h('textarea', { spellcheck: 'false', autocapitalize: 'off', ...attributes })
  );
  /** @type {Map<string, string>} Each long paste, by its note. */
  const pastes = new Map();
  /** @type {(event: Event, text?: string | null) => void} */
  const keepBeside = (event, text) => {
    if (!text || text.length <= MOST_SHOWN) return;
    event.preventDefault();
    const rest = node.value.slice(0, node.selectionStart) + node.value.slice(node.selectionEnd);
    for (const old of pastes.keys()) if (!rest.includes(old)) pastes.delete(old);
    const note = `${t('pasted.long', { n: t.number(text.length) })}${pastes.size ? `(${pastes.size + 1})` : ''}\n`;
    pastes.set(note.trimEnd(), text);
    node.setRangeText(note, node.selectionStart, node.selectionEnd, 'end');
  };
  node.addEventListener('paste', (event) => keepBeside(event, event.clipboardData?.getData('text')));
  // Text that is dropped comes this way.
  node.addEventListener('beforeinput', (event) => keepBeside(event, event.data));
  const text = () => [...pastes].reduceRight((all, [note, long]) => all.replace(note, () => long), node.value);
  return { node, text };
}
