// The streak that the day's puzzle shares with the day's game.

import { readDay } from '../../lib/daily/index.js';
import { useServices, useStored } from '../../lib/ui/index.js';

/** @param {string} day Gives the days in a row up to it, once they have been read. */
export function useStreak(day) {
  const { library } = useServices();
  return useStored(() => readDay(library, day), [day])?.streak;
}
