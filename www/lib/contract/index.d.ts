// What the shell and the features say to each other. `docs/recipes.md` shows how to add a feature.

import type { VNode } from 'preact';
import type { Frame } from '#bot';
import type { Action, Game, GameEvent, Mode, Options, Setup } from '#engine';
import type { Skin } from '../../core/paint/sprites.js';
import type { Scene } from '../../core/paint/stage.js';
import type { Sound } from '../../core/sound.js';
import type { Sink, Translate } from '../../core/types.js';
import type { FourfallState } from '../../types/fourfall.js';
import type { Run } from '../games/index.js';
import type { Claim, GameRecord, Library, SettingsStore, Storing, Tables } from '../storage/index.js';

/**
 * Each action's name, and the subject that it takes. These are the ones that the shell itself asks for, and
 * `features/actions.d.ts` adds the rest.
 */
export interface Actions {
  /** Shows how a game ended. */
  result: Ending;
  /** Opens whatever a player or a host has brought. */
  read: Blob | Uint8Array | string | Bundle;
  watch: ReplayToWatch;
  /** Shows a mode's choices. */
  options: Mode;
  /** Starts the game that was last started from Custom. */
  playCustom: undefined;
  /** Shows the contest with that id, or else the one that was last shown. */
  contest: string | undefined;
}

/** Several files, or folders of them. */
export type Bundle = (Blob | FileSystemEntry)[];

/** What each feature tells itself about a game that it starts, by the action that Back leads to from that game. */
// biome-ignore lint/suspicious/noEmptyInterface: `features/actions.d.ts` fills it in
export interface Briefs {}

export type ActionName = keyof Actions;
/** The actions that can be given such a subject. */
export type ActionTaking<Given> = { [Name in ActionName]: [Given] extends [Actions[Name]] ? Name : never }[ActionName];
/** An action with its subject. */
export type Call = {
  [Name in ActionName]: undefined extends Actions[Name]
    ? [name: Name, subject?: Actions[Name]]
    : [name: Name, subject: Actions[Name]];
}[ActionName];
/** A feature's code for its actions. */
export type Handlers<Names extends ActionName> = {
  [Name in Names]: (services: Services, subject: Actions[Name], task: Task) => NextStep | Promise<NextStep>;
};

/**
 * What a feature gives a game, for its own add-on and result. A game with a brief isn't saved unfinished,
 * unless it says `isSaved`, and then it goes on without the brief.
 * An `unrecorded` one leaves no record either, unless its feature makes one.
 */
export type Brief<Back extends keyof Briefs = keyof Briefs> = {
  [Name in Back]: { back: Name; unrecorded?: boolean; isSaved?: boolean } & Briefs[Name];
}[Back];

/** What a game's options come to, with what its starter has said about it. */
export interface GameSetup extends Setup {
  brief?: Brief;
  caption?: string;
}

export type HostStatus = FourfallState['status'];
/** Why a game is closed. Its save is kept, or is abandoned by a restart. A broken game must not be touched again. */
export type CloseReason = 'keep' | 'abandon' | 'broken';

/** A game to start. */
export interface Choice {
  options: Options;
  /** The player's name for its rules. */
  name?: string;
  /** What the author of a position says about it. */
  caption?: string;
  run?: Run;
  brief?: Brief;
  live?: Live;
}

/** A game that is one side of a round. It can't be restarted, and doesn't outlast its element. */
export interface Live {
  /** The round's referee has made it, and it is the shell's to free from now on. */
  game: Game;
  /** Joins the game to its round. */
  addOn(handle: GameHandle): AddOn;
  /** The action that shows how the round ended. */
  result: ActionTaking<Ending>;
  /** The page's time at the game's time 0, if other devices share the clock. Such a game can't be paused. */
  origin?: number;
  /** With several players on this device, the keys of them all. Every press then goes to the add-on. */
  keys?: Record<string, string[]>;
  /** Whether the round is decided, if that isn't so as soon as this game ends. */
  isOver?(): boolean;
  /** Whether the players may end the round as it stands. */
  mayFinish?(): boolean;
}

/** Where a game in play came from. */
export interface Origin extends Omit<Choice, 'options'> {
  /** What a restart asks for. */
  again: Options;
  /** It could be a best when it began, and nobody chose its seed. */
  ranked: boolean;
  run: Run;
  /** The right to write to the saved game that it continues. */
  claim?: Claim;
}

