// Gets links, positions and files out of the page.

import { continuation } from '#engine';
import { challengeFragment, toCode } from '../share/code.js';
import { button, h } from './dom.js';

/** @import { Game } from '#engine' */
/** @import { Shell } from '../shell.js' */
/** @import { Options } from '../types/engine.js' */

/**
 * @param {Shell} shell
 * @param {string} text
 */
async function copy(shell, text) {
  const { t } = shell;
  try {
    await navigator.clipboard.writeText(text);
    shell.notify(t('share.copied'));
  } catch {
    // Frames and insecure pages may have no clipboard, so the text is shown to be copied by hand.
    const field = /** @type {HTMLInputElement} */ (
      h('input.copy', { readonly: true, 'aria-label': t('share.byHand') })
    );
    field.value = text;
    shell.root.querySelector('.copy')?.remove();
    (shell.screen?.node.firstElementChild ?? shell.stage.dock).append(field);
    field.focus();
    field.select();
    shell.notify(t('share.byHand'));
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

/**
 * @param {Shell} shell
 * @param {Game} game
 */
export async function copyPosition(shell, game) {
  const position = continuation(game);
  await copy(shell, (await import('../share/fumen.js')).toFumen(position));
}

/**
 * The ways to share a replay. Without a `share-url` to link to, the bare code stands in for the link,
 * and there is no challenge.
 * @param {Shell} shell
 * @param {Uint8Array} replay
 * @param {Options} options
 */
export function shareButtons(shell, replay, options) {
  const { t } = shell;
  const address = shell.host.getAttribute('share-url');
  const base = address === null ? '' : new URL(address, document.baseURI).href.split('#')[0];
  return [
    button(t(base ? 'share.link' : 'share.code'), () => copy(shell, (base && `${base}#replay=`) + toCode(replay))),
    base && button(t('share.challenge'), () => copy(shell, base + challengeFragment(options))),
    button(t('share.download'), () => saveFile(`${options.mode}-${options.seed}.fourfall`, replay.slice())),
  ];
}
