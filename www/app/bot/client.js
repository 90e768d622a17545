// Asks the bot: in a worker, or in short slices on this thread where a worker can't start.

import { compile } from '../compile.js';
import { fault } from '../fault.js';
import { inTime, once, script } from '../fetching.js';

/** @import { Chance, Frame, Hint, Review } from '../../types/coach.js' */
/** @import { Action, Rotation } from '../../types/engine.js' */
/** @import { Tile } from '../puzzle/plan.js' */
/** @import { Request } from './jobs.js' */

/**
 * @typedef {Frame & { time: number, millis: number, height: number, buried: number, fatal: boolean, excuse?: string }} Turn
 *   With when the piece came in and how long it took; the rows in use and those with a gap after it; whether it
 *   topped out; and why its gaps may be no mistake.
 * @typedef {{ grade: 'best' | 'good' | 'poor', reason?: string }} Verdict
 * @typedef {object} Answers By the kind of question.
 * @property {{ keys: [time: number, action: Action][], until: number }} opponent
 * @property {Hint | null} hint
 * @property {{ pieces: number, picture: string } | null} allClear
 * @property {{ rotation: Rotation, turns: Turn[] }} turns
 * @property {Review} review
 * @property {Verdict | null} verdict
 * @property {{ outcome: 'solved' | 'impossible' | 'unknown', tiles?: Tile[], flaw?: string }} puzzle
 * @property {{ index: number, piece: string } | null} blame The move that lost a puzzle, if that is known.
 * @property {Tile[]} opener Empty if the queue can't build it.
 * @property {{ index: number, reason: string, puzzle: string }[]} lapses
 * @property {Chance} chance
 *
 * @typedef {(progress: number) => void} OnProgress
 * @typedef {{ run: (request: Request, onProgress?: OnProgress) => Promise<any>, stop: () => void }} Runner
 */

/** Leaves most of a 60 Hz frame to the game. */
const SLICE_MS = 4;
/** A worker at work reports many times a second. One that is silent for this long is taken for dead. */
const SILENCE_MS = 2500;
const TRIES = 3;

const loadModule = once(() => compile(new URL(BOT_WASM, import.meta.url)));
const jobs = script(() => import('./jobs.js'));

/** @type {{ createScriptURL: (url: string) => string } | undefined} */
let policy;

/** @returns {Promise<Worker | undefined>} Nothing for another origin's script, or under a policy that forbids workers. */
async function startWorker() {
  const { href } = new URL(BOT_WORKER, import.meta.url);
  /** @type {Worker | undefined} */
  let worker;
  try {
    policy ??= Object(globalThis).trustedTypes?.createPolicy('fourfall', { createScriptURL: () => href });
    worker = new Worker(policy?.createScriptURL(href) ?? href);
    await inTime(new Promise((onmessage, onerror) => Object.assign(worker ?? {}, { onmessage, onerror })));
    return worker;
  } catch {
    return void worker?.terminate();
  }
}

/** @type {(module: WebAssembly.Module, worker: Worker) => Runner} */
function inWorker(module, worker) {
  let timer = 0;
  return {
    run: (request, onProgress) =>
      new Promise((resolve, reject) => {
        const died = () => reject(new Error('its worker stopped answering'));
        worker.onerror = died;
        worker.onmessage = ({ data }) => {
          clearTimeout(timer);
          if ('result' in data) return resolve(data.result);
          if ('error' in data) return reject(new Error(data.error));
          timer = setTimeout(died, SILENCE_MS);
          onProgress?.(data.progress);
        };
        timer = setTimeout(died, SILENCE_MS);
        worker.postMessage({ module, request });
      }),
    stop() {
      clearTimeout(timer);
      worker.terminate();
    },
  };
}

/** @type {(module: WebAssembly.Module) => Promise<Runner>} */
async function inPage(module) {
  const thinker = new (await jobs()).Thinker();
  let stopped = false;
  return {
    run: (request, onProgress) =>
      thinker.answer(module, request, SLICE_MS, (progress) => {
        onProgress?.(progress);
        return new Promise((go) => setTimeout(() => go(!stopped)));
      }),
    stop() {
      stopped = true;
      thinker.free();
    },
  };
}

/** @returns {Promise<Runner>} */
async function startRunner() {
  const starting = startWorker();
  const module = await loadModule().catch((error) => {
    starting.then((worker) => worker?.terminate());
    throw error;
  });
  const worker = await starting;
  return worker ? inWorker(module, worker) : inPage(module);
}

export class Bot {
  #runner = startRunner();
  /** @type {Promise<unknown>} */
  ready = this.#runner;
  /** @type {Promise<unknown>} Questions are answered one at a time. */
  #last = Promise.resolve();
  #closed = false;

  constructor() {
    // Whoever asks hears of a failure to start, and there may be nobody yet.
    this.ready.catch(() => {});
  }

  /** @param {AbortSignal} signal Closes it. */
  static until(signal) {
    const bot = new Bot();
    signal.addEventListener('abort', () => bot.close());
    return bot;
  }

  /**
   * @template {keyof Answers} Kind
   * @param {Kind} kind
   * @param {(isNew: boolean) => Omit<Request, 'kind'> | undefined} question Put again if the bot has to be started
   *   anew, when it knows nothing of earlier ones. If it gives nothing, so does the answer.
   * @param {OnProgress} [onProgress]
   * @returns {Promise<Answers[Kind]>} Never settles once it is closed.
   */
  ask(kind, question, onProgress) {
    const answer = async () => {
      for (let tries = 1; ; tries++) {
        const runner = await this.#runner;
        try {
          const request = this.#closed ? undefined : question(tries > 1);
          return request && (await runner.run({ kind, ...request }, onProgress));
        } catch (error) {
          if (tries === TRIES || this.#closed) throw fault('bot', `the bot failed: ${Object(error).message}`);
          runner.stop();
          this.#runner = startRunner();
        }
      }
    };
    return new Promise((resolve, reject) => {
      this.#last = this.#last.then(answer).then(
        (result) => this.#closed || resolve(result),
        (error) => this.#closed || reject(error),
      );
    });
  }

  close() {
    if (!this.#closed) this.#runner.then((runner) => runner.stop()).catch(() => {});
    this.#closed = true;
  }
}