/** How a screen answers keys and pads. */
export interface ScreenBehaviour {
  /** What Escape does. */
  back?(): void;
  /** The browser's Back does the same, since leaving this screen unasked would lose something. */
  takesBrowserBack?: boolean;
  /** What the bound keys that work outside play do here. */
  commands?: Record<string, () => void>;
  /** Takes a pad's button before the menus do, and says whether it did. */
  padButton?(button: number): boolean;
  /** Players may still be pressing game keys, so Space must not work the buttons. */
  inGame?: boolean;
  /** A page can be left showing this screen, so the arrows stay the host's until a button has the focus. */
  resting?: boolean;
}

/** A game that is on the stage. The phase machine closes it once no phase holds it. */
export interface StagedGame {
  readonly game: Game;
  readonly setup: GameSetup;
  readonly name?: string;
  readonly run?: Run;
  readonly live?: Live;
  /** The splits of the best before it, once they are known. */
  readonly bestSplits?: Float64Array;
  close(reason: CloseReason): void;
}

/** A staged game that runs by itself, as a replay does. */
export interface Viewer extends StagedGame {
  readonly status: HostStatus;
  /** What is shown under the game. */
  readonly controls: VNode;
  /** Takes a key, and says whether it was the viewer's. */
  key(binding: string, target: HTMLElement): boolean;
  pause(): void;
  resume(): void;
  restart(): void;
}

/** A feature's part in a game that is being played. Times are the game's, and stamps are the page's. */
export interface AddOn {
  /** For a live game's add-on, which is made before that: the game is now on the stage. */
  staged?(): void;
  /** The game's clock is started, after a countdown of so many ms. */
  run?(countdown: number): void;
  /** The game is about to advance to `time`. */
  before?(time: number): void;
  /** Hears what has happened since the last call. That may be nothing but a move of the clock. */
  follow?(events: GameEvent[]): void;
  /**
   * A frame is being drawn. In a countdown, `time` is before the game's own. Returns the time at which it needs
   * another.
   */
  frame?(time: number): number;
  /** Takes one of the commands that its feature lists. */
  command?(command: string, stamp: number, source: string): void;
  /** A key or a button has been let go. */
  release?(source: string, stamp: number): void;
  /** The game's clock has been stopped by a pause. */
  pause?(): void;
  /** The game has ended, and is about to be recorded. */
  finish?(): void;
  /** The game has been recorded. */
  ended?(ending: Ending): void;
  close?(reason: CloseReason): void;
  /** For an opponent: the game doesn't run until this settles. */
  ready?: Promise<unknown>;
}

/** A command round a game, such as Pause. */
export interface Command {
  command: string;
  /** It has a button beside the well. */
  tool?: boolean;
  /** It needs the bot, which can't play these rules. */
  refused?: boolean;
}

/** What an add-on has of its game. */
export interface GameHandle {
  readonly setup: GameSetup;
  /** Ends when the game is closed. */
  readonly signal: AbortSignal;
  /** Call this each time, since an endless game is swapped for another when it rolls over. */
  game(): Game;
  /** Applies an input at an event's time. */
  input(stamp: number, apply: (time: number) => void): void;
  /** Presses one of the game's keys, until `source` is released. */
  press(source: string, action: Action, stamp: number): void;
  /** Says that the add-on has changed the game by itself, in `before`. */
  changed(): void;
  /** Gives a live game another `origin`, when the clock that it shares has turned out to be further on. */
  moveOrigin(origin: number): void;
  /** Goes on with another game under the same rules, as a drill does. Only the one that ends is recorded. */
  replace(game: Game): void;
  /** Says that the add-on can't go on, and so nor can the game. */
  fail(error: unknown): void;
}

/** The game that a button is about. */
export interface Subject extends Choice {
  setup: GameSetup;
  game: Game;
  replay?: Uint8Array;
  /** Its record's id, if it is one of the player's own. */
  id?: string;
}

/** A game that has ended, or is being watched. */
export interface Recorded extends Subject {
  replay: Uint8Array;
}

/** A game that the player has just finished. */
export interface Ending extends Recorded {
  run: Run;
  record: GameRecord;
  storing: Storing;
}

/** What the Share sheet is about. A paused game has no replay, and gives only its field. */
export interface Shared extends Subject {
  /** The piece that is on show, from 0. A link opens at it, and the pictures are of it. */
  piece?: number;
  /** The coach's better line from that piece, with each frame's piece in play. The format `gif` opens on it. */
  line?: Frame[];
  /** The sheet opens on this, if it can. */
  format?: 'challenge' | 'gif';
}

