// A replay that a component can show at any time, for as long as the component lasts.

import { resolve } from '#engine';
import { quietTask } from '../../lib/loading/index.js';
import { playbackOf } from '../../lib/storage/index.js';
import { useLoaded } from '../../lib/ui/index.js';

/** @import { Game, Playback, Setup } from '#engine' */

/** @typedef {{ playback: Playback, game: Game, setup: Setup }} Shown `game` follows each seek of the playback. */

/** @type {(replay: Uint8Array) => Shown | undefined} */
export function usePlayback(replay) {
  return useLoaded(
    async (signal) => {
      const playback = await playbackOf(replay, quietTask(signal));
      if (signal.aborted) return void playback.free();
      const game = playback.game();
      signal.addEventListener('abort', () => {
        game.free();
        playback.free();
      });
      return { playback, game, setup: resolve(game.options) };
    },
    [replay],
  );
}
