// A newcomer's review begins with one thing to try.

import { useState } from 'preact/hooks';
import { ask } from '../../lib/storage/index.js';
import { useLife, useServices } from '../../lib/ui/index.js';
import { RECENT_GAMES } from './findings.js';
import { playedAt } from './walk.js';

/** @import { Walking } from './note.jsx' */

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
    const games = await library.database.transact('readonly', ({ records }) => ask(records.count())).catch(() => 0);
    if (signal.aborted || !games || games >= RECENT_GAMES.least) return;
    show(playedAt(study, focus.index));
    setNew(true);
  }, []);
  const isGentle = isNew && spot.index === focus?.index;
  useLife(() => void (isGentle || setNew(false)), [spot.index]);
  return { isGentle, showAll: () => setNew(false) };
}
