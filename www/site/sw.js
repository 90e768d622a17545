// Offline play. Each release has a cache of its own, filled whole or not at all, and a page is served
// from one release alone: a new one takes over once the old one's tabs have closed.

const release = RELEASE;
const worker = /** @type {any} */ (self);
const prefix = `fourfall ${worker.registration.scope} `;
const current = prefix + release.id;

async function install() {
  // The hashes refuse a deployment that is only half uploaded, and a stale copy on the way.
  const requests = Object.entries(release.files).map(
    // Hosts and proxies like to add to HTML, so it can't be held to a hash.
    ([file, hash]) => new Request(file, { cache: 'no-cache', integrity: file.endsWith('.html') ? '' : hash }),
  );
  const cache = await caches.open(current);
  await cache.addAll(requests);
  const page = await (await cache.match('index.html'))?.text();
  if (!page?.includes(release.app)) throw new Error('index.html is from another release');
}

async function activate() {
  for (const other of await caches.keys())
    if (other.startsWith(prefix) && other !== current) await caches.delete(other);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const cached = await caches.match(file, { cacheName: current, ignoreVary: true });
  // A page can't be answered with a redirected response, and some hosts redirect index.html.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
};
