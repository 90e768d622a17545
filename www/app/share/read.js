// Reads replays and fumens from wherever they are: a link, a code, a URL or a file.

// For its faults' strings.
import '../shared.js';
import { download } from '../load.js';
import { CODE_MARK, decodeText, MAX_CODE, replayFromText, tidy, tooLarge } from './code.js';

/** @param {string} text */
export const readFumen = async (text) => (await import('./fumen.js')).fromFumen(tidy(text));

/** @param {Uint8Array} bytes Whether it is a replay itself and not text; a cut one may be only part of the mark. */
const isBinary = (bytes) => '4FAL'.startsWith(String.fromCharCode(...bytes.subarray(0, 4)));

/**
 * @param {string} source A code, a link with one in it, or a file's URL.
 * @returns {Promise<Uint8Array>}
 */
export async function readReplay(source) {
  const text = tidy(source);
  if (text.startsWith(CODE_MARK) || text.includes('#replay=') || !/[./]/.test(text)) return replayFromText(text);
  const bytes = new Uint8Array(await download(source));
  return isBinary(bytes) ? bytes : replayFromText(decodeText(bytes));
}

/** @param {Blob | Uint8Array | string} what A replay's bytes, or else text. */
export async function contentOf(what) {
  if (typeof what === 'string') return what;
  if (what instanceof Blob && what.size > 2 * MAX_CODE) {
    // Only an export may be this large, and a glance tells.
    const start = decodeText(new Uint8Array(await what.slice(0, 64).arrayBuffer()));
    if (!start.trimStart().startsWith('{')) throw tooLarge();
  }
  const bytes = new Uint8Array(what instanceof Blob ? await what.arrayBuffer() : what);
  return isBinary(bytes) ? bytes : decodeText(bytes);
}
