// Keeps the browser's history and address in step with the game. There is a history entry for each step from home, so
// Back goes back one screen. One that is left over, because the player came back by the game's own buttons, is skipped
// on the way out.

/** @import { Whereabouts } from '../shell/own-page.js' */

/** @returns {number} The present entry's steps from home. */
const stepsHere = () => history.state?.steps ?? 0;

/** The fragment is a screen's address, and not a link such as a replay's. */
const isAtAddress = () => location.hash.startsWith('#/');

/** @param {string} address Safari allows only so many changes a second, so none is wasted. */
function write(address) {
  const hash = address && `#${address}`;
  if (location.hash !== hash) history.replaceState(history.state, '', location.href.split('#')[0] + hash);
}

/**
 * @param {HTMLElement} game
 * @param {() => void} open Opens what the fragment names.
 * @returns {{ dropLink(): void }} A link that has been left behind, or played, shouldn't open again on a reload.
 */
export function followHistory(game, open) {
  let at = stepsHere();
  /** @type {Whereabouts} */
  let shown = { depth: 0, back() {} };
  const dropLink = () => write(shown.address ?? '');

  /** @param {Whereabouts} whereabouts */
  const navigated = (whereabouts) => {
    shown = whereabouts;
    while (at < shown.depth) history.pushState({ steps: ++at }, '');
    if (shown.address || (shown.address === '' && isAtAddress())) write(shown.address);
  };
  Object.assign(game, { [Symbol.for('fourfall.navigated')]: navigated });

  if (!history.state) history.replaceState({ steps: 0 }, '');
  addEventListener('popstate', () => {
    const [isNew, isBack] = [!history.state, stepsHere() < at];
    // A link that is followed or typed makes an entry with no state.
    if (isNew) history.replaceState({ steps: at + 1 }, '');
    at = stepsHere();
    // Forward opens a screen again, unless that would close a game.
    if (isNew || (!isBack && isAtAddress() && !shown.holdsGame)) return open();
    const isLeaving = isBack && !shown.depth;
    if (isBack && !isLeaving) shown.back();
    // An old entry's link, which Back has come upon, is not one that was asked for.
    dropLink();
    if (isLeaving) history.go(-at - 1);
  });
  return { dropLink };
}
