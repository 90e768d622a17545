// Gets text and files out of the page.

import { h } from '../../core/dom.js';

/** @import { Services } from '../types.js' */

/** @type {HTMLInputElement | undefined} */
let shown;

/**
 * @param {Pick<Services, 't' | 'notify' | 'append'>} services
 * @param {string} text
 * @returns {Promise<undefined>}
 */
export async function copy({ t, notify, append }, text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t('share.copied'));
  } catch {
    // Frames and insecure pages may have no clipboard, so the text is shown to be copied by hand.
    const field = /** @type {HTMLInputElement} */ (
      h('input.copy', { readonly: true, 'aria-label': t('share.byHand') })
    );
    field.value = text;
    append(field);
    field.focus();
    field.select();
    shown?.remove();
    shown = field;
    notify(t('share.byHand'));
  }
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
