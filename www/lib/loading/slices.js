// Long work on the page's own thread, in slices that leave it free to paint and to hear the player.

/** @import { Task } from '../contract/index.js' */

const SLICE_MS = 12;

let rested = 0;

/** @param {AbortSignal} signal Gives way if the slice is used up. Throws once the work is no longer wanted. */
export async function rest(signal) {
  if (performance.now() - rested > SLICE_MS) {
    // A timer would be slowed to a crawl in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage('');
    });
    port1.close();
    rested = performance.now();
  }
  signal.throwIfAborted();
}

/**
 * @param {() => number | undefined} advance Returns the progress, or nothing once it is done.
 * @param {Task} task
 */
export async function inSlices(advance, { signal, progress }) {
  for (let share = advance(); share !== undefined; share = advance()) {
    progress(share);
    await rest(signal);
  }
}

/** @type {(signal: AbortSignal) => Task} A task whose progress nobody is shown. */
export const quietTask = (signal) => ({ signal, progress() {} });

/** @type {(task: Task, doing: string) => Task} The same task, with words for what is being done. */
export const namedTask = ({ signal, progress }, doing) => ({ signal, progress: (share) => progress(share, doing) });
