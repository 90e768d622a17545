// Offline play. Each release has a cache of its own, which holds no file that isn't that release's. A new release
// takes over once all of it is cached, and the old one's cache stays for as long as any other tab may need it.

const release = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `fourfall ${scope} `;
const current = prefix + release.id;

/** A page waits this long for the network, and for a new release, before it comes from the cache. */
const PATIENCE_MS = 3000;

/**
 * Hosts and proxies like to add to HTML, so a page is known by the scripts that it names, and not by a hash.
 * @param {string} file
 * @param {Response} response
 */
async function isOurPage(file, response) {
  const text = await response.clone().text();
  return release.pages[file].every((name) => text.includes(name));
}

/**
 * The checks refuse a deployment that is only half uploaded, and a stale copy on the way.
 * @param {Cache} cache
 * @param {string} file
 */
async function store(cache, file) {
  const isPage = file in release.pages;
  const response = await fetch(file, { cache: 'no-cache', integrity: isPage ? '' : release.files[file] });
  if (!response.ok || (isPage && !(await isOurPage(file, response)))) {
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

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** Drops the caches of earlier releases, if the tab that has asked is the only one. */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = await ourCaches();
  for (const name of names.slice(0, Math.max(names.indexOf(current), 0))) await caches.delete(name);
}

/**
 * Finds a file in this release's cache, or else in another's.
 * @type {(file: string) => Promise<Response | undefined>}
 */
async function cached(file) {
  for (const cacheName of [current, ...(await ourCaches())]) {
    const found = await caches.match(file, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

/** @returns {Promise<boolean>} Whether a newer release has been cached whole. */
async function fetchNewRelease() {
  const { installing, waiting } = await worker.registration.update();
  if (!installing) return Boolean(waiting);
  await new Promise((changed) => installing.addEventListener('statechange', changed));
  return installing.state !== 'redundant';
}

/**
 * The page as its host has it now, if all of its files are cached.
 * @type {(file: string) => Promise<Response | undefined>}
 */
async function freshPage(file) {
  const response = await fetch(file, { cache: 'no-cache' });
  if (!response.ok) return undefined;
  if (!(await isOurPage(file, response))) return (await fetchNewRelease()) ? response : undefined;
  await (await caches.open(current)).put(file, response.clone());
  return response;
}

/** @param {Request} request */
async function answer(request) {
  // Some hosts serve a page without its `.html`.
  const file = request.url
    .replace(/[?#].*/, '')
    .replace(/\/$/, '/index')
    .replace(/\/[^./]+$/, '$&.html')
    .slice(scope.length);
  const late = () => new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const fresh = Object.hasOwn(release.pages, file) && Promise.race([freshPage(file).catch(() => {}), late()]);
  const found = (await fresh) || (await cached(`./${file}`).catch(() => {}));
  // A page can't be answered with a redirected response, and some hosts redirect index.html.
  return found?.redirected ? new Response(found.body, found) : (found ?? fetch(request));
}

/** @param {ExtendableMessageEvent} message Its data are the scripts that a page runs. */
async function greet({ data, source }) {
  const isCurrent = Array.isArray(data) && release.pages['index.html'].every((name) => data.includes(name));
  source?.postMessage(!isCurrent);
  if (isCurrent) await tidy();
  await fill();
}

worker.oninstall = (event) => event.waitUntil(fill().then(() => worker.skipWaiting()));
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
// A failure waits for the next visit.
worker.onmessage = (event) => event.waitUntil(greet(event).catch(() => {}));
worker.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(answer(event.request));
};
