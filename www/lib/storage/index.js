// All that is kept in the browser. `docs/storage.md` describes it.

export { ask, Database, lastRows, under } from './database.js';
export { importedSeries } from './imported.js';
export { chunksOf, gameOf, joinChunks, playbackOf, replayOf, setAside } from './journals.js';
export { Library } from './library.js';
export { achievements, lessonRewards, lessonsDone, medalHeld, prizesOf } from './medals.js';
export { mergeRecords, mergeSave } from './merge.js';
export { addNamed, freeName, listNamed } from './named.js';
export { askToPersist } from './persist.js';
export { addRecords, recordOf, removeSave, replaceRecord } from './rows.js';
export { randomId, Saver } from './saver.js';
export {
  CHOICES,
  DEFAULT_HANDLING,
  DEFAULTS,
  EXTRA_FIGURES,
  RANGES,
  SettingsStore,
  sanitise,
  unreadableItems,
} from './settings.js';
export { splitsOfBest } from './splits.js';
export { mergeTables, pack } from './table-exchange.js';
export { Tables } from './tables.js';

/** @typedef {import('./rows.js').Chunk} Chunk */
/** @typedef {import('./saver.js').Claim} Claim */
/**
 * @template [Name=string]
 * @typedef {import('./entries.js').Entry<Name>} Entry
 */
/** @typedef {import('./rows.js').Finished} Finished */
/** @typedef {import('./rows.js').GameRecord} GameRecord */
/** @typedef {import('./rows.js').Save} Save */
/** @typedef {import('./settings.js').Settings} Settings */
/** @typedef {import('./rows.js').Standing} Standing */
/** @typedef {import('./database.js').Stores} Stores */
/** @typedef {import('./saver.js').Storing} Storing */
/** @typedef {import('./rows.js').Unfinished} Unfinished */
