// Shows choices in turn, and listens for the switch: Space, Enter, or a tap or click anywhere.

import { button } from '../../app/ui/widgets.js';
import { h, listener, setText } from '../../core/dom.js';
import { controlsOf, movesOf } from './choices.js';

/** @import { Given } from '../../app/types.js' */
/** @import { Choice } from './choices.js' */

export { default as css } from './scanning.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'settings', 'sink', 'surface', 'gameOn', 'advise', 'say', 'redraw']);

/** How often it looks at what is on. */
const TICK_MS = 50;
/** A second press this soon is a tremor. */
const BOUNCE_MS = 250;
/** The first choice stays this much longer, since all the rest is new too. */
const FIRST_STAY = 1.5;

class Scanner {
  /** @type {Choice[]} */
  #choices = [];
  #at = 0;
  #due = 0;
  /** @type {unknown[]} The choices are made afresh when any of this changes. */
  #source = [];
  #words = h('strong');
  #given;

  /** @param {Given<typeof needs>} given */
  constructor(given) {
    this.#given = given;
    this.off = button('', () => {
      given.settings.change({ oneSwitch: false });
      given.surface.root.focus();
      given.redraw();
    });
    this.bar = h('div.switchBar', {}, this.#words, this.off);
  }

  /** The game, if it is running with no screen over it. */
  get #game() {
    const { surface, gameOn } = this.#given;
    return surface.controls().matches('.dock') ? gameOn() : undefined;
  }

  /** @returns {Choice[]} */
  #outermost() {
    const { t, sink, surface } = this.#given;
    const game = this.#game;
    if (!game) return controlsOf(surface.controls());
    // A piece that falls by itself won't wait for a choice.
    const pause = { words: t('scan.onlyZen'), take: () => sink.press('switch', 'pause', performance.now()) };
    return game.rules.gravity === 'none' ? movesOf(game, this.#given) : [pause];
  }

  /** @type {(choices: Choice[], at?: number) => void} */
  #show(choices, at = 0) {
    const { t, settings, advise, say } = this.#given;
    this.#choices[this.#at]?.node?.classList.remove('scanned');
    [this.#choices, this.#at] = [choices, at];
    const { node, cells = [], words } = choices[at] ?? {};
    this.#due = performance.now() + settings.values.scanTime * (at ? 1 : FIRST_STAY);
    const columns = cells.map(([x]) => x + 1);
    const span = [...new Set([Math.min(...columns), Math.max(...columns)])].join('–');
    const said = words ?? (cells.length ? t('scan.place', { span }) : '');
    setText(this.#words, said || t('scan.on'));
    setText(this.off, t('scan.off'));
    this.bar.classList.toggle('offering', Boolean(words));
    if (this.#game) advise(cells, []);
    if (said) say(said);
    node?.classList.add('scanned');
    node?.scrollIntoView({ block: 'nearest' });
    node?.focus({ preventScroll: true });
  }

  tick() {
    const { settings, surface } = this.#given;
    const { root } = surface;
    if (settings.values.oneSwitch !== this.bar.isConnected) {
      root.classList.toggle('scanning', settings.values.oneSwitch);
      if (settings.values.oneSwitch) root.append(this.bar);
      else this.bar.remove();
      this.#show([]);
    }
    // The focus is the host's until the player brings it here.
    if (!settings.values.oneSwitch || !root.matches(':focus-within')) return;
    const game = this.#game;
    const source = [surface.controls(), game, game && `${game.cells()}`];
    const isSame = source.every((part, at) => part === this.#source[at]) && this.#choices.length > 0;
    this.#source = source;
    if (!isSame) this.#show(this.#outermost());
    else if (performance.now() < this.#due) return;
    else if (this.#at + 1 < this.#choices.length) this.#show(this.#choices, this.#at + 1);
    // After one round of a group, it goes back out.
    else this.#show(this.#outermost());
  }

  press() {
    const [choice, { root }] = [this.#choices[this.#at], this.#given.surface];
    if (!root.matches(':focus-within')) return root.focus({ preventScroll: true });
    const finer = choice?.take();
    const name = choice?.node?.getAttribute('name');
    const again = /** @type {HTMLElement | null} */ (name && root.querySelector(`[name="${CSS.escape(name)}"]`));
    if (finer) return this.#show(finer);
    if (!again?.parentElement) return this.tick();
    // A control that is still there is offered again, even if its screen has been built anew.
    this.#source[0] = this.#given.surface.controls();
    const near = controlsOf(/** @type {HTMLElement} */ (again.closest('.section') ?? this.#source[0]), true);
    this.#show(
      near,
      Math.max(
        near.findIndex(({ node }) => node === again),
        0,
      ),
    );
  }
}

/**
 * @param {Given<typeof needs>} given
 * @param {AbortSignal} signal
 */
export function companion(given, signal) {
  const scanner = new Scanner(given);
  const timer = setInterval(() => scanner.tick(), TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  let last = -Infinity;
  /** @param {Event} event */
  const hear = (event) => {
    const isSwitch = !(event instanceof KeyboardEvent) || /^(Space|(Numpad)?Enter)$/.test(event.code);
    // A click with no count is the scanner's own.
    const isOwn = event.type === 'click' && !Object(event).detail;
    if (!given.settings.values.oneSwitch || !isSwitch || isOwn || event.composedPath().includes(scanner.off)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!/^(key|pointer)down$/.test(event.type) || Object(event).repeat || event.timeStamp - last < BOUNCE_MS) return;
    last = event.timeStamp;
    scanner.press();
  };
  for (const type of /** @type {const} */ (['keydown', 'keyup', 'pointerdown', 'mousedown', 'click'])) {
    listener(signal)(given.surface.root, type, hear, true);
  }
}
