// A newcomer's review begins with one thing to try.

import { useState } from 'preact/hooks';
import { modes } from '#catalog';
import { lastRows } from '../../lib/storage/index.js';
import { useLife, useServices } from '../../lib/ui/index.js';
import { RECENT_GAMES } from './findings.js';
import { playedAt } from './walk.js';

/** @import { GameRecord } from '../../lib/storage/index.js' */
/** @import { Walking } from './note.jsx' */

/** @param {GameRecord} record Lessons and puzzles leave records too, and a newcomer may have many. */
const isGame = ({ mode }) => !modes[mode].needsGoal;

/**
 * A player is new until they have enough games to show a habit, unless they make T-spins or bring their games. Going to another
 * piece asks for the whole review too.
 * @type {(walking: Walking) => { isGentle: boolean, showAll: () => void }}
 */
export function useGentleStart({ study, spot, show }) {
  const { library } = useServices();
  const { focus, style } = study.review;
  const [isNew, setNew] = useState(false);
  useLife(async (signal) => {
    if (!focus || style === 'spins' || study.setup.options.source) return;
    const games = await library.database
      .transact('readonly', ({ records }) => lastRows(records.index('date'), undefined, RECENT_GAMES.least, isGame))
      .catch(() => []);
    if (signal.aborted || !games.length || games.length >= RECENT_GAMES.least) return;
    show(playedAt(study, focus.index));
    setNew(true);
  }, []);
  const isGentle = isNew && spot.index === focus?.index;
  useLife(() => void (isGentle || setNew(false)), [spot.index]);
  return { isGentle, showAll: () => setNew(false) };
}
