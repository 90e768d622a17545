// The game as it is seen: the well, the panels round it, and the touch buttons.

import { inDanger } from '#engine';
import { MODES } from '../modes.js';
import { Effects } from '../render/effects.js';
import { Tray } from '../render/tray.js';
import { Well } from '../render/well.js';
import { h, iconButton, setText } from './dom.js';
import { Hud } from './hud.js';
import { arrange } from './layout.js';
import { legend } from './legend.js';

/** @import { Game } from '#engine' */
/** @import { Skin } from '../render/sprites.js' */
/** @import { Shell } from '../shell.js' */
/** @import { GameEvent, Mode } from '../types/engine.js' */

/** The tips in the well go once this many pieces have locked. */
const TIP_PIECES = 2;

export class Stage {
  well = new Well();
  #rivalWell = new Well();
  #effects = new Effects();
  #hold = new Tray('hold');
  #next = new Tray('next');
  #meters = [h('div.meter'), h('div.meter')];
  #count = h('p.count');
  #tips = h('div.tips');
  #legend = h('div.keys');
  #pause = h('div.pause');
  #tools = h('div.tools');
  #rivalName = h('span.label');
  #rivalNode = h('div.rival', {}, this.#rivalWell.node, this.#rivalName);
  #voice = h('p.unseen', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  #pad = h('div.pad');
  /** Where a viewer puts its controls. */
  dock = h('div.dock');
  /** A hidden node in each colour that the canvas needs, so that CSS stays the one source of them. */
  probes = h('div.unseen.probes', {}, ...Array.from({ length: 10 }, (_, code) => h(`i.c${code}`)));
  /** @type {Game | undefined} */
  #game;
  /** @type {Game | undefined} */
  #rival;
  /** @type {Mode} */
  #mode = 'marathon';
  #state = 'still';
  /** @type {Skin | undefined} */
  #skin;
  /** A cell's side in CSS pixels. */
  cell = 0;
  /** Whether the player is using a touch screen. */
  touch = matchMedia('(pointer: coarse)').matches;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.hud = new Hud(shell);
    const { figures, callout, advice } = this.hud;
    this.well.canvas.before(this.#tips);
    this.well.node.append(this.#effects.node, this.#meters[0], this.#count);
    this.#rivalWell.node.append(this.#meters[1]);
    const panels = [this.#hold.node, this.#next.node, figures, advice, callout, this.#pause, this.#tools];
    this.arena = h('div.arena', {}, h('div.board', {}, this.well.node, ...panels, this.#rivalNode), this.#legend);
    const attributes = { role: 'application', tabindex: 0, hidden: true, part: 'stage' };
    this.node = h('div.stage', attributes, this.arena, this.#pad, this.dock, this.#voice);

    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(this.arena);
    shell.signal.addEventListener('abort', () => sizes.disconnect());
    this.#watchPixelRatio();
    // A host that changes a custom property starts a transition on a probe.
    this.probes.ontransitionend = () => {
      if (`${this.#colors()}` !== `${this.#skin?.colors}`) this.restyle();
    };
  }

  #watchPixelRatio() {
    const refit = () => {
      this.#fit();
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.shell.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', refit, options);
  }

  get card() {
    return MODES[this.#mode];
  }

  get #look() {
    return this.card.classic ? this.#mode : 'modern';
  }

  #colors() {
    // The transition runs on another property, so this is already the new colour.
    return [...this.probes.children].map((probe) => getComputedStyle(probe).color);
  }

  /** @returns {Skin} */
  get skin() {
    const { grid, ghost, patterns } = this.shell.settings;
    this.#skin ??= { colors: this.#colors(), look: this.#look, grid, ghost, patterns };
    return this.#skin;
  }

  /** @param {Game} game Stays the caller's to free, after {@link detach}. */
  attach(game) {
    this.detach();
    this.#game = game;
    this.#rival = game.opponent();
    this.#mode = game.options.mode;
    this.node.hidden = false;
    this.restyle();
  }

  /** @param {boolean} [broken] The engine has panicked, so its objects are left alone. */
  detach(broken) {
    if (!broken) this.#rival?.free();
    this.#game = this.#rival = undefined;
    this.#mode = 'marathon';
    // Hiding what has the focus would look like leaving the game.
    if (this.node.contains(this.shell.shadow.activeElement)) this.shell.root.focus({ preventScroll: true });
    this.node.hidden = true;
    this.well.outline([]);
    this.hud.reset();
    this.restyle();
  }

  /** @param {'running' | 'watching' | 'still' | 'covered'} state A covered field shows nothing to plan with. */
  setState(state) {
    this.node.dataset.state = this.#state = state;
    this.#effects.clear();
    this.countdown(0);
    this.hud.rewind();
    this.#paint(true);
  }

  /** @param {boolean} touch */
  setTouch(touch) {
    if (touch === this.touch) return;
    this.touch = touch;
    this.#explain();
  }

  /** After a change of game, settings, theme or language. */
  restyle() {
    const { t, director, root } = this.shell;
    this.#skin = undefined;
    root.dataset.look = this.#look;
    if (!this.#game) return;
    this.node.ariaLabel = `Fourfall: ${t(`mode.${this.#mode}`)}`;
    this.node.ariaDescription = this.#mode === 'zen' ? legend(this.shell, 'zen').textContent : null;
    this.hud.build(this.card.figures, this.#look, this.#game.options.lines);
    this.#hold.title.textContent = t('figure.hold');
    this.#next.title.textContent = t('figure.next');
    this.#rivalNode.hidden = !this.#rival;
    if (this.#rival) this.#rivalName.textContent = t(`opponent.${this.#game.options.opponent}`);

    /** @param {string} command Keys do the same, so Tab passes these by and leaves the game. */
    const tool = (command) => {
      const node = iconButton(command, t(`command.${command}`), (event) =>
        director.play?.press('tool', command, event.timeStamp),
      );
      return Object.assign(node, { tabIndex: -1, onmousedown: () => this.shell.focus() ?? false });
    };
    this.#pause.replaceChildren(tool('pause'));
    this.#tools.replaceChildren(...(this.#mode === 'zen' ? ['undo', 'redo', 'hint'].map(tool) : []));

    const wanted = () => this.shell.settings.touch === 'buttons' && !director.viewer;
    if (!wanted()) this.#pad.replaceChildren();
    else this.shell.more().then((more) => wanted() && this.#pad.replaceChildren(...more.touchPad(this.shell)));
    this.#explain();
    this.#fit();
  }

  #explain() {
    this.#legend.replaceChildren(this.touch ? '' : legend(this.shell, this.#mode));
    this.#tips.replaceChildren(legend(this.shell, this.#mode, true));
    this.node.dataset.touch = `${this.touch}`;
  }

  #fit() {
    const game = this.#game;
    const box = { width: this.arena.clientWidth, height: this.arena.clientHeight };
    if (!game || !box.width) return;
    const { layout, pixels, trayPixels, rivalPixels, legend } = arrange(box, game, this.#look, Boolean(this.#rival));
    const { skin } = this;
    this.cell = pixels / devicePixelRatio;
    this.shell.root.style.setProperty('--cell', `${this.cell}px`);
    this.node.style.setProperty('--rows', `${game.height}`);
    Object.assign(this.node.dataset, { layout, legend });
    this.well.fit(game, pixels, skin);
    this.#hold.fit(1, 2.6, trayPixels, skin);
    this.#next.fit(game.next.length, this.card.classic ? 4 : 2.8, trayPixels, skin);
    if (this.#rival) this.#rivalWell.fit(game, rivalPixels, { ...skin, ghost: false });
    this.#paint(true);
  }

  /** @param {boolean} all Else only what a moving piece changes. */
  #paint(all) {
    const game = this.#game;
    if (!game || !this.cell) return;
    const covered = this.#state === 'covered';
    [game, this.#rival].forEach((side, index) => {
      if (!side) return;
      const well = index ? this.#rivalWell : this.well;
      well.paint(covered ? [] : side.cells());
      if (!all && !this.#rival) return;
      well.node.classList.toggle('danger', !covered && inDanger(side));
      this.#meters[index].style.setProperty('--waiting', `${side.waitingGarbage}`);
    });
    if (!all) return;
    const { hold, next, canHold } = game.previews();
    this.#hold.paint(hold && !covered ? [hold] : [], !canHold);
    this.#next.paint(covered ? [] : next);
    this.#tips.hidden =
      game.pieces >= (this.#rival ? 1 : TIP_PIECES) || this.#state !== 'running' || 'board' in game.options;
    this.hud.update(game, true);
  }

  /**
   * Shows the game as it now stands.
   * @param {GameEvent[]} events Since the last call.
   */
  update(events) {
    const { settings, calm } = this.shell;
    this.#paint(events.some(({ type }) => type !== 'move' && type !== 'rotate'));
    if (!events.length) return;
    this.hud.cheer(events);
    if (settings.effects && this.#game) for (const event of events) this.#effects.add(event, this.#game, calm);
  }

  /** @param {number} beat 0 for none. */
  countdown(beat) {
    setText(this.#count, beat ? `${beat}` : '');
  }

  /** @param {string} text For screen readers. */
  say(text) {
    // The same words twice would be passed over.
    this.#voice.textContent = text === this.#voice.textContent ? `${text}.` : text;
  }
}
