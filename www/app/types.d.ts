// What the app and its features say to each other. `docs/architecture.md` shows how to add a feature.

import type { Brief, Setup } from '#engine';
import type { Skin } from '../core/paint/sprites.js';
import type { Scene } from '../core/paint/stage.js';
import type { Sound } from '../core/sound.js';
import type { Sink } from '../core/types.js';
import type { Game, GameEvent, Mode, Options } from '../types/engine.js';
import type { FourfallState } from '../types/fourfall.js';
import type { AppText } from './locales/index.js';
import type { Origin } from './play.js';
import type { Run } from './run.js';
import type { Library } from './storage/library.js';
import type { GameRecord } from './storage/rows.js';
import type { Filing } from './storage/saver.js';
import type { SettingsStore } from './storage/settings.js';
import type { Tables } from './storage/tables.js';

export type Status = FourfallState['status'];
export type Fault = { code: string; message: string };
/** What becomes of an unfinished game's save. `abandon` is by a restart. A broken game must not be touched again. */
export type Fate = 'keep' | 'abandon' | 'broken';
/** By language, then by key. */
export type Strings = Record<string, Record<string, string>>;

/** A game to start, with the player's name for its rules. */
export interface Choice {
  options: Options;
  name?: string;
  /** What the author of a position says about it. */
  caption?: string;
  run?: Run;
  brief?: Brief;
  /** It is made already, and is the phase machine's from now on. */
  made?: Game;
}

/** What lies over the stage. */
export interface Screen {
  node: HTMLElement;
  /** For Escape. */
  back?(): void;
  /** What the bound keys that work outside play do here. */
  commands?: Record<string, () => void>;
  /** It is in the document, and has its size. */
  shown?(): void;
  /** Games or entries have changed, in this tab or another, or a new day has begun. */
  refresh?(): void;
  /** Takes a pad's button before the menus do, and says whether it did. */
  padButton?(button: number): boolean;
  /** Players may still be pressing game keys, so Space must not work the buttons. */
  inGame?: boolean;
  /** It is built again when another tab changes them. */
  showsSettings?: boolean;
  /** A page can be left showing it, so the arrows stay the host's until a button has the focus. */
  resting?: boolean;
}

/** Called again after a change of language. The signal ends when that copy of the screen is taken down. */
export type MakeScreen = (signal: AbortSignal) => Screen;

/** A game that is on the stage. The phase machine closes it once no phase holds it. */
export interface Exhibit {
  readonly game: Game;
  readonly setup: Setup;
  readonly name?: string;
  readonly run?: Run;
  /** The best before it, once that is known. */
  readonly best?: GameRecord;
  close(fate: Fate): void;
}

/** An exhibit that runs by itself, with controls of its own. */
export interface Viewer extends Exhibit {
  readonly status: Status;
  /** Builds its controls in the present language. */
  controls(): Node[];
  /** Says whether the key was its own. */
  key(binding: string, target: HTMLElement): boolean;
  pause(): void;
  resume(): void;
  restart(): void;
}

/** Rides along with a game. Times are the game's. */
export interface AddOn {
  /** The game is about to advance to `time`. */
  before?(time: number): void;
  /** What has happened since the last call; it may be nothing but a move of the clock. */
  follow?(events: GameEvent[]): void;
  /** A frame is being drawn; `time` is before the game's own in a countdown. Returns the time at which it needs another. */
  frame?(time: number): number;
  /** One of the commands that its feature lists. */
  command?(command: string, stamp: number): void;
  close?(fate: Fate): void;
  /** For an opponent: the game doesn't run until this settles. */
  ready?: Promise<unknown>;
}

/** `tool`: it has a button beside the well. `refused`: it needs the bot, which can't play these rules. */
export type Command = { command: string; tool?: boolean; refused?: boolean };

/** What an add-on has of its game. */
export interface Ride {
  readonly setup: Setup;
  /** Ask each time, since an endless game is swapped for another when it rolls over. */
  game(): Game;
  /** Applies an input at an event's time. */
  input(stamp: number, apply: (time: number) => void): void;
  /** The add-on has changed the game by itself, in `before`. */
  changed(): void;
  /** Goes on with another game under the same rules, as a drill does. Only one that ends is recorded. */
  replace(game: Game): void;
  /** It can't go on, and nor can the game. */
  fail(error: unknown): void;
}

/** What a button is about. Places without a game have none. */
export interface Subject extends Choice {
  setup: Setup;
  game: Game;
  /** Of a game that has ended. */
  replay?: Uint8Array;
  /** Its record's, if it is one of the player's own. */
  id?: string;
}

/** What the `result` action is given. */
export interface Ending extends Subject {
  replay: Uint8Array;
  run: Run;
  record: GameRecord;
  filing: Filing;
}

/** The front page's shelves of tiles. */
export type Group = 'play' | 'learn' | 'friends' | 'classic';
/** `welcome` is beside the front page's main button, for a newcomer. */
export type Place = Group | 'welcome' | 'menu' | 'ready' | 'pause' | 'result' | 'replay' | 'share';

/** `linked`: there is a page for links to open. `hasMenu`: the host has left the choice of game to the player. */
export type Site = { linked: boolean; hasMenu: boolean };

/** Something that a feature can be asked to do, by name. With `at`, it has a button in those places. */
export interface Action {
  at?: Place[];
  /** The key of its button's string; the action's name if absent. */
  label?: string | ((site: Site) => string);
  /** Buttons with a higher number come later. */
  order?: number;
  when?(subject: Subject, site: Site): boolean;
  /** Its button says so if the bot can't play the subject's rules. */
  usesBot?: boolean;
  /** It is fetched with its button, since browsers allow it only within the press itself. */
  eager?: boolean;
  /** For a tile on the front page: four rows of four cell codes. */
  icon?: string;
  /** It has a button only if the host has named a room server. */
  online?: boolean;
}

