// Tells what a player has brought, and passes it to whatever opens that.

import { Game, ghostName } from '#engine';
import { fault, mayPass } from '../../app/fault.js';
import { leavesRoom } from '../../app/modes.js';
import { isExport } from '../../app/share/export-file.js';
import { readFumenText, readPasted } from '../../app/share/read.js';
import { pasteBox } from '../../app/ui/paste-box.js';
import { fileButton, page } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';

/** @import { Given, Request, Screen } from '../../app/types.js' */

export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'report', 'warn']);

/** @param {import('../../types/engine.js').Options} options Throws if the engine refuses them. */
function isTooHigh(options) {
  const game = new Game(options);
  const hasRoom = leavesRoom(game);
  game.free();
  return !hasRoom;
}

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
  if (!(found instanceof Uint8Array)) {
    // The end of a lost game leaves no room to play, but its fumen can still be looked at.
    const fumen = go.has('editor') && found.options.board && isTooHigh(found.options) && (await readFumenText(file));
    return fumen ? { run: 'editor', with: fumen } : { offer: found };
  }
  return { run: go.has('race') && ghostName(found) !== undefined ? 'race' : 'watch', with: { replay: found } };
}

/**
 * @param {Given<typeof needs>} given
 * @returns {Screen}
 */
function openScreen({ t, go, report, warn }) {
  const { node: box, text } = pasteBox(t, { id: 'pasted', rows: 5, 'data-focus': true });
  const problem = h('p.problem', { role: 'alert' });
  /** @type {(what: File | string) => Promise<void>} */
  const attempt = (what) =>
    go.replace('read', what).catch((error) => {
      if (mayPass(error)) warn(error, () => attempt(what));
      else problem.textContent = report(error);
    });
  box.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    attempt(text());
  };
  const ways = [button(t('open'), () => attempt(text()), '.primary'), ...fileButton(t('open.file'), attempt)];
  const form = [h('label', { for: 'pasted' }, t('open.paste')), box, problem, h('div.row', {}, ...ways)];
  const screen = page(t, t('open'), go.back, h('div.section', {}, ...form, h('p.about', {}, t('open.drop'))));
  screen.node.querySelector('h2')?.removeAttribute('data-focus');
  return screen;
}

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  open: (given) => ({ screen: () => openScreen(given) }),
  read,
};
