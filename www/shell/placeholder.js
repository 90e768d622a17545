// What the element shows until its scripts have come. Its few strings are built in, in every language.

import strings from '#locales/all/waiting';
import { languageFor } from '../lib/i18n/index.js';
import css from './styles/host.css';

/** A wait that is shorter is never mentioned. */
const PATIENCE_MS = 1000;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * @param {HTMLElement} host
 * @param {ShadowRoot} shadow
 * @param {() => void} retry
 */
export function placeholder(host, shadow, retry) {
  // The element has its size from now on, so that the host's page doesn't jump when the game comes.
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
  const { loading, failed, retry: again } = strings[languageFor([host.lang, ...navigator.languages])];
  const [slot, words, button] = ['slot', 'p', 'button'].map((tag) => document.createElement(tag));
  words.style.cssText = 'padding: 3em 1em; text-align: center';
  shadow.replaceChildren(slot);
  // A host's own content takes its place.
  const patience = setTimeout(() => slot.append(Object.assign(words, { textContent: loading })), PATIENCE_MS);
  return {
    end: () => clearTimeout(patience),
    /** @param {Promise<unknown>} [stalled] The scripts, if they have neither come nor failed. */
    fail(stalled) {
      // They may yet come. If the player won't wait, `stop()` makes them fail, so that they can be asked for again.
      const settled = stalled?.then(
        () => words.isConnected && retry(),
        () => {},
      );
      const onclick = async () => {
        if (stalled) stop();
        await settled;
        if (words.isConnected) retry();
      };
      words.setAttribute('role', 'alert');
      words.replaceChildren(`Fourfall: ${failed} `, Object.assign(button, { textContent: again, onclick }));
      shadow.replaceChildren(words);
    },
  };
}