/** A replay's bytes, or where they are. */
export interface ReplayToWatch {
  replay?: Uint8Array;
  source?: string | (() => Promise<Uint8Array>);
  name?: string;
  id?: string;
  /** It is shown paused. */
  waits?: boolean;
  /** The game's time that it opens at. */
  time?: number;
  /** The piece that it opens at instead, from 0. It is then shown paused. */
  piece?: number;
}

/** The front page's ways to all the rest. */
export type Door = 'play' | 'versus' | 'learn' | 'analyse';
/** The groups of tiles behind the doors. */
export type Group = 'modes' | 'others' | 'rivals' | 'compete' | 'learn' | 'analyse';

/** Beside the day's game, under that on the front page, or behind a door. */
export type SuggestionPlace = 'daily' | 'today' | Door;

/** Something for this player to do next. */
export interface Suggestion {
  name: string;
  /** Four rows of four cell codes. */
  icon: string;
  title: string;
  line: string;
  isDone?: boolean;
  run(): void;
}

/** The places where an action can have a button, and the subject that the button gives it. */
export interface Places extends Record<Group | 'menu', undefined> {
  /** Beside the front page's main button, for a newcomer. */
  welcome: undefined;
  ready: Subject;
  pause: Subject;
  result: Ending;
  replay: Recorded;
}
export type Place = keyof Places;

/** What is known of an action before its feature is loaded. */
export interface ActionFacts<At extends Place = Place> {
  /** The places where it has a button. */
  at?: At[];
  /** The key of its button's string. It is the action's name if absent. */
  label?: string;
  /** Buttons with a higher number come later. */
  order?: number;
  /** `hasMenu` says whether the host has left the choice of game to the player. */
  when?(subject: Subject, hasMenu: boolean): boolean;
  /** Its button says so if the bot can't play the subject's rules. */
  usesBot?: boolean;
  /** For a tile, four rows of four cell codes. At the top of the front page, a path on a 24 by 24 grid. */
  icon?: string;
  /** Its screen is at `#/ADDRESS`. */
  address?: string;
  /**
   * Its subject follows that, after a slash. This says whether some text, which may be empty, will do as one. A
   * `record` is one of the player's own games, by its id.
   */
  takes?: 'record' | ((text: string) => boolean);
  /** It is on offer only if the host has named a server. */
  online?: boolean;
  /** Whether a reload has cut it off. It is then run in place of the front page. */
  isInterrupted?(services: Services): boolean;
}

/** The places whose buttons give an action the subject that it takes. One that takes none can be anywhere. */
type PlacesFor<Name extends ActionName> = undefined extends Actions[Name]
  ? Place
  : { [At in Place]: Places[At] extends Actions[Name] ? At : never }[Place];

/** Lets a running action report its progress, and be cancelled. */
export interface Task {
  /** Ends if the player cancels or moves on. */
  signal: AbortSignal;
  /** From 0 to 1, with words for what is being done. */
  progress(share: number, doing?: string): void;
}

/** What an action asks for next. It is dropped if the player has moved on meanwhile. */
export type NextStep =
  | { screen: VNode }
  | { viewer: Viewer; playing?: boolean }
  | { offer: Choice; asked?: boolean }
  | { reopen: { game: Game; origin: Origin } }
  | { start: Choice }
  | { run: Call }
  | undefined;

/**
 * A feature's `index.js`, which is all that is known of it before it is loaded. It must have each action that it lists.
 */
export interface Feature<Names extends ActionName = never> {
  load(): Promise<FeatureModule & ([Names] extends [never] ? unknown : { actions: Handlers<Names> })>;
  actions?: { [Name in Names]: ActionFacts<PlacesFor<Name>> };
  /** It reads the player's tables, so they are loaded before it runs. */
  usesTables?: boolean;
  /** Whether its companion is to start. It is asked at first, and after each change of the settings. */
  companion?(services: Services): boolean;
  /** May give the seed of a game that is starting with none. It must not wait for anything. */
  deal?(setup: GameSetup, services: Services): number | undefined;
  /** What it has for this player in each place. The tables have been read. It asks no server. */
  suggests?: { [At in SuggestionPlace]?: (services: Services) => Suggestion[] | Promise<Suggestion[]> };
  /** Looks for more to suggest, while the player stays on the front page. */
  prepareSuggestions?(services: Services, signal: AbortSignal): Promise<void>;
  /** The call whose address one of its games has, if that isn't simply the action that Back leads to. */
  callOf?(brief: Brief): Call | undefined;
  addOn?: {
    wanted(setup: GameSetup, services: Services): boolean;
    commands?: string[];
    /** Those of its commands that have a button beside the well. */
    tools?: string[];
    usesBot?: boolean;
    /** It plays the other side of a match. */
    opposes?: boolean;
    /** Its action that shows the game's result, in place of `result`. */
    result?: ActionTaking<Ending>;
  };
}

