// Notices when the player is no longer there to play.

import { listener } from '../core/dom.js';

/**
 * @param {HTMLElement} root
 * @param {object} react
 * @param {() => void} react.unfocused The keys go elsewhere now.
 * @param {() => void} react.hidden The tab is hidden or frozen.
 * @param {(seen: boolean) => void} react.scrolled The game has come into sight, or gone out of it.
 * @param {AbortSignal} signal
 * @returns {() => void} Looks again, which finds a game that was started out of sight.
 */
export function watchPresence(root, { unfocused, hidden, scrolled }, signal) {
  const on = listener(signal);
  on(root, 'focusout', ({ relatedTarget }) => {
    if (!root.contains(/** @type {Node} */ (relatedTarget))) queueMicrotask(() => signal.aborted || unfocused());
  });
  on(window, 'blur', unfocused);
  on(window, 'pagehide', hidden);
  // Nobody can play while they turn their phone. Some WebKit builds don't tell.
  if (screen.orientation) on(screen.orientation, 'change', unfocused);
  on(document, 'visibilitychange', () => document.hidden && hidden());
  const sight = new IntersectionObserver((entries) => scrolled(Boolean(entries.at(-1)?.isIntersecting)));
  signal.addEventListener('abort', () => sight.disconnect());
  return () => {
    sight.disconnect();
    if (!signal.aborted) sight.observe(root);
  };
}
