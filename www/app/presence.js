// Notices when the player is no longer there to play.

import { listener } from '../core/dom.js';

/**
 * @param {HTMLElement} root
 * @param {object} react
 * @param {() => void} react.unfocused The keys go elsewhere now.
 * @param {() => void} react.unseen The tab is hidden, or the game is scrolled away.
 * @param {AbortSignal} signal
 * @returns {() => void} Looks again, which finds a game that was started out of sight.
 */
export function watchPresence(root, { unfocused, unseen }, signal) {
  const on = listener(signal);
  on(root, 'focusout', ({ relatedTarget }) => {
    if (!root.contains(/** @type {Node} */ (relatedTarget))) queueMicrotask(() => signal.aborted || unfocused());
  });
  on(window, 'blur', unfocused);
  on(window, 'pagehide', unseen);
  on(document, 'visibilitychange', () => document.hidden && unseen());
  const sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || unseen());
  signal.addEventListener('abort', () => sight.disconnect());
  return () => {
    sight.disconnect();
    if (!signal.aborted) sight.observe(root);
  };
}
