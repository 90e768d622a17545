// Opens whatever a player brings: a replay, a challenge, a fumen or an export, as a link, a code or a file.

import { Game } from '#engine';
import { download } from '../load.js';
import { importArchive } from '../storage/archive.js';
import { showRecords } from '../ui/records.js';
import { Viewer } from '../ui/viewer.js';
import { CODE_MARK, challengeFromText, decodeText, MAX_CODE, replayFromText, tidy, tooLarge } from './code.js';

/** @import { Shell } from '../shell.js' */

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

/** @param {Blob | Uint8Array | string} what */
async function contentOf(what) {
  if (typeof what === 'string') return what;
  if (what instanceof Blob && what.size > 2 * MAX_CODE) {
    // Only an export may be this large, and a glance tells.
    const start = decodeText(new Uint8Array(await what.slice(0, 64).arrayBuffer()));
    if (!start.trimStart().startsWith('{')) throw tooLarge();
  }
  const bytes = new Uint8Array(what instanceof Blob ? await what.arrayBuffer() : what);
  return isBinary(bytes) ? bytes : decodeText(bytes);
}

/**
 * Throws before anything on screen has changed, if it can't be opened.
 * @param {Shell} shell
 * @param {Blob | Uint8Array | string} what
 */
export async function open(shell, what) {
  const { director, t } = shell;
  const content = await contentOf(what);
  if (typeof content === 'string') {
    if (content.trimStart().startsWith('{')) {
      const added = await importArchive(shell, content);
      director.clear();
      await showRecords(shell);
      return shell.notify(t('records.imported', { n: added }));
    }
    const isFumen = /[vmd]1\d\d@/i.test(tidy(content));
    const options = isFumen
      ? { mode: /** @type {const} */ ('zen'), ...(await readFumen(content)) }
      : challengeFromText(content);
    if (options) {
      new Game(options).free();
      return director.offer(options);
    }
  }
  const viewer = new Viewer(shell, typeof content === 'string' ? replayFromText(content) : content);
  director.watch(viewer);
  viewer.resume();
}
