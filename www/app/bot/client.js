// Asks the bot: in a worker, or in short slices on this thread where a worker can't start.

import { fault } from '../fault.js';
import { compile } from '../load.js';

/** @import { Action, Options } from '../../types/engine.js' */

/**
 * @typedef {{ code: number, cells: number[][], hold: boolean }} Move Its cells are the cell buffer's.
 * @typedef {Move & { keys: string[] }} Advice
 * @typedef {{ index: number, reason: string, time: number, field: number[], played: Move, better: Move, options: Options }} Mistake
 * @typedef {object} Answers By the kind of question.
 * @property {{ keys: [time: number, action: Action][], until: number }} opponent
 * @property {Advice | null} hint
 * @property {{ worth: number[], mistakes: Mistake[] }} review
 */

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

export class Bot {
  #worker = startWorker();
  ready = Promise.all([loadModule(), this.#worker]);
  #closed = false;
  #asked = 0;

  /**
   * @template {keyof Answers} Kind
   * @param {Kind} kind
   * @param {Uint8Array} replay
   * @param {{ startAt?: number, onProgress?: (progress: number) => void }} [extras]
   * @returns {Promise<Answers[Kind]>} Never settles once it is closed.
   */
  async ask(kind, replay, { startAt = 0, onProgress } = {}) {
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
            (result) => this.#closed || resolve(/** @type {Answers[Kind]} */ (result)),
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
