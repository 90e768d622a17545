// What can be done with a player's games: seeing them, and moving all of them out or in.

import { namedTask } from '../../lib/loading/index.js';
import { isForeignFile, isReplayFile, saveFile } from '../../lib/share/index.js';
import { exportArchive } from './exporting.js';
import { importArchive } from './importing.js';
import { FIRST_VIEW, readRecords } from './reading.js';
import { RecordsScreen } from './screen.jsx';

/** @import { Handlers, NextStep } from '../../lib/contract/index.js' */
/** @import { Library, Settings } from '../../lib/storage/index.js' */

/** @param {Settings} settings What was played or learned last is no choice worth a question. */
const choicesIn = ({ mode, lastCustom, learned, welcomed, ...choices }) => JSON.stringify(choices);

/** @type {(library: Library, offered?: Settings) => Promise<NextStep>} */
const showRecords = async (library, offered) => ({
  screen: <RecordsScreen first={await readRecords(library, FIRST_VIEW)} offered={offered} />,
});

/** @type {Handlers<'records' | 'import' | 'export'>} */
export const actions = {
  records: ({ library }) => showRecords(library),

  async export(services, _, task) {
    saveFile('fourfall-export.json', await exportArchive(services, namedTask(task, services.t('records.exporting'))));
    return undefined;
  },

  async import({ t, go, library, settings, notify, warn }, file, task) {
    if (go.has('read') && (isReplayFile(file) || isForeignFile(file))) return { run: ['read', file] };
    let added = 0;
    try {
      const theirs = await importArchive(library, file, namedTask(task, t('records.importing')), (count) => {
        added += count;
      });
      const next = await showRecords(
        library,
        theirs && choicesIn(theirs) !== choicesIn(settings.values) ? theirs : undefined,
      );
      notify(t('records.imported', { n: added }));
      return next;
    } catch (error) {
      if (!added) throw error;
      // The fault is told first, so that the notice which stays says what did come in.
      if (!task.signal.aborted) warn(error);
      return void notify(t(task.signal.aborted ? 'records.stopped' : 'records.full', { n: added }));
    }
  },
};
