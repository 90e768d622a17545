// A solution, played on the stage at a learner's pace.

import { Game, resolve } from '#engine';
import { h } from '../../core/dom.js';
import { withoutHandling } from '../games/index.js';
import { spell } from '../keys/index.js';
import { Plan, perform } from '../puzzle/index.js';
import { Button, useLife, useServices, useStyles } from '../ui/index.js';
import { keyCaps, TaskPanel } from './task-panel.js';

/** @import { Choice, HostStatus, NextStep, Services, Viewer } from '../contract/index.js' */
/** @import { PlannedTile } from '../puzzle/index.js' */

/**
 * The waits before the first piece, while the words are read, and before each other piece, after a key, and within a
 * held key.
 */
const PAUSE_MS = { first: 1600, piece: 800, key: 420, held: 45 };

/**
 * @typedef {object} Demonstrated
 * @property {Choice} choice The puzzle, as the player is given it afterwards.
 * @property {PlannedTile[]} tiles Its solution.
 * @property {string} css The feature's styles.
 * @property {() => Parameters<TaskPanel['say']>[0]} words
 * @property {() => void} again Shows it once more.
 */

/** @param {{ demonstration: Demonstration }} props */
function DemonstrationControls({ demonstration }) {
  const { t, go } = useServices();
  const { css, again } = demonstration.what;
  useStyles(css);
  useLife(() => demonstration.explain(), [t.language]);
  return (
    <div class="row showing">
      <Button onClick={go.back}>{t('back')}</Button>
      <Button onClick={again}>{t('puzzle.showAgain')}</Button>
      <Button primary onClick={() => demonstration.handOver()}>
        {t('puzzle.yourTurn')}
      </Button>
    </div>
  );
}

/** @implements {Viewer} */
class Demonstration {
  controls = <DemonstrationControls demonstration={this} />;
  #timer = 0;
  #isFirst = true;
  /** @type {TaskPanel | undefined} */
  #panel;
  #plan;
  #taps;

  /**
   * @param {Services} services
   * @param {Demonstrated} what
   */
  constructor(services, what) {
    const { options, name, brief } = what.choice;
    this.services = services;
    this.what = what;
    this.name = name;
    this.game = new Game({ rotation: services.settings.values.rotation, ...withoutHandling(options) });
    this.setup = { ...resolve(this.game.options), brief };
    this.#plan = new Plan(what.tiles);
    this.#taps = perform(this.game, this.#plan);
  }

  /** @returns {HostStatus} */
  get status() {
    if (this.#timer) return 'playing';
    return this.game.status === 'playing' ? 'paused' : this.game.status;
  }

  /** Puts the words above the game. */
  explain() {
    const { t, slots } = this.services;
    this.#panel = new TaskPanel(slots, this.game);
    this.#panel.say(this.what.words());
    slots.sketch.append(h('p.watch', {}, t('puzzle.watch')));
  }

  handOver() {
    this.services.go.start(this.what.choice);
  }

  #step() {
    const { value, done } = this.#taps.next();
    if (done) return this.pause();
    const { keys, at, events } = value;
    const isLast = at === keys.length - 1;
    const capsOf = (/** @type {number} */ count) => spell(keys.slice(0, count), this.services).caps;
    this.services.present(events);
    this.#panel?.outline(isLast ? [] : this.#plan.tiles.slice(0, 1));
    this.#panel?.cue(...(isLast ? [] : keyCaps(capsOf(keys.length), capsOf(at + 1).length - 1)));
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
    this.services.announce();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.services.announce();
  }

  restart() {
    this.what.again();
  }

  /** @param {string} key */
  key(key) {
    if (key === 'Escape') this.services.go.back();
    else if (key === 'Enter' || key === 'Space') this.handOver();
    else return false;
    return true;
  }

  close() {
    clearTimeout(this.#timer);
    this.game.free();
  }
}

/** @type {(services: Services, what: Demonstrated) => NextStep} */
export const demonstrate = (services, what) => ({ viewer: new Demonstration(services, what), playing: true });