/** An action's hold on the player's attention. */
export interface Task {
  /** Ends if the player cancels or moves on. */
  signal: AbortSignal;
  /** From 0 to 1, with words for what is being done. */
  progress(share: number, doing?: string): void;
}

/** What an action asks for next. It is dropped if the player has moved on meanwhile. */
export type Request =
  | { screen: MakeScreen }
  | { viewer: Viewer; playing?: boolean }
  | { offer: Choice; asked?: boolean }
  | { reopen: { game: Game; origin: Origin } }
  | { start: Choice }
  | { run: string; with?: unknown }
  | undefined;

/** A feature's `index.js`: all that is known of it before it is loaded. */
export interface Feature {
  load(): Promise<FeatureModule>;
  /** The strings of its buttons, in English and in the other languages. */
  labels?: Record<string, string>;
  translations?(): Promise<{ default: Strings }>;
  actions?: Record<string, Action>;
  /** It has a part that is started once this setting is on, whatever the phase. */
  companion?: string;
  addOn?: {
    wanted(setup: Setup): boolean;
    commands?: string[];
    /** Those of them that have a button beside the well. */
    tools?: string[];
    usesBot?: boolean;
    /** It plays the other side of a match. */
    opposes?: boolean;
    /** Its action that shows the game's result, in place of `result`. */
    result?: string;
  };
}

/** Each function is given the services that `needs` names, and no others. */
export interface FeatureModule {
  needs: readonly (keyof Services)[];
  strings?: Strings;
  css?: string;
  // biome-ignore lint/suspicious/noExplicitAny: each action has a subject of its own
  actions?: Record<string, (given: any, subject: any, task: Task) => Request | Promise<Request>>;
  // biome-ignore lint/suspicious/noExplicitAny: each module has needs of its own
  addOn?(given: any, ride: Ride): AddOn;
  // biome-ignore lint/suspicious/noExplicitAny: each module has needs of its own
  companion?(given: any, signal: AbortSignal): void;
}

export type Given<Needs extends readonly (keyof Services)[]> = Pick<Services, Needs[number]>;

/** The ways from one phase to another that a screen may take. */
export interface Ways {
  home(): void;
  back(): void;
  start(choice: Choice): void;
  /** Starts a mode with the player's choices for it. */
  play(mode: Mode): void;
  restart(): void;
  /** Opens a saved game, paused. */
  continue(id: string): void;
  /** Runs a feature's action, with Back leading here. A failure becomes a notice. */
  run(action: string, subject?: unknown): Promise<void>;
  /** As `run`, in place of what is on. A failure is the caller's, and changes nothing. */
  replace(action: string, subject?: unknown): Promise<void>;
  has(action: string): boolean;
  /** Whether there is a menu to go home to, and whether Back leads anywhere. */
  hasMenu(): boolean;
  hasBack(): boolean;
  /** Whether the engine has started. */
  hasHome(): boolean;
}

export interface Services {
  t: AppText;
  go: Ways;
  settings: SettingsStore;
  library: Library;
  /** The library's tables. They are read before a feature that needs them is run. */
  tables: Tables;
  /** The features' buttons for a place. */
  buttons(place: Place, subject?: Subject): HTMLElement[];
  notify(text: string): void;
  /** Tells the player and the host of a fault, and offers to try again if that could help. */
  warn(error: unknown, retry?: () => void): void;
  /** Shows that something is loading, if it takes long, until it is there or the phase is left. */
  wait<T>(work: Promise<T>): Promise<T>;
  /** Tells the host, and returns the words for the player. */
  report(error: unknown): string;
  /** The game that is paused or playing under the screen, if any. */
  gameOn(): Game | undefined;
  /** Builds the screen again, keeping its scroll and focus. */
  redraw(): void;
  /** Puts a node at the end of the screen. */
  append(node: HTMLElement): void;
  /** The page that links open, if the host has named one. */
  linkBase(): string | undefined;
  /** The room server's address, as the host wrote it. */
  server(): string | null;
  /** What is printed on a key, in the player's layout. */
  keyName(binding: string): string;
  /** Whether the player is using a touch screen. */
  isTouch(): boolean;
  skin(): Skin;
  /** For a stage of the feature's own. */
  sceneOf(exhibit: Omit<Exhibit, 'close'>): Scene;
  /** Rings cells of the well, and shows keys beside it. */
  advise(cells: number[][], keys: Node[]): void;
  /** Places above the game and behind its blocks. They are emptied when another game comes on. */
  slots: { banner: HTMLElement; sketch: HTMLElement };
  /** Shows another game beside the one that is on, until that goes. It stays the caller's to free. */
  beside(rival: Pick<Scene, 'opponent' | 'opponentName'>): void;
  /** For screen readers. */
  say(text: string): void;
  sound: Sound;
  /** Whether effects may move, only fade, or are off. */
  motion(): Scene['effects'];
  /** For an input device: where it writes, where it listens, and what holds the controls that are on show. */
  sink: Sink;
  surface: { root: HTMLElement; controls(): HTMLElement };
  /** For a viewer: shows its game. With events it is playing on, and without them it has jumped. */
  present(events?: GameEvent[], audible?: boolean): void;
  /** For a viewer: its status has changed. */
  announce(): void;
}
