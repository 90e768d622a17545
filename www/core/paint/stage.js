// A game as it is seen: the well, the panels round it, and the touch buttons. It only reads the game.

import { inDanger } from '#engine';
import { h, iconButton, setAttributes, setText } from '../dom.js';
import { Hud } from './hud.js';
import { arrange } from './layout.js';
import { Tray } from './tray.js';
import { Well } from './well.js';

/** @import { Game, GameEvent, Rules } from '#engine' */
/** @import { Sink, Translate } from '../types.js' */
/** @import { Figure } from './hud.js' */
/** @import { Look } from './looks.js' */
/** @import { Skin } from './sprites.js' */

/**
 * @typedef {object} Scene A game, and all that goes round it.
 * @property {Game} game Stays its owner's to free, once the stage has let go of it.
 * @property {Rules} rules
 * @property {number} [lineGoal] The lines that win the game, if some do.
 * @property {boolean} [hasAttacks] Clears send garbage to another side.
 * @property {Look} look
 * @property {Skin} skin
 * @property {Figure[]} figures The most important first.
 * @property {Record<string, string>} given The figures that the game itself doesn't know.
 * @property {() => Float64Array | undefined} splits Those of the best of its kind.
 * @property {'moving' | 'calm' | 'none'} effects
 * @property {string} title Screen readers say this, and `description` too.
 * @property {string} [description]
 * @property {Game} [opponent] It is shown in place of the game's own other side.
 * @property {string} [opponentName]
 * @property {(status: Game['status']) => Node | undefined} [opponentFace] A bot's face, for how its game stands.
 * @property {{ command: string, refusal?: string }[]} [tools] Buttons beside the well. The first has the corner.
 * @property {Node} [legend] The controls, where there is room.
 * @property {Node} [tips] A few of them, where there isn't. Their room is kept until the next scene.
 *
 * @typedef {'running' | 'watching' | 'still' | 'covered'} StageState A covered field shows nothing to plan with.
 *
 * @typedef {object} StageFeedback How the stage answers what happens on it, with effects and sound.
 * @property {(state: StageState) => void} reset The game, its time or its state has changed.
 * @property {(events: GameEvent[], audible: boolean) => void} answer Before they are painted.
 */

export class Stage {
  well = new Well();
  opponentWell = new Well();
  /** @type {StageFeedback | undefined} The stage's owner sets this. */
  feedback;
  #hold = new Tray('hold');
  #next = new Tray('next');
  #count = h('p.count');
  #tips = h('div.tips');
  #legend = h('div.bound');
  #corner = h('div.pause');
  #tools = h('div.tools');
  #opponentName = h('span.label');
  #portrait = h('div.portrait');
  #opponentNode = h('div.opponent', {}, this.#portrait, this.#opponentName, this.opponentWell.node);
  #voice = h('p.unseen', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  #board = h('div.board');
  #arena = h('div.arena');
  #sizes = new ResizeObserver(() => this.#fit());
  /** These hold the touch buttons, and other controls that stay beside the game. */
  pad = h('div.pad');
  dock = h('div.dock');
  /** Whatever sets a task puts its words above the game, and its marks behind the blocks. */
  slots = { banner: h('div.banner'), sketch: h('div.sketch') };
  /** @type {Scene | undefined} */
  scene;
  /** @type {Game | undefined} */
  opponent;
  /** @type {Game | undefined} The game's own, which is the stage's to free. */
  #otherSide;
  /** @type {Game['status'] | undefined} The other side's, when its face was last drawn. */
  #portrayed;
  /** @type {StageState} */
  #state = 'still';
  /** A cell's side in CSS pixels. */
  cell = 0;

