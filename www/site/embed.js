// The frame: options from its address, events to its parent. It listens to no other window.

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
// The fragment outlasts a redirect, and an address that was copied out of markup may still be escaped.
const query = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`.replace(/&(amp;)+/g, '&'));
for (const name of OPTIONS) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}
game.setAttribute('share-url', './');
for (const name of ['start', 'clear', 'end', 'error', 'status']) {
  game.addEventListener(`fourfall-${name}`, (event) => {
    // Any site may frame the game, and the events hold nothing but the game played in its frame.
    if (parent !== window) parent.postMessage({ type: event.type, detail: Object(event).detail }, '*');
  });
}
document.body.replaceChildren(game);
