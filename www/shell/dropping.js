// Opens a file that is dropped on the game.

import { listener } from '../core/dom.js';

/** @import { Services } from '../lib/contract/index.js' */

/** @type {(root: HTMLElement, services: Pick<Services, 'go'>, open: (file: File) => void, signal: AbortSignal) => void} */
export function takeDroppedFiles(root, { go }, open, signal) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!go.hasMenu() || !go.has('read') || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  };
  listener(signal)(root, 'dragover', take);
  listener(signal)(root, 'drop', take);
}
