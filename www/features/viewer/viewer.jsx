// Opens a replay.

import { readPiece, readReplay } from '../../lib/share/index.js';
import { playbackOf } from '../../lib/storage/index.js';
import { Others } from './others.js';
import { ReplayViewer } from './replay-viewer.jsx';

/** @import { Handlers, ReplayToWatch } from '../../lib/contract/index.js' */

/** @type {(what: ReplayToWatch) => Promise<[replay: Uint8Array, piece?: number]>} A link may name the piece itself. */
async function replayIn({ replay, source = '', piece }) {
  if (replay) return [replay, piece];
  return typeof source === 'string' ? Promise.all([readReplay(source), readPiece(source)]) : [await source(), piece];
}

/** @type {Handlers<'watch'>} */
export const actions = {
  async watch(services, what, task) {
    const { name, id, waits } = what;
    const [replay, piece] = await replayIn(what);
    const playback = await playbackOf(replay, task);
    const others = await Others.of(replay, task).catch((error) => {
      playback.free();
      throw error;
    });
    const time = piece === undefined ? what.time : playback.timeOf(piece);
    const viewer = new ReplayViewer(services, playback, { replay, name, id, others, time });
    return { viewer, playing: !waits && piece === undefined };
  },
};
