// Starts the service worker, under a policy that asks for Trusted Types too, and hears of new releases from it.

const SCRIPT = 'sw.js';
/** A page that stays open looks for a new release when the player comes back to it, at most this often. */
const LOOK_MS = 3_600_000;

let asked = false;

/** The worker answers only for addresses inside its folder, so a page at `/game` goes by `/game/`. */
export function enterFolder() {
  const { pathname, search, hash } = location;
  const isBesideIt = new URL('.', document.baseURI).href === `${location.origin}${pathname}/`;
  if (isBesideIt && navigator.serviceWorker) history.replaceState(history.state, '', `${pathname}/${search}${hash}`);
}

/** @param {() => void} outdated Called when a release that is newer than this page is cached whole. */
export async function cacheForOffline(outdated) {
  const workers = navigator.serviceWorker;
  if (asked || !workers) return;
  asked = true;
  try {
    const policy = globalThis.trustedTypes?.createPolicy('fourfall-offline', { createScriptURL: () => SCRIPT });
    const registration = await workers.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT);
    const scripts = [...document.scripts].map(({ src }) =>
      src
        .replace(/[?#].*/, '')
        .split('/')
        .at(-1),
    );
    // This page is newer than the worker while that one's successor is on its way in.
    const greet = () => registration.installing || registration.waiting || registration.active?.postMessage(scripts);
    workers.onmessage = ({ data }) => data === true && outdated();
    workers.oncontrollerchange = greet;
    greet();
    let looked = Date.now();
    document.addEventListener('visibilitychange', () => {
      if (document.hidden || Date.now() - looked < LOOK_MS) return;
      looked = Date.now();
      registration.update().catch(() => {});
    });
  } catch (error) {
    console.warn(`Fourfall will not work offline: its service worker could not start. ${error}`);
  }
}
