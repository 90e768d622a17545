// Tells what a player has brought, and passes it to whatever opens that.

import { ghostName } from '#engine';
import { fault } from '../../app/fault.js';
import { isExport } from '../../app/share/export-file.js';
import { readPasted } from '../../app/share/read.js';
import { fileButton, page } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';

/** @import { Given, Request, Screen } from '../../app/types.js' */

export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'report']);

/**
 * @param {Given<typeof needs>} given
 * @param {Blob | Uint8Array | string} what
 * @returns {Promise<Request>}
 */
async function read({ go }, what) {
  const [, room] = (typeof what === 'string' && /(?:#|%23)room(?:=|%3D)([\da-z]*)/i.exec(what)) || [];
  if (room !== undefined) return { run: 'online', with: { room: room.toLowerCase() || 'none' } };
  if (typeof what === 'string' && /(#|%23)edit(=|%3D)/i.test(what)) return { run: 'editor', with: what };
  const file = new Blob([/** @type {BlobPart} */ (what)]);
  if (!file.size) throw fault(what instanceof Blob ? 'empty' : 'notAReplay', 'there is nothing in it');
  if (await isExport(file)) return { run: 'import', with: file };
  const found = await readPasted(file);
  if (!(found instanceof Uint8Array)) return { offer: found };
  return { run: go.has('race') && ghostName(found) !== undefined ? 'race' : 'watch', with: { replay: found } };
}

/**
 * @param {Given<typeof needs>} given
 * @returns {Screen}
 */
function openScreen({ t, go, report }) {
  const attributes = { id: 'pasted', rows: 5, spellcheck: 'false', autocapitalize: 'off', 'data-focus': true };
  const text = /** @type {HTMLTextAreaElement} */ (h('textarea', attributes));
  const problem = h('p.problem', { role: 'alert' });
  /** @param {File | string} what */
  const attempt = (what) =>
    go.replace('read', what).catch((error) => {
      problem.textContent = report(error);
    });
  text.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    attempt(text.value);
  };
  const ways = [button(t('open'), () => attempt(text.value), '.primary'), ...fileButton(t('open.file'), attempt)];
  const form = [h('label', { for: 'pasted' }, t('open.paste')), text, problem, h('div.row', {}, ...ways)];
  const screen = page(t, t('open'), go.back, h('div.section', {}, ...form, h('p.about', {}, t('open.drop'))));
  screen.node.querySelector('h2')?.removeAttribute('data-focus');
  return screen;
}

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  open: (given) => ({ screen: () => openScreen(given) }),
  read,
};
