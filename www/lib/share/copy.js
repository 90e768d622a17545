// Gets text and files out of the page.

import { h } from '../../core/dom.js';

/** @import { Services } from '../contract/index.js' */

/** @type {HTMLInputElement | undefined} */
let shown;

/** @param {string} text */
const asBlob = (text) => new Blob([text], { type: 'text/plain' });

/**
 * @param {Pick<Services, 't' | 'notify' | 'append'>} services
 * @param {string | Promise<string>} text Safari allows a copy only within a press, so text that is late is promised.
 * @returns {Promise<undefined>}
 */
export async function copy({ t, notify, append }, text) {
  try {
    const { clipboard } = navigator;
    if (typeof text === 'string') await clipboard.writeText(text);
    else if (globalThis.ClipboardItem) await clipboard.write([new ClipboardItem({ 'text/plain': text.then(asBlob) })]);
    else await clipboard.writeText(await text);
    notify(t('share.copied'));
  } catch {
    // Frames and insecure pages may have no clipboard, so the text is shown to be copied by hand.
    const field = /** @type {HTMLInputElement} */ (
      h('input.copy', { readonly: true, 'aria-label': t('share.byHand') })
    );
    field.value = await text;
    append(field);
    field.focus();
    field.select();
    shown?.remove();
    shown = field;
    notify(t('share.byHand'));
  }
}

/**
 * A picture that the clipboard won't take is saved.
 * @type {(services: Pick<Services, 't' | 'notify'>, picture: File) => Promise<void>}
 */
export async function copyPicture({ t, notify }, picture) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
    notify(t('share.copied'));
  } catch {
    saveFile(picture.name, picture);
    notify(t('share.savedInstead'));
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

/** @type {(options: { mode: string, seed: number }, replay: Uint8Array) => File} */
export const replayFile = ({ mode, seed }, replay) =>
  new File([replay.slice()], `${mode}-${seed}.fourfall`, { type: 'application/octet-stream' });

/** @type {(options: { mode: string, seed: number }, replay: Uint8Array) => void} */
export function saveReplay(options, replay) {
  const file = replayFile(options, replay);
  saveFile(file.name, file);
}
