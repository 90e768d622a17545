// What can be done with a player's games: seeing them, and moving all of them out or in.

import { saveFile } from '../../app/share/copy.js';
import { exportArchive } from './exporting.js';
import { importArchive } from './importing.js';
import { recordsScreen } from './screen.js';

/** @import { Given, Request, Task } from '../../app/types.js' */
/** @typedef {Given<typeof needs>} Parts */

export { default as css } from './records.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'library', 'settings', 'notify', 'warn', 'redraw', 'isTouch']);

/** @type {(task: Task, doing: string) => Task} */
const named = ({ signal, progress }, doing) => ({ signal, progress: (share) => progress(share, doing) });

/** @param {import('../../app/storage/settings.js').Settings} settings What was played or learned last is no choice worth a question. */
const choicesIn = ({ mode, lastCustom, learned, welcomed, ...choices }) => JSON.stringify(choices);

export const actions = {
  /** @type {(parts: Parts) => Promise<Request>} */
  records: async (parts) => ({ screen: await recordsScreen(parts) }),

  /** @type {(parts: Parts, subject: unknown, task: Task) => Promise<undefined>} */
  async export(parts, _, task) {
    saveFile('fourfall-export.json', await exportArchive(parts, named(task, parts.t('records.exporting'))));
  },

  /** @type {(parts: Parts, file: Blob, task: Task) => Promise<Request>} */
  async import(parts, file, task) {
    const { t, go, library, settings, notify } = parts;
    if (go.has('read') && Object(file).name?.endsWith('.fourfall')) return { run: 'read', with: file };
    let added = 0;
    try {
      const theirs = await importArchive(library, file, named(task, t('records.importing')), (count) => {
        added += count;
      });
      const differ = theirs && choicesIn(theirs) !== choicesIn(settings.values);
      const screen = await recordsScreen(parts, differ ? theirs : undefined);
      notify(t('records.imported', { n: added }));
      return { screen };
    } catch (error) {
      if (!added) throw error;
      // The last word is of what did come in.
      if (!task.signal.aborted) parts.warn(error);
      return void notify(t(task.signal.aborted ? 'records.stopped' : 'records.full', { n: added }));
    }
  },
};
