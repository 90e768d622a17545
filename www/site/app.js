// The stand-alone page: links in the fragment, the tab's title, installing and the offline cache.
// It runs after the element's own script. None of this belongs in the element, which must leave its host alone.

import { followHistory } from './history.js';
import { cacheForOffline, enterFolder } from './offline.js';

/** @import { FourfallGame } from '../types/fourfall.js' */

/** If no game has started by then, the offline cache loads anyway. */
const IDLE_MS = 3000;

/** @type {Record<string, string>} The looks that show their score in the tab. */
const SCORE_TITLES = { wide: 'SCORES:' };

const game = /** @type {FourfallGame} */ (document.querySelector('fourfall-game'));
const { title } = document;

function openLink() {
  if (location.hash.length > 1) game.open(location.hash);
}

function showScore() {
  const { mode, status, score } = game.state;
  const label = SCORE_TITLES[mode ?? ''];
  document.title = label && status !== 'idle' ? `${label} ${score} · ${title}` : title;
}

/** @type {(name: 'update' | 'install', act?: () => void) => void} The element shows a button for it on the front page, and nowhere else. */
function offer(name, act) {
  Object.assign(game, { [Symbol.for(`fourfall.${name}`)]: act });
  game.dispatchEvent(new Event('fourfall.offer'));
}

/** @param {Event} event The browser would otherwise ask by itself, perhaps in the middle of a game. */
function offerInstall(event) {
  event.preventDefault();
  offer('install', () => {
    // Each event can prompt only once. If the player declines, the browser sends another.
    offer('install');
    /** @type {Event & { prompt(): void }} */ (event).prompt();
  });
}

/** The cache waits for a countdown to end, since the game's own files come first. */
function cacheWhenQuiet() {
  if (game.state.status !== 'countdown') cacheForOffline(() => offer('update', () => location.reload()));
}

/** @param {KeyboardEvent} event The game is the whole page, so Tab has nowhere to take the keys. */
function pauseOnTab(event) {
  if (event.key !== 'Tab' || event.ctrlKey || event.altKey || event.metaKey) return;
  // A stage inside a screen doesn't count, since Tab has to get past that.
  const isOnStage = game.shadowRoot?.activeElement?.matches('.root > .stage:not([data-state="watching"])');
  if (!isOnStage) return;
  event.preventDefault();
  game.pause();
}

enterFolder();
const { dropLink } = followHistory(game, openLink);
addEventListener('beforeinstallprompt', offerInstall);
addEventListener('appinstalled', () => offer('install'));
addEventListener('keydown', pauseOnTab);
game.addEventListener('fourfall-start', dropLink);
// Keys go to the game even after a click on nothing.
addEventListener('focus', () => document.activeElement === document.body && game.focus());
for (const type of ['start', 'clear', 'status']) game.addEventListener(`fourfall-${type}`, showScore);
game.addEventListener('fourfall-status', () => {
  const { status } = game.state;
  if (status === 'playing') setTimeout(cacheWhenQuiet, IDLE_MS / 3);
  if (status === 'idle' && !game.state.mode) dropLink();
});
game.focus();
// It waits for the game, even one that loads only at a second try.
openLink();
game.ready.then(
  () => setTimeout(cacheWhenQuiet, IDLE_MS),
  () => {},
);
