// Tells what a player has brought, and passes it to whatever opens that. It has no DOM.

import { ghostName } from '#engine';
import { fault } from '../../lib/faults/index.js';
import { isTooHigh } from '../../lib/games/index.js';
import {
  contestIn,
  isExport,
  isForeignFile,
  isReplayFile,
  readFumenText,
  readPasted,
  readPiece,
  roomIn,
} from '../../lib/share/index.js';

/** @import { Handlers } from '../../lib/contract/index.js' */

/** @type {Handlers<'read'>['read']} */
export async function readBrought({ go }, what) {
  if (Array.isArray(what)) {
    const [first] = what;
    const isOurs = first instanceof File && (what.length === 1 || what.every(isReplayFile));
    return { run: isOurs ? ['read', first] : ['bring', what] };
  }
  if (isForeignFile(what)) return { run: ['bring', [what]] };
  const room = typeof what === 'string' && roomIn(what);
  if (room) return { run: ['online', room] };
  const contest = typeof what === 'string' && contestIn(what);
  if (contest) return { run: ['contest', contest] };
  if (typeof what === 'string' && /(#|%23)edit(=|%3D)/i.test(what)) return { run: ['editor', what] };
  const file = new Blob([/** @type {BlobPart} */ (what)]);
  if (!file.size) throw fault(what instanceof Blob ? 'empty' : 'notAReplay', 'there is nothing in it');
  if (await isExport(file)) return { run: ['import', file] };
  const found = await readPasted(file);
  if (found === 'foreign') return { run: ['bring', [file]] };
  if (found instanceof Uint8Array) {
    const isGhost = go.has('race') && ghostName(found) !== undefined;
    return { run: isGhost ? ['race', { replay: found }] : ['watch', { replay: found, piece: await readPiece(file) }] };
  }
  // The end of a lost game leaves no room to play, but its fumen can still be looked at.
  const fumen = go.has('editor') && found.options.board && isTooHigh(found.options) && (await readFumenText(file));
  return fumen ? { run: ['editor', fumen] } : { offer: found };
}