export interface FeatureModule {
  actions?: Partial<Handlers<ActionName>>;
  addOn?(services: Services, handle: GameHandle): AddOn;
  /** Runs through every phase, from when it is first wanted. */
  companion?(services: Services, signal: AbortSignal): void;
}

/** A feature, whatever its actions are. */
export type AnyFeature = Omit<Feature, 'actions'> & { actions?: { [Name in ActionName]?: ActionFacts } };

/** An action as a place offers it. */
export interface Offer extends ActionFacts {
  name: ActionName;
  run(): Promise<void>;
}

/** The ways from one phase to another that a screen may take. */
export interface PhaseChanges {
  home(): void;
  back(): void;
  /** Shows what lies behind a door. */
  enter(door: Door): void;
  /** Says which call would now show the screen that is on, so that its address follows. */
  locate(...call: Call): void;
  start(choice: Choice): void;
  /** Starts a mode with the player's choices for it. */
  play(mode: Mode): void;
  restart(): void;
  /** Opens a saved game, paused. */
  continue(id: string): void;
  /** Runs an action, with Back leading here. A failure becomes a notice. */
  run(...call: Call): Promise<void>;
  /** Runs an action in place of what is on. A failure becomes a notice. */
  to(...call: Call): Promise<void>;
  /** As `to`, but a failure is the caller's to tell. */
  replace(...call: Call): Promise<void>;
  /** Whether this copy of the game has the feature with that action. */
  has(action: ActionName): boolean;
  /** Whether there is a menu to go home to. */
  hasMenu(): boolean;
  /** Whether Back leads anywhere. */
  hasBack(): boolean;
}

/** All that a feature may use of its element. */
export interface Services {
  t: Translate;
  go: PhaseChanges;
  settings: SettingsStore;
  readonly library: Library;
  /** The library's tables. Only a feature that says `usesTables` can count on their being read. */
  readonly tables: Tables;
  /** The actions that have a button in a place, in order. */
  offers<At extends Place>(place: At, subject: Places[At]): Offer[];
  notify(text: string): void;
  /** Tells the player and the host of a fault, and offers to try again if that could help. */
  warn(error: unknown, retry?: () => void): void;
  /** Shows that something is loading, if it takes long, until it is there or the phase is left. */
  wait<T>(work: Promise<T>): Promise<T>;
  /** Tells the host of a fault, and returns the words for the player. */
  report(error: unknown): string;
  /** The game that is paused or playing under the screen, if any. */
  gameOn(): Game | undefined;
  /** Applies a style sheet to the element until the signal ends. */
  adopt(css: string, signal: AbortSignal): void;
  /** Puts a node at the end of the screen. */
  append(node: HTMLElement): void;
  /** The page that links open, if the host has named one. */
  linkBase(): string | undefined;
  /** The server's address, as the host wrote it. */
  server(): string | null;
  /** What is printed on a key, in the player's layout. */
  keyName(binding: string): string;
  /** Whether the player is using a touch screen. */
  isTouch(): boolean;
  skin(): Skin;
  /** What a stage of the feature's own needs to show a game. */
  sceneOf(staged: Omit<StagedGame, 'close'>): Scene;
  /** Rings cells of the well, and shows keys beside it. */
  advise(cells: number[][], keys: Node[]): void;
  /** Places above the game and behind its blocks. They are emptied when another game comes on. */
  slots: { banner: HTMLElement; sketch: HTMLElement };
  /** Shows another game beside the one that is on, until that goes. It stays the caller's to free. */
  beside(rival: Pick<Scene, 'opponent' | 'opponentName'>): void;
  /** Says something to screen readers. */
  say(text: string): void;
  sound: Sound;
  /** Whether effects may move, only fade, or are off. */
  motion(): Scene['effects'];
  /** Where an input device writes. */
  sink: Sink;
  /** Where an input device listens, and what holds the controls that are on show. */
  surface: { root: HTMLElement; stage: HTMLElement; controls(): HTMLElement };
  /** For a viewer: shows its game. With events it is playing on, and without them it has jumped. */
  present(events?: GameEvent[], audible?: boolean): void;
  /** For a viewer: says that its status has changed. */
  announce(): void;
}
