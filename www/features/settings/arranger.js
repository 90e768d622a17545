// The touch buttons over a game as it would be seen, where they can be moved and sized. Each orientation has its own
// places.

import { Game, resolve } from '#engine';
import { h } from '../../core/dom.js';
import { placeButtons, touchPad } from '../../core/input/buttons.js';
import { Stage } from '../../core/paint/stage.js';

/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Settings } from '../../lib/storage/index.js' */

export const BUTTON_SIZES = { min: 60, max: 200, step: 5 };
/** @type {Record<string, number[]>} How far each arrow moves a button, in percent of the stage. */
const NUDGES = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] };

/** @param {number} value */
const percent = (value) => Math.round(Math.min(Math.max(value, 0), 100));

/** @type {(...pair: Element[]) => boolean} Edges that only just cross don't count. */
function overlap(...pair) {
  const [a, b] = pair.map((node) => node.getBoundingClientRect());
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 8;
}

/** It dispatches `change` whenever it has placed the buttons. */
export class Arranger extends EventTarget {
  node = h('div.arranged');
  /** @type {HTMLButtonElement | undefined} The size is of all the buttons until one is picked. */
  picked;
  #settings;
  #stage;
  #buttons;

  /**
   * @param {Services} services
   * @param {AbortSignal} signal
   */
  constructor({ t, settings, sceneOf }, signal) {
    super();
    const sink = { press() {}, release() {} };
    const [stage, game] = [new Stage({ frame: this.node, sink, t }, signal), new Game()];
    stage.show({ ...sceneOf({ game, setup: resolve(game.options) }), tools: [{ command: 'pause' }] });
    stage.node.tabIndex = -1;
    stage.pad.append(...touchPad(game.rules, t, sink));
    this.node.append(stage.node);
    this.#settings = settings;
    this.#stage = stage;
    this.#buttons = [...stage.pad.querySelectorAll('button')];
    for (const button of this.#buttons) this.#listen(button);
    const turns = new ResizeObserver(() => this.#show());
    turns.observe(this.node);
    signal.addEventListener('abort', () => {
      turns.disconnect();
      stage.hide();
      game.free();
      // The game behind takes the new places.
      settings.change({});
    });
  }

  get orientation() {
    return this.node.clientWidth > this.node.clientHeight ? 'landscape' : 'portrait';
  }

  /** The size of the picked button, or of all of them, in percent. */
  get size() {
    return this.picked
      ? this.#places()[this.#buttons.indexOf(this.picked)][2]
      : this.#settings.values[`${this.orientation}Size`];
  }

  /** The buttons that lie on another. */
  get covering() {
    const all = [...this.#stage.node.querySelectorAll('button')];
    return this.#buttons.filter((button) => all.some((other) => other !== button && overlap(button, other)));
  }

  /** @returns {number[][]} Each button's middle and size, read from the screen if it has never been moved. */
  #places() {
    const [stored, box] = [this.#settings.values[this.orientation], this.#stage.node.getBoundingClientRect()];
    return this.#buttons.map((button, at) => {
      if (stored.length === 3 * this.#buttons.length) return stored.slice(3 * at, 3 * at + 3);
      const { x, y, width, height } = button.getBoundingClientRect();
      return [(x + width / 2 - box.x) / box.width, (y + height / 2 - box.y) / box.height, 1].map((share) =>
        percent(share * 100),
      );
    });
  }

  #show() {
    placeButtons(this.#stage.pad, this.#settings.values);
    const { covering } = this;
    for (const button of this.#buttons) {
      button.classList.toggle('down', button === this.picked);
      button.classList.toggle('covering', covering.includes(button));
    }
    this.dispatchEvent(new Event('change'));
  }

  /** @param {Partial<Settings>} changes */
  #remember(changes) {
    this.#settings.remember(changes);
    this.#show();
  }

  /** @param {(place: number[]) => number[]} change It is made to the button that is picked. */
  #edit(change) {
    this.#remember({
      [this.orientation]: this.#places().flatMap((place, at) =>
        this.#buttons[at] === this.picked ? change(place) : place,
      ),
    });
  }

  /** @param {HTMLButtonElement} button */
  #listen(button) {
    button.tabIndex = 0;
    button.onfocus = () => {
      this.picked = button;
      this.#show();
    };
    button.onpointerdown = (down) => {
      down.stopPropagation();
      button.focus();
      button.setPointerCapture(down.pointerId);
      const [[x, y], { width, height }] = [
        this.#places()[this.#buttons.indexOf(button)],
        this.#stage.node.getBoundingClientRect(),
      ];
      button.onpointermove = ({ clientX, clientY }) =>
        this.#edit(([, , scale]) => [
          percent(x + (100 * (clientX - down.clientX)) / width),
          percent(y + (100 * (clientY - down.clientY)) / height),
          scale,
        ]);
    };
    button.onlostpointercapture = () => {
      button.onpointermove = null;
    };
    button.onkeydown = (event) => {
      const nudge = NUDGES[event.code];
      if (!nudge) return;
      event.preventDefault();
      event.stopPropagation();
      this.#edit(([x, y, scale]) => [percent(x + nudge[0]), percent(y + nudge[1]), scale]);
    };
  }

  /**
   * @param {number} wanted In their usual places the buttons make room for each other. Once moved, they grow only until
   *   they would meet.
   */
  resize(wanted) {
    const covering = this.covering.length;
    for (let size = wanted; size >= BUTTON_SIZES.min; size -= BUTTON_SIZES.step) {
      if (this.picked) this.#edit(([x, y]) => [x, y, size]);
      else this.#remember({ [`${this.orientation}Size`]: size });
      if (this.covering.length <= covering) return;
    }
  }

  reset() {
    this.picked = undefined;
    this.#remember({ [this.orientation]: [], [`${this.orientation}Size`]: 100 });
  }
}
