// Opens the files and folders that are dropped on the game.

import { listener } from '../core/dom.js';

/** @import { Bundle, Services } from '../lib/contract/index.js' */

/** @type {(transfer: DataTransfer) => Bundle} Its items can be read only during the drop itself. */
const bundleOf = ({ items }) =>
  [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });

/** @type {(root: HTMLElement, services: Pick<Services, 'go'>, open: (bundle: Bundle) => void, signal: AbortSignal) => void} */
export function takeDroppedFiles(root, { go }, open, signal) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!go.hasMenu() || !go.has('read') || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(bundleOf(event.dataTransfer));
  };
  listener(signal)(root, 'dragover', take);
  listener(signal)(root, 'drop', take);
}
