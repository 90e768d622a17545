// Starts the service worker, under a policy that asks for Trusted Types too.

const SCRIPT = 'sw.js';

let asked = false;

export async function cacheForOffline() {
  if (asked || !navigator.serviceWorker) return;
  asked = true;
  try {
    const policy = Object(globalThis).trustedTypes?.createPolicy('fourfall-offline', { createScriptURL: () => SCRIPT });
    const registration = await navigator.serviceWorker.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT);
    registration?.active?.postMessage('mend');
  } catch (error) {
    console.warn(`Fourfall will not work offline: its service worker could not start. ${error}`);
  }
}
