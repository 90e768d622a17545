// Asks the bot: in a worker, or in short slices on this thread where a worker can't start.

import { fault } from '../fault.js';
import { compile } from '../load.js';

/** @import { Request } from './jobs.js' */

/** Leaves most of a 60 Hz frame to the game. */
const SLICE_MS = 4;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {{ createScriptURL: (url: string) => string } | undefined} */
let policy;

function loadModule() {
  compiled ??= compile(new URL(BOT_WASM, import.meta.url)).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/** @returns {Promise<Worker | undefined>} */
function startWorker() {
  const { href } = new URL(BOT_WORKER, import.meta.url);
  return new Promise((resolve) => {
    try {
      policy ??= Object(globalThis).trustedTypes?.createPolicy('fourfall', { createScriptURL: () => href });
      const worker = new Worker(policy?.createScriptURL(href) ?? href);
      worker.onmessage = () => resolve(worker);
      worker.onerror = () => resolve(undefined);
    } catch {
      // Another origin's script, or a policy that forbids workers.
      resolve(undefined);
    }
  });
}

export class Thinker {
  #worker = startWorker();
  ready = Promise.all([loadModule(), this.#worker]);
  #closed = false;
  #asked = 0;

  /**
   * @param {Request['kind']} kind
   * @param {Uint8Array} replay
   * @param {{ startAt?: number, onProgress?: (progress: number) => void }} [extras]
   * @returns {Promise<any>} Never settles once the thinker is closed.
   */
  async think(kind, replay, { startAt = 0, onProgress } = {}) {
    const [module, worker] = await this.ready;
    const request = { kind, replay, startAt };
    const id = ++this.#asked;
    return new Promise((resolve, reject) => {
      if (!worker) {
        /** @param {number} progress */
        const rest = (progress) => {
          onProgress?.(progress);
          return new Promise((go) => setTimeout(() => go(!this.#closed)));
        };
        import('./jobs.js')
          .then(({ runJob }) => runJob(module, request, SLICE_MS, rest))
          .then(
            (result) => this.#closed || resolve(result),
            (error) => this.#closed || reject(fault('bot', error.message)),
          );
        return;
      }
      /** @param {MessageEvent} event */
      const hear = ({ data }) => {
        if (data.id !== id || this.#closed) return;
        if ('progress' in data) return onProgress?.(data.progress);
        worker.removeEventListener('message', hear);
        if ('error' in data) reject(fault('bot', data.error));
        else resolve(data.result);
      };
      worker.addEventListener('message', hear);
      worker.postMessage({ id, module, request });
    });
  }

  close() {
    this.#closed = true;
    this.#worker.then((worker) => worker?.terminate());
  }
}
