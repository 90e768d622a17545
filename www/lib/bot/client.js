// Asks the bot: in a worker, or in short slices on this thread where a worker can't start.

import { fault, messageOf } from '../faults/index.js';
import { compile, inTime, once } from '../loading/index.js';
import { JobRunner } from './jobs.js';

/** @import { Answer, Bulletin, Question } from '#bot' */
/** @import { PlanOrderer } from './driver.js' */
/** @import { CoachOrder, JobOrder } from './jobs.js' */

/** @typedef {{ [Each in Answer as Each['kind']]: Each['value'] }} Answers What answers each kind of question. */
/** @typedef {(progress: number) => void} OnProgress */
/** @typedef {(progress: number, bulletin?: Bulletin) => void} OnSlice */
/** @typedef {{ run: (job: JobOrder, onProgress?: OnSlice) => Promise<Answer | undefined>, stop: () => void }} Runner */

/** Leaves most of a 60 Hz frame to the game. */
const SLICE_MS = 4;
/** A worker at work reports many times a second. One that is silent for this long is taken for dead. */
const SILENCE_MS = 2500;
const TRIES = 3;

const loadModule = once(() => compile(new URL(BOT_WASM, import.meta.url)));

/** @type {{ createScriptURL: (url: string) => string } | undefined} */
let policy;

/**
 * @returns {Promise<Worker | undefined>} There is no worker for another origin's script, or under a policy that forbids
 *   workers.
 */
async function startWorker() {
  const { href } = new URL(BOT_WORKER, import.meta.url);
  /** @type {Worker | undefined} */
  let worker;
  try {
    policy ??= globalThis.trustedTypes?.createPolicy('fourfall', { createScriptURL: () => href });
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
    run: (job, onProgress) =>
      new Promise((resolve, reject) => {
        const died = () => reject(new Error('its worker stopped answering'));
        worker.onerror = died;
        worker.onmessage = ({ data }) => {
          clearTimeout(timer);
          if ('result' in data) return resolve(data.result);
          if ('error' in data) return reject(new Error(data.error));
          timer = setTimeout(died, SILENCE_MS);
          onProgress?.(data.progress, data.bulletin);
        };
        timer = setTimeout(died, SILENCE_MS);
        worker.postMessage({ module, job });
      }),
    stop() {
      clearTimeout(timer);
      worker.terminate();
    },
  };
}

/** @type {(module: WebAssembly.Module) => Runner} */
function inPage(module) {
  const jobs = new JobRunner();
  let stopped = false;
  return {
    run: (job, onProgress) =>
      jobs.answer(module, job, SLICE_MS, (progress, bulletin) => {
        onProgress?.(progress, bulletin);
        return new Promise((go) => setTimeout(() => go(!stopped)));
      }),
    stop() {
      stopped = true;
      jobs.free();
    },
  };
}

/** @type {Promise<Worker | undefined> | undefined} It was started ahead of time, and the next bot takes it. */
let spareWorker;

/** @returns {Promise<Runner>} */
async function startRunner() {
  const starting = spareWorker ?? startWorker();
  spareWorker = undefined;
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

  /** @returns {Promise<unknown>} Starts the next bot's worker, and fetches the module that every bot shares. */
  static preload() {
    spareWorker ??= startWorker();
    return loadModule();
  }

  /** @param {AbortSignal} signal Closes it. */
  static until(signal) {
    const bot = new Bot();
    signal.addEventListener('abort', () => bot.close());
    return bot;
  }

  /**
   * Asks the coach about a replay.
   * @template {Question} Asked
   * @param {Asked} question
   * @param {Omit<CoachOrder, 'question'> & { isWanted?: () => boolean, onBulletin?: (bulletin: Bulletin) => void }} about
   *   A question that is no longer wanted when its turn comes is skipped, and never answered. Only a live review gives
   *   bulletins.
   * @param {OnProgress} [onProgress]
   * @returns {Promise<Answers[Asked['kind']]>} It never settles once the bot is closed.
   */
  ask(question, { isWanted = () => true, onBulletin, ...replays }, onProgress) {
    /** @type {Asked['kind']} */
    const kind = question.kind;
    const order = () => (isWanted() ? { question, ...replays } : undefined);
    return this.#run(kind, order, (progress, bulletin) => {
      onProgress?.(progress);
      if (bulletin) onBulletin?.(bulletin);
    });
  }

  /** @type {(order: PlanOrderer) => Promise<Answers['opponent']>} Asks for the opponent's next keys. */
  plan(order) {
    return this.#run('opponent', order);
  }

  /**
   * @template {keyof Answers} Kind
   * @param {Kind} kind
   * @param {(isNew: boolean) => JobOrder | undefined} order It is called again if the bot has to be started anew.
   * @param {OnSlice} [onProgress]
   * @returns {Promise<Answers[Kind]>}
   */
  #run(kind, order, onProgress) {
    const answer = async () => {
      for (let tries = 1; ; tries++) {
        const runner = await this.#runner;
        try {
          const job = this.#closed ? undefined : order(tries > 1);
          return job && (await runner.run(job, onProgress));
        } catch (error) {
          if (tries === TRIES || this.#closed) throw fault('bot', `the bot failed: ${messageOf(error)}`);
          runner.stop();
          this.#runner = startRunner();
        }
      }
    };
    return new Promise((resolve, reject) => {
      this.#last = this.#last.then(answer).then(
        (found) => !this.#closed && found?.kind === kind && resolve(/** @type {Answers[Kind]} */ (found.value)),
        (error) => this.#closed || reject(error),
      );
    });
  }

  close() {
    if (!this.#closed) this.#runner.then((runner) => runner.stop()).catch(() => {});
    this.#closed = true;
  }
}
