// What each table holds. An import may have damaged an entry, so the engine reads its fields one by one.

import type { Drawing, DrillKind } from '#bot';
import type { MistakeProgress, Mode, OpenerProgress, PlaceProgress, RatedTry, Tries } from '#engine';

/** A thing that the player has named. */
interface Named {
  value?: unknown;
}

interface Contents {
  /** The lessons that are done, by name. */
  lessons: object;
  /** First tries at rated puzzles, by each puzzle's id. */
  puzzles: RatedTry;
  /** The days whose puzzle was solved. */
  daily: Tries;
  /** Under `rated`, the id of the puzzle that was dealt. Under `daily`, the tries so far at one day's. */
  trying: Tries & { id?: number; day?: string };
  /** By the id of the game and the number of the piece. */
  mistakes: MistakeProgress & { puzzle: string; reason: string; mode: Mode; date: number };
  /** The games that have been searched for mistakes. */
  gathered: object;
  openers: OpenerProgress;
  finesse: PlaceProgress;
  /** The drills that the player has made from fumens, by a random id. */
  drills: { name: string; picture: string; drawing: Drawing & { kind: DrillKind } };
  custom: Named;
  documents: Named;
  players: Named;
}

export type TableName = keyof Contents;
export type NamedTable = 'custom' | 'documents' | 'players';
/**
 * `at` is the time at which the entry was written. A table of a later release has fields that this one doesn't know.
 */
export type Entry<Name = string> = { at: number } & (Name extends TableName ? Contents[Name] : object);
export type Table<Name = string> = Map<string, Entry<Name>>;
