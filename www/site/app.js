// The stand-alone page: links in the fragment, the tab's title and the offline cache.
// It runs after the element's own script. None of this belongs in the element, which must leave its host alone.

/** @import { FourfallGame } from '../types/fourfall.js' */

/** With no game started by then, the offline cache loads anyway. */
const IDLE_MS = 3000;

/** @type {Record<string, string>} The looks that show their score in the tab. */
const SCORE_TITLES = { wide: 'SCORES:' };

const game = /** @type {FourfallGame} */ (document.querySelector('fourfall-game'));
const { title } = document;

function openLink() {
  if (location.hash.length > 1) game.open(location.hash);
}

/** A link that has been left behind, or played, shouldn't open again on a reload. */
function dropLink() {
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
}

function showScore() {
  const { mode, status, score } = game.state;
  const label = SCORE_TITLES[mode ?? ''];
  document.title = label && status !== 'idle' ? `${label} ${score} · ${title}` : title;
}

function cacheForOffline() {
  if (game.state.status !== 'countdown') navigator.serviceWorker?.register('sw.js').catch(() => {});
}

addEventListener('hashchange', openLink);
game.addEventListener('fourfall-start', dropLink);
// Keys go to the game even after a click on nothing.
addEventListener('focus', () => document.activeElement === document.body && game.focus());
for (const type of ['start', 'clear', 'status']) game.addEventListener(`fourfall-${type}`, showScore);
game.addEventListener('fourfall-status', () => {
  const { status } = game.state;
  if (status === 'playing') setTimeout(cacheForOffline, IDLE_MS / 3);
  if (status === 'idle' && !game.state.mode) dropLink();
});
game.focus();
game.ready.then(
  () => {
    openLink();
    setTimeout(cacheForOffline, IDLE_MS);
  },
  () => {},
);
