// Shows choices in turn, and listens for the switch: Space, Enter, or a tap or click anywhere.

import { h, listener, setText } from '../../core/dom.js';
import { controlsOf, movesOf } from './choices.js';
import css from './scanning.css';

/** @import { Services } from '../../lib/contract/index.js' */
/** @import { ScanChoice } from './choices.js' */

/** How often it looks at what is on. */
const TICK_MS = 50;
/** A second press this soon is a tremor. */
const BOUNCE_MS = 250;
/** The first choice stays this much longer, since all the rest is new too. */
const FIRST_STAY = 1.5;

class Scanner {
  /** @type {ScanChoice[]} */
  #choices = [];
  #at = 0;
  #due = 0;
  /** @type {unknown[]} The choices are made afresh when any of this changes. */
  #source = [];
  #words = h('strong');
  #services;

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
    const onclick = () => {
      services.settings.change({ oneSwitch: false });
      services.surface.root.focus();
    };
    this.off = h('button', { onclick });
    this.bar = h('div.switchBar', {}, this.#words, this.off);
  }

  /** The game, if it is running with no screen over it. */
  get #game() {
    const { surface, gameOn } = this.#services;
    return surface.controls().matches('.dock') ? gameOn() : undefined;
  }

  /** @returns {ScanChoice[]} */
  #outermost() {
    const { t, sink, surface } = this.#services;
    const game = this.#game;
    if (!game) return controlsOf(surface.controls());
    // A piece that falls by itself won't wait for a choice.
    const pause = { words: t('scan.onlyZen'), take: () => sink.press('switch', 'pause', performance.now()) };
    return game.rules.gravity === 'none' ? movesOf(game, this.#services) : [pause];
  }

  /** @type {(choices: ScanChoice[], at?: number) => void} */
  #show(choices, at = 0) {
    const { t, settings, advise, say } = this.#services;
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
    const { settings, surface } = this.#services;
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
    const source = [
      surface.controls(),
      game,
      game ? `${game.cells()}` : surface.controls().querySelectorAll('button').length,
    ];
    const isSame = source.every((part, at) => part === this.#source[at]) && this.#choices.length > 0;
    this.#source = source;
    if (!isSame) this.#show(this.#outermost());
    else if (performance.now() < this.#due) return;
    else if (this.#at + 1 < this.#choices.length) this.#show(this.#choices, this.#at + 1);
    // After one round of a group, it goes back out.
    else this.#show(this.#outermost());
  }

  press() {
    const [choice, { root }] = [this.#choices[this.#at], this.#services.surface];
    if (!root.matches(':focus-within')) return root.focus({ preventScroll: true });
    const finer = choice?.take();
    if (finer) return this.#show(finer);
    const again = choice?.node;
    if (!again?.isConnected || !again.hasAttribute('name')) return this.tick();
    // A control that is still there is offered again.
    const near = controlsOf(again.closest('.section') ?? this.#services.surface.controls(), true);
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
 * @param {Services} services
 * @param {AbortSignal} signal
 */
export function companion(services, signal) {
  const scanner = new Scanner(services);
  services.adopt(css, signal);
  const timer = setInterval(() => scanner.tick(), TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  let last = -Infinity;
  /** @param {Event} event */
  const hear = (event) => {
    const isSwitch = !(event instanceof KeyboardEvent) || /^(Space|(Numpad)?Enter)$/.test(event.code);
    // A click with no count is the scanner's own.
    const isOwn = event instanceof MouseEvent && event.type === 'click' && !event.detail;
    if (!services.settings.values.oneSwitch || !isSwitch || isOwn || event.composedPath().includes(scanner.off)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (
      !/^(key|pointer)down$/.test(event.type) ||
      (event instanceof KeyboardEvent && event.repeat) ||
      event.timeStamp - last < BOUNCE_MS
    )
      return;
    last = event.timeStamp;
    scanner.press();
  };
  for (const type of /** @type {const} */ (['keydown', 'keyup', 'pointerdown', 'mousedown', 'click'])) {
    listener(signal)(services.surface.root, type, hear, true);
  }
}
