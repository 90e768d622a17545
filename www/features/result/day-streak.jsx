// The streak, on the result of the day's game.

import { dayAt } from '#engine';
import { readDay } from '../../lib/daily/index.js';
import { Streak, useServices, useStored } from '../../lib/ui/index.js';

/** @param {{ day: string }} props The game's day. Another day's game says nothing of today's streak. */
export function DayStreak({ day }) {
  const { library } = useServices();
  const found = useStored(() => readDay(library, day), [day]);
  return found?.best && day === dayAt(Date.now()) ? <Streak days={found.streak} isKept /> : null;
}
