// A document's pages as the text that is stored: a fumen on each line, of a few dozen pages each. Only a line whose
// pages have changed is written again, so a stroke costs the same however long the document is. It has no DOM.

import { readPages, writePages } from '../../lib/fumen/index.js';
import { rest } from '../../lib/loading/index.js';

/** @import { FumenPage } from '../../lib/fumen/index.js' */

/** @typedef {{ pages: FumenPage[], fumen: string }} Line */

const PAGES_A_LINE = 32;

/**
 * The lines that have been written, by their first pages. A page is never altered, only replaced.
 * @type {WeakMap<FumenPage, Line>}
 */
const written = new WeakMap();

/** @type {(pages: FumenPage[]) => Generator<string>} */
function* linesOf(pages) {
  /** @param {number} at */
  const writtenAt = (at) => {
    const line = written.get(pages[at]);
    return line?.pages.every((page, index) => page === pages[at + index]) ? line : undefined;
  };
  for (let at = 0; at < pages.length; ) {
    // A short document stays one fumen.
    let line = pages.length > PAGES_A_LINE ? writtenAt(at) : undefined;
    if (!line) {
      let end = at + 1;
      while (end < Math.min(at + PAGES_A_LINE, pages.length) && (pages.length <= PAGES_A_LINE || !writtenAt(end)))
        end++;
      line = { pages: pages.slice(at, end), fumen: writePages(pages.slice(at, end), at) };
      written.set(pages[at], line);
    }
    yield line.fumen;
    at += line.pages.length;
  }
}

/** @param {FumenPage[]} pages Throws if a caption can't be written. */
export const pack = (pages) => [...linesOf(pages)].join('\n');

/** @type {(text: unknown) => FumenPage[]} Throws if it is damaged. */
export const unpack = (text) => `${text}`.split('\n').flatMap((fumen) => readPages(fumen));

/**
 * Writes every line between frames, before the first stroke needs them.
 * @type {(pages: FumenPage[], signal: AbortSignal) => Promise<void>}
 */
export async function prepare(pages, signal) {
  for (const _ of linesOf(pages)) await rest(signal);
}
