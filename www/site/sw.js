// Offline play. Each release has a cache of its own, which holds no file that isn't that release's, and a page is
// served from one release alone: a new one takes over once the old one's tabs have closed.

const release = RELEASE;
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const prefix = `fourfall ${scope} `;
const current = prefix + release.id;

/**
 * The checks refuse a deployment that is only half uploaded, and a stale copy on the way.
 * @param {Cache} cache
 * @param {string} file
 */
async function store(cache, file) {
  // Hosts and proxies like to add to HTML, so a page is known by the script that it names, and not by a hash.
  const isPage = file.endsWith('.html');
  const response = await fetch(file, { cache: 'no-cache', integrity: isPage ? '' : release.files[file] });
  if (!response.ok || (isPage && !(await response.clone().text()).includes(release.app))) {
    throw new Error(`${file} is missing, or is from another release`);
  }
  await cache.put(file, response);
}

/** Fetches what the cache lacks: everything at first, and later whatever a browser or a host's script has cleared. */
async function fill() {
  const cache = await caches.open(current);
  const held = new Set((await cache.keys()).map(({ url }) => url.slice(scope.length)));
  await Promise.all(Object.keys(release.files).map((file) => held.has(file) || store(cache, file)));
}

async function activate() {
  for (const other of await caches.keys())
    if (other.startsWith(prefix) && other !== current) await caches.delete(other);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  // Some hosts serve a page without its `.html`.
  const file = request.url
    .replace(/[?#].*/, '')
    .replace(/\/$/, '/index')
    .replace(/\/[^./]+$/, '$&.html');
  const cached = await caches.match(file, { cacheName: current, ignoreVary: true }).catch(() => {});
  // A page can't be answered with a redirected response, and some hosts redirect index.html.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
// A failure waits for the next visit.
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(fill().catch(() => {}));
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(answer(event.request));
};
