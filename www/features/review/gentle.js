// A newcomer's review begins with one thing to try.

import { useState } from 'preact/hooks';
import { modes } from '#catalog';
import { lastRows } from '../../lib/storage/index.js';
import { useLife, useLoaded, useServices } from '../../lib/ui/index.js';
import { RECENT_GAMES } from './findings.js';

/** @import { GameRecord } from '../../lib/storage/index.js' */
/** @import { Walking } from './note.jsx' */
/** @import { Study } from './walk.js' */

/** @param {GameRecord} record Lessons and puzzles leave records too, and a newcomer may have many. */
const isGame = ({ mode }) => !modes[mode].needsGoal;

/**
 * A player is new until they have enough games to show a habit, unless they make T-spins or bring their games.
 * @type {(study: Study | undefined) => boolean | undefined} It is undefined until the answer is known.
 */
export function useIsNewcomer(study) {
  const { library } = useServices();
  return useLoaded(async () => {
    if (!study) return undefined;
    if (study.marks.style === 'spins' || study.setup.options.source) return false;
    const games = await library.database
      .transact('readonly', ({ records }) => lastRows(records.index('date'), undefined, RECENT_GAMES.least, isGame))
      .catch(() => []);
    return games.length > 0 && games.length < RECENT_GAMES.least;
  }, [Boolean(study)]);
}

/**
 * Going to another piece asks for the whole review too.
 * @type {(walking: Walking, isNewcomer: boolean) => { isGentle: boolean, showAll: () => void }}
 */
export function useGentleStart({ study, spot }, isNewcomer) {
  const [isNew, setNew] = useState(isNewcomer);
  const isGentle = isNew && spot.index === study.review?.focus?.index;
  useLife(() => void (isGentle || setNew(false)), [spot.index]);
  return { isGentle, showAll: () => setNew(false) };
}
