// The stand-alone page: links in the fragment, Back, the tab's title and the offline cache.
// It runs after the element's own script. None of this belongs in the element, which must leave its host alone.

import { followBack } from './history.js';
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

/** A link that has been left behind, or played, shouldn't open again on a reload. */
function dropLink() {
  if (location.hash) history.replaceState(history.state, '', location.href.split('#')[0]);
}

function showScore() {
  const { mode, status, score } = game.state;
  const label = SCORE_TITLES[mode ?? ''];
  document.title = label && status !== 'idle' ? `${label} ${score} · ${title}` : title;
}

/** The element shows a button for it on the front page, and nowhere else. */
function offerUpdate() {
  Object.assign(game, { [Symbol.for('fourfall.update')]: () => location.reload() });
  game.dispatchEvent(new Event('fourfall.update'));
}

/** The cache waits for a countdown to end, since the game's own files come first. */
function cacheWhenQuiet() {
  if (game.state.status !== 'countdown') cacheForOffline(offerUpdate);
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
followBack(game);
addEventListener('hashchange', () => {
  // An old entry's link, which Back has come upon, is not one that was asked for.
  if (!history.state?.isNew) return dropLink();
  history.replaceState({ ...history.state, isNew: false }, '');
  openLink();
});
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
