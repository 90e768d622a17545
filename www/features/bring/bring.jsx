// Reads what a player has brought from another program, and goes on to its review, a choice of games or its settings.

import { fault } from '../../lib/faults/index.js';
import { namedTask } from '../../lib/loading/index.js';
import { fromCode } from '../../lib/share/index.js';
import { GamesScreen } from './games.jsx';
import { gamesOf, keep, playersOf } from './keeping.js';
import { PreferencesCard, takePreferences } from './preferences.jsx';
import { filesIn, isWorthTelling, readFiles, refusalWords } from './reading.js';

/** @import { Handlers, Services, Task } from '../../lib/contract/index.js' */
/** @import { Match } from './reading.js' */

/**
 * Of several matches, the games of their owner are kept unasked.
 * @type {(services: Services, matches: Match[], owner: string | undefined, task: Task) => Promise<string | undefined>}
 *   Gives the owner's name, if their games were kept.
 */
async function keepOwners({ t, library, warn }, matches, owner, task) {
  if (matches.length < 2 || owner === undefined) return undefined;
  try {
    await keep(library, gamesOf(matches, owner), namedTask(task, t('bring.keeping')));
    return owner;
  } catch (error) {
    // The games can still be reviewed on a full disk.
    return void (task.signal.aborted || warn(error));
  }
}

/** @type {Handlers<'bring' | 'openBrought' | 'keepBrought'>} */
export const actions = {
  async bring(services, bundle, task) {
    const { t, library } = services;
    const files = await filesIn(bundle, t, task.signal);
    const doing = t('bring.reading', { n: files.length });
    const { matches, settings, refused } = await readFiles(files, namedTask(task, doing));
    const problems = refused.filter(isWorthTelling);
    if (matches.length === 1 && !problems.length && !settings) {
      const [match] = matches;
      if (match.games.length === 1 && match.games[0].exact)
        return { run: ['openBrought', { match, game: match.games[0] }] };
    }
    if (matches.length || (problems.length && files.length > 1)) {
      const { names, owner } = await playersOf(matches, library);
      const kept = await keepOwners(services, matches, owner, task);
      return {
        screen: (
          <GamesScreen matches={matches} names={names} problems={problems} kept={kept} settings={settings?.file} />
        ),
      };
    }
    if (settings) return { screen: <PreferencesCard undo={takePreferences(services, settings.preferences)} /> };
    if (problems.length) throw fault('notImported', refusalWords(problems[0].refusal, t));
    throw fault('notImported', t(files.length === 1 ? 'bring.refused.unknown' : 'bring.none'));
  },

  async openBrought({ go, library, warn }, pick, task) {
    const id = await keep(library, [pick], task).then(
      () => pick.game.id,
      // A game that a full disk can't keep can still be reviewed.
      (error) => void (task.signal.aborted || warn(error)),
    );
    const replay = fromCode(pick.game.replay);
    return { run: [pick.game.suitsCoach && go.has('review') ? 'review' : 'watch', { replay, id }] };
  },

  async keepBrought({ t, library }, picks, task) {
    return { run: ['trends', await keep(library, picks, namedTask(task, t('bring.keeping')))] };
  },
};
