// The features' actions with their subjects, and the briefs that features give their games.

import type { Chance } from '#bot';
import type { GoalKind, HomeworkTask } from '#engine';
import type { Bundle, Choice, Ending, Recorded, Shared, Subject } from '../lib/contract/index.js';
import type { PlannedTile } from '../lib/puzzle/index.js';
import type { BroughtPick } from './bring/keeping.js';
import type { Target } from './drills/targets.js';
import type { Duel } from './duo/duel.js';
import type { Ghost } from './ghost/rival.js';

export interface PuzzleWish {
  kind: 'rated' | 'today' | 'mistake';
  /** The theme that the player chose. */
  theme?: GoalKind;
  /** The player is to practise building the slot or the well, so it mustn't be ready. */
  needsBuilding?: boolean;
}

export interface PuzzleBrief extends PuzzleWish {
  /** The puzzle's id, its day, or its name among the mistakes. */
  id: string;
  /** The puzzle, as `readPuzzle` takes it. */
  text: string;
  /** When it was set. A result from after that is of an earlier try at it. */
  since: number;
  rating?: number;
}

export interface DrillBrief {
  /** `finesse`, the name of an opener or a setup, or the id of one of the player's own. */
  drill: string;
  /** When its pieces were dealt. */
  dealt: number;
  tiles?: PlannedTile[];
  isMirrored?: boolean;
  /** The player's name for a drill of their own. */
  ownName?: string;
  /** The opener is won by placing its tiles, and not by the game's goal. */
  endsOnShape?: boolean;
  chance?: Chance;
}

export interface ContestBrief {
  /** The contest's. */
  id: string;
  board: string;
  hasSamePieces: boolean;
  /** By this device's clock. A game that begins later is practice. */
  closes: number;
  /** With a limit, `used` goes up as each restart of this game begins. */
  tries: { used: number; most: number };
  /** In homework: this task, and the next that isn't done. */
  task?: HomeworkTask;
  next?: { choice: Choice; isShown: boolean };
}

declare module '../lib/contract/index.js' {
  interface Actions {
    arena: undefined;
    arrange: undefined;
    /** The review that a game has been played on from. */
    backToReview: undefined;
    /** The variant whose board is shown first. */
    boards: string | undefined;
    /** Files of another program's, or the text of one. */
    bring: Bundle;
    club: undefined;
    contests: undefined;
    course: undefined;
    custom: undefined;
    drill: string;
    /** The try at an opener that has built its shape. */
    drillBuilt: Choice;
    drillEnded: Ending;
    /** A fumen to offer as a drill of the player's own. */
    drillFrom: { name: string; fumen: string };
    drillShown: Choice;
    drills: undefined;
    duelEnded: Ending;
    duo: undefined;
    /** A link with a fumen in it, to open as a document of its own. */
    editor: string | undefined;
    export: undefined;
    /** The places that were missed in the round. */
    finesseEnded: Target[];
    firstMinute: undefined;
    fullScreen: undefined;
    import: Blob;
    /** Asks for the short code of a room or an arena. */
    join: undefined;
    /** Keeps some imported games, and shows their trends. */
    keepBrought: BroughtPick[];
    lesson: string;
    lessonEnded: Ending;
    newContest: undefined;
    /**
     * `room` is an id or a short code. Without it, this is the room that the player is in, or else a new one. With a
     * `secret`, it is the room of a rated match.
     */
    online: { room?: string; secret?: string; fresh?: boolean; isStream?: boolean } | undefined;
    open: undefined;
    openBrought: BroughtPick;
    /** A player's id. Without one, it is the player's own. */
    profile: string | undefined;
    puzzle: PuzzleWish;
    puzzleEnded: Ending;
    puzzles: undefined;
    quickMatch: undefined;
    /** With an id, the replay is the player's own. With no subject, it is the ghost that was last offered. */
    race: { replay?: Uint8Array; source?: () => Promise<Uint8Array>; id?: string; name?: string } | undefined;
    raced: Ending;
    records: undefined;
    rejoin: undefined;
    review: Pick<Recorded, 'replay' | 'id'>;
    roundEnded: Ending;
    seeRules: Subject;
    /** The tab that is shown first. */
    settings: string | undefined;
    share: Shared;
    solution: Choice;
    /** A task of homework, and whether its solution is shown first. */
    task: { choice: Choice; isShown: boolean };
    taskEnded: Ending;
    /** A series of imported games. Without one, it is the games that were played here. */
    trends: string | undefined;
  }

  interface Briefs {
    backToReview: { from: Pick<Recorded, 'replay' | 'id'> & { index: number } };
    contest: ContestBrief;
    /** A `step` is one of the first minute's. */
    course: { lesson: string } | { step: number };
    drills: DrillBrief;
    duo: { duel: Duel };
    editor: object;
    online: object;
    puzzles: PuzzleBrief;
    quickMatch: object;
    race: { ghost: Ghost };
  }
}