  /**
   * @param {{ frame: HTMLElement, sink: Sink, t: Translate }} parts `frame` is told the cell's size, as `--cell`.
   * @param {AbortSignal} signal
   */
  constructor({ frame, sink, t }, signal) {
    this.frame = frame;
    this.sink = sink;
    this.t = t;
    this.hud = new Hud(t);
    const { figures, advice } = this.hud;
    this.well.node.append(this.#count);
    this.well.canvas.before(this.slots.sketch);
    const panels = [this.#hold.node, this.#next.node, figures, advice, this.#corner, this.#tools];
    this.#board.append(this.well.node, ...panels, this.#opponentNode);
    this.#arena.append(this.#board, this.#tips, this.#legend);
    const attributes = { role: 'application', tabindex: 0, hidden: true, part: 'stage' };
    this.node = h('div.stage', attributes, this.slots.banner, this.#arena, this.pad, this.dock, this.#voice);

    signal.addEventListener('abort', () => this.#sizes.disconnect());
    this.#watchPixelRatio(signal);
  }

  /** @param {AbortSignal} signal */
  #watchPixelRatio(signal) {
    const refit = () => {
      this.#fit();
      this.#watchPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', refit, { once: true, signal });
  }

  get game() {
    return this.scene?.game;
  }

  /** The free width at the bottom right, in CSS pixels. Buttons and controls under the game leave none. */
  get roomBeside() {
    if (this.pad.firstChild || this.dock.firstChild) return 0;
    return this.frame.getBoundingClientRect().right - this.#board.getBoundingClientRect().right;
  }

  /**
   * @param {Scene} scene It may be another game's, or the same game's after a change of settings, theme or language.
   */
  show(scene) {
    const { t } = this;
    const { game, rules, tools = [] } = scene;
    if (game !== this.game) {
      this.#forget();
      this.#otherSide = game.opponent();
    }
    this.opponent = scene.opponent ?? this.#otherSide;
    this.scene = scene;
    setAttributes(this.node, { hidden: false, 'aria-label': scene.title, 'aria-description': scene.description });
    this.hud.build(scene);
    this.#hold.title.textContent = t('figure.hold');
    this.#next.title.textContent = t('figure.next');
    this.#hold.node.hidden = !rules.hold;
    this.#next.node.hidden = !rules.previews;
    this.#opponentNode.hidden = !this.opponent;
    this.#opponentName.textContent = scene.opponentName ?? '';
    this.#opponentNode.classList.toggle('portrayed', Boolean(scene.opponentFace));
    this.#portrait.replaceChildren();
    this.#portrayed = undefined;
    const [corner = '', ...others] = tools.map((tool) => this.#tool(tool));
    this.#corner.replaceChildren(corner);
    this.#tools.replaceChildren(...others);
    this.explain(scene);
    this.#fit();
    // The size is observed afresh, since a banner that has just gone may be back before the observer has seen either
    // change.
    this.#sizes.disconnect();
    this.#sizes.observe(this.#arena);
  }

  /** @param {Pick<Scene, 'legend' | 'tips'>} controls */
  explain({ legend, tips }) {
    this.#legend.replaceChildren(legend ?? '');
    this.showTips(tips);
  }

  /** @param {Scene['tips']} tips */
  showTips(tips) {
    this.#tips.replaceChildren(tips ?? '');
    if (!tips || !this.scene || this.scene.tips) return;
    this.scene.tips = tips;
    this.#fit();
  }

  /** @param {boolean} [broken] The engine has panicked, so its objects are left alone. */
  hide(broken) {
    this.#forget(broken);
    this.node.hidden = true;
  }

  /** @param {boolean} [broken] */
  #forget(broken) {
    if (!broken) this.#otherSide?.free();
    this.scene = this.opponent = this.#otherSide = undefined;
    this.well.outline([]);
    this.hud.reset();
  }

  /** @param {{ command: string, refusal?: string }} tool Keys do the same, so Tab passes it by and leaves the game. */
  #tool({ command, refusal }) {
    const label = [this.t(`command.${command}`), refusal].filter(Boolean).join(': ');
    const node = iconButton(command, label, (event) => this.sink.press('tool', command, event.timeStamp));
    node.classList.toggle('refused', Boolean(refusal));
    node.onmousedown = (event) => {
      event.preventDefault();
      this.node.focus({ preventScroll: true });
    };
    return Object.assign(node, { tabIndex: -1 });
  }

  /** @param {StageState} state */
  setState(state) {
    this.node.dataset.state = this.#state = state;
    this.feedback?.reset(state);
    this.countdown(0);
    this.hud.rewind();
    this.#paint(true);
  }

  #fit() {
    const box = { width: this.#arena.clientWidth, height: this.#arena.clientHeight };
    if (!this.scene || !box.width) return;
    const { game, rules, look, skin, tools = [], tips } = this.scene;
    // Classic pieces may come in upright.
    const slotRows = rules.classic ? 4 : 2.8;
    const previewRows = rules.previews * slotRows;
    const hasOpponent = Boolean(this.opponent);
    const needsColumn = hasOpponent || (tools.length > 1 && box.width < 360) || rules.classic || rules.previews > 5;
    const parts = { look, previewRows, hasOpponent, needsColumn, hasTips: Boolean(tips) };
    const { layout, columns, rows, spare, pixels, trayPixels, opponentPixels, legend, tipsUnder } = arrange(
      box,
      game,
      parts,
    );
    this.cell = pixels / devicePixelRatio;
    this.frame.style.setProperty('--cell', `${this.cell}px`);
    for (const [name, value] of Object.entries({ columns, rows, spare }))
      this.node.style.setProperty(`--${name}`, `${value}`);
    Object.assign(this.node.dataset, { layout, legend, tipsUnder, narrow: game.width < columns });
    this.well.fit(game, pixels, skin);
    this.#hold.fit(1, slotRows, trayPixels, skin);
    this.#next.fit(rules.previews, slotRows, trayPixels, skin, layout === 'top');
    if (this.opponent) this.opponentWell.fit(game, opponentPixels, { ...skin, ghost: false });
    this.#paint(true);
  }

  /** @param {boolean} all Without this, it paints only what a moving piece changes. */
  #paint(all) {
    if (!this.scene || !this.cell) return;
    const { game, rules } = this.scene;
    const covered = this.#state === 'covered';
    /** @type {(well: Well, side: Game) => void} */
    const paintSide = (well, side) => {
      well.paint(covered ? [] : side.cells());
      // Garbage arrives with no event of its own.
      if (all || this.opponent || rules.garbageEvery) {
        well.node.classList.toggle('danger', !covered && inDanger(side));
      }
    };
    paintSide(this.well, game);
    if (this.opponent) paintSide(this.opponentWell, this.opponent);
    if (!all) return;
    const { hold, next, canHold } = game.previews();
    this.#hold.paint(hold && !covered ? [hold] : [], !canHold);
    this.#next.paint(covered ? [] : next);
    this.hud.update(game, true);
    this.#portray();
  }

  #portray() {
    const status = this.#otherSide?.status;
    if (!status || status === this.#portrayed) return;
    this.#portrayed = status;
    this.#portrait.replaceChildren(this.scene?.opponentFace?.(status) ?? '');
  }

  /**
   * Shows the game as it now stands.
   * @param {GameEvent[]} events All that has happened since the last call.
   * @param {boolean} [audible]
   */
  update(events, audible = true) {
    this.feedback?.answer(events, audible);
    this.#paint(events.some(({ type }) => type !== 'move' && type !== 'rotate'));
  }

  /** @param {number} beat 0 for none. */
  countdown(beat) {
    setText(this.#count, beat ? `${beat}` : '');
  }

  /** @param {string} text Screen readers say it. */
  say(text) {
    // The same words twice would be passed over.
    this.#voice.textContent = text === this.#voice.textContent ? `${text}.` : text;
  }
}
