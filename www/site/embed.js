// The frame: options from its address, events to its parent. It listens to no other window.

import { rulesIn } from '../lib/share/index.js';

/** Anyone can write the frame's address, so it may set only these attributes, and never a server or a page to share. */
const OPTIONS = [
  'mode',
  'seed',
  'level',
  'lines',
  'rules',
  'queue',
  'board',
  'hold',
  'goal',
  'replay',
  'theme',
  'lang',
  'storage-key',
];

const game = document.createElement('fourfall-game');

function readAddress() {
  // The fragment outlasts a redirect, and an address that was copied out of markup may still be escaped.
  const query = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`.replace(/&(amp;)+/g, '&'));
  // The page's links name the opponent, and write rules without JSON's braces.
  const [opponent, rules] = [query.get('opponent'), query.get('rules')];
  if (opponent) query.set('level', opponent);
  if (rules && /^\s*\w+\s*[:=]/.test(rules)) query.set('rules', JSON.stringify(rulesIn(rules)));
  // The element finds the piece in the replay's own link, whether that is a code or a file's address.
  if (query.get('replay') && query.has('at')) query.set('replay', `${query.get('replay')}#at=${query.get('at')}`);
  for (const name of OPTIONS) {
    const value = query.get(name);
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
}

readAddress();
addEventListener('hashchange', readAddress);
game.setAttribute('share-url', './');
for (const name of ['start', 'clear', 'end', 'error', 'status']) {
  game.addEventListener(`fourfall-${name}`, (event) => {
    // Any site may frame the game, and the events hold nothing but the game played in its frame.
    if (parent !== window) parent.postMessage({ type: event.type, detail: Reflect.get(event, 'detail') }, '*');
  });
}
document.body.replaceChildren(game);
