// Where the player stands on the ladder.

import { ladder } from '#catalog';
import { achievements } from '../storage/index.js';
import { useServices, useStored } from '../ui/index.js';

/**
 * The opponent above the strongest that the player has beaten, or the strongest of all once that is beaten too.
 * @returns {number | undefined} Nothing, until the records have been read.
 */
export function useNextOpponent() {
  const { library } = useServices();
  return useStored(async () => (await achievements(library)).nextOpponent ?? ladder.at(-1), []);
}
