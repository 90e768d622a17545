// A solution, played on the stage at a learner's pace.

import { Game, resolve } from '#engine';
import { h } from '../../core/dom.js';
import { spell } from '../ui/keys.js';
import { button } from '../ui/widgets.js';
import { Briefing, keyCaps } from './briefing.js';
import { Plan, perform } from './plan.js';

/** @import { Brief } from '#engine' */
/** @import { Given, Request, Status, Viewer } from '../types.js' */
/** @import { Puzzle } from './plan.js' */

export const SHOWING_NEEDS = /** @type {const} */ ([
  't',
  'go',
  'settings',
  'keyName',
  'isTouch',
  'slots',
  'present',
  'announce',
]);

/** Before the first piece, so that the words can be read; before each other; after a key; and within a held one. */
const PAUSE_MS = { first: 1600, piece: 800, key: 420, held: 45 };

/**
 * @typedef {object} Occasion
 * @property {Puzzle} puzzle
 * @property {string} [name]
 * @property {Brief} [brief]
 * @property {() => Parameters<Briefing['say']>[0]} words
 * @property {() => void} again Shows it once more.
 */

/** @implements {Viewer} */
class Showing {
  #timer = 0;
  #isFirst = true;
  /** @type {Briefing | undefined} */
  #briefing;
  #plan;
  #taps;

  /**
   * @param {Given<typeof SHOWING_NEEDS>} given
   * @param {Occasion} occasion
   */
  constructor(given, occasion) {
    const { options, tiles } = occasion.puzzle;
    this.given = given;
    this.occasion = occasion;
    this.name = occasion.name;
    this.game = new Game({ rotation: given.settings.values.rotation, ...options, handling: undefined });
    this.setup = { ...resolve(this.game.options), brief: occasion.brief };
    this.#plan = new Plan(tiles);
    this.#taps = perform(this.game, this.#plan);
  }

  /** @returns {Status} */
  get status() {
    if (this.#timer) return 'playing';
    return this.game.status === 'playing' ? 'paused' : this.game.status;
  }

  controls() {
    const { t, go, slots } = this.given;
    this.#briefing = new Briefing(slots, this.game);
    this.#briefing.say(this.occasion.words());
    slots.sketch.append(h('p.watch', {}, t('puzzle.watch')));
    const ways = [button(t('back'), go.back), button(t('puzzle.showAgain'), this.occasion.again)];
    return [
      h(
        'div.row.showing',
        {},
        ...ways,
        button(t('puzzle.yourTurn'), () => this.#handOver(), '.primary'),
      ),
    ];
  }

  #handOver() {
    const { puzzle, name, brief } = this.occasion;
    this.given.go.start({ options: puzzle.options, name, brief });
  }

  #step() {
    const { value, done } = this.#taps.next();
    if (done) return this.pause();
    const { keys, at, events } = value;
    const isLast = at === keys.length - 1;
    const capsOf = (/** @type {number} */ count) => spell(keys.slice(0, count), this.given).caps;
    this.given.present(events);
    this.#briefing?.outline(isLast ? [] : this.#plan.tiles.slice(0, 1));
    this.#briefing?.cue(...(isLast ? [] : keyCaps(capsOf(keys.length), capsOf(at + 1).length - 1)));
    const isHeld = /Wall|softDrop/.test(keys[at]);
    const before = this.#isFirst ? PAUSE_MS.first : PAUSE_MS.piece;
    this.#isFirst = false;
    // A key that is held has gone all the way when the next one comes, so that one waits too.
    const isLastTap = isHeld && !this.#plan.keys(this.game)?.includes(keys[at]);
    this.#timer = setTimeout(() => this.#step(), at < 0 ? before : isHeld && !isLastTap ? PAUSE_MS.held : PAUSE_MS.key);
  }

  resume() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => this.#step());
    this.given.announce();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.given.announce();
  }

  restart() {
    this.occasion.again();
  }

  /** @param {string} key */
  key(key) {
    if (key === 'Escape') this.given.go.back();
    else if (key === 'Enter' || key === 'Space') this.#handOver();
    else return false;
    return true;
  }

  close() {
    clearTimeout(this.#timer);
    this.game.free();
  }
}

/** @type {(given: Given<typeof SHOWING_NEEDS>, occasion: Occasion) => Request} */
export const show = (given, occasion) => ({ viewer: new Showing(given, occasion), playing: true });
