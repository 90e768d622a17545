// One player's field in a gallery: a well with a name, or a whole field with its hold, queue and rates.

import { inDanger, liveFigures, remaining, resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { h, setText } from '../../core/dom.js';
import { Tray } from '../../core/paint/tray.js';
import { Well } from '../../core/paint/well.js';

/** @import { Game } from '#engine' */
/** @import { Skin } from '../../core/paint/sprites.js' */
/** @import { Translate } from '../../core/types.js' */

/** @typedef {{ name: string, game: Game, team?: number }} Rival Its game stays its owner's to free. */

/** A preview's cell, and the width of a tray, as parts of the well's cell. They must agree with `gallery.css`. */
const TRAY_CELL = 0.62;
export const TRAY_WIDTH = 3.3;
const SLOT_ROWS = 2.8;

export class Field {
  #well = new Well();
  #hold = new Tray('hold');
  #next = new Tray('next');
  #mark = h('b.mark');
  #tally = h('b.tally');
  #garbage = h('i.garbage');
  #rates = h('span.rates');
  #isWhole = false;
  /** The trays are painted again only when this has changed. */
  #trays = '';
  #caption;
  #setup;
  #t;

  /**
   * @param {Rival} rival
   * @param {Translate} t
   */
  constructor({ name, game, team = 0 }, t) {
    this.game = game;
    this.#t = t;
    this.#setup = resolve(game.options);
    this.#well.node.append(this.#garbage, this.#mark, this.#tally);
    setText(this.#hold.title, t('figure.hold'));
    setText(this.#next.title, t('figure.next'));
    this.#caption = h('p.caption-line', {}, h(`span.label.name.team${team}`, {}, name), this.#rates);
    this.node = h(`li.side${team}`, { title: name }, this.#well.node, this.#caption);
  }

  /**
   * @param {number} pixels A cell's side in device pixels.
   * @param {Skin} skin
   * @param {boolean} isWhole
   */
  fit(pixels, skin, isWhole) {
    const { hold, previews } = this.#setup.rules;
    [this.#isWhole, this.#trays] = [isWhole, ''];
    this.#well.fit(this.game, pixels, skin);
    const trays = [hold && this.#hold.node, previews > 0 && this.#next.node].flatMap((tray) => (isWhole && tray) || []);
    this.node.replaceChildren(this.#well.node, ...trays, this.#caption);
    this.#rates.hidden = !isWhole;
    if (!isWhole) return;
    const size = Math.max(2, Math.round(pixels * TRAY_CELL));
    this.#hold.fit(1, SLOT_ROWS, size, skin);
    this.#next.fit(Math.max(previews, 1), SLOT_ROWS, size, skin);
  }

  paint() {
    const { game } = this;
    // A race shows the score against the clock, or else the lines that are left and then the time.
    const left = remaining(game);
    setText(this.#tally, `${this.#setup.isTimed ? game.score : left === 0 ? clock(game.time, 2) : (left ?? '')}`);
    this.#well.paint(game.cells());
    this.#well.node.classList.toggle('danger', game.status === 'playing' && inDanger(game));
    this.node.classList.toggle('out', game.status === 'over');
    if (this.#isWhole) this.#paintSurround();
  }

  #paintSurround() {
    const [{ game }, t] = [this, this.#t];
    this.#garbage.style.setProperty('--rows', `${game.waitingGarbage}`);
    const { hold, next, canHold } = game.previews();
    const trays = `${game.pieces} ${hold?.piece} ${canHold} ${game.status}`;
    if (trays === this.#trays) return;
    this.#trays = trays;
    this.#hold.paint(hold ? [hold] : [], !canHold);
    this.#next.paint(next);
    const { piecesPerSecond, attackPerMinute } = liveFigures(game);
    const attack = this.#setup.rank?.countsWins && t('round.apm', { n: attackPerMinute.toFixed(0) });
    const rates = [t('round.pps', { n: piecesPerSecond.toFixed(2) }), attack];
    this.#rates.replaceChildren(...rates.flatMap((rate) => (rate ? h('span', {}, rate) : [])));
  }

  /** @param {string} text It is written over the well, as a place is. */
  mark(text) {
    setText(this.#mark, text);
  }
}
