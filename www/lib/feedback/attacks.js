// Garbage as it is seen: a meter beside each well and a streak above it, attacks that cross between the two, and the
// other side's figures.

import { waitingAttacks } from '#engine';
import { h } from '../../core/dom.js';
import { FIGURES, writeFigure } from '../../core/paint/hud.js';
import { Streak } from './streak.js';

/** @import { Game, GameEvent } from '#engine' */
/** @import { Figure } from '../../core/paint/hud.js' */
/** @import { Stage } from '../../core/paint/stage.js' */
/** @import { Effects } from './effects.js' */

/** An attack's flight takes at least this long, even under rules where garbage doesn't wait. */
const LEAST_FLIGHT_MS = 250;

class Meter {
  node = h('div.meter', { 'aria-hidden': 'true' });
  #shown = '[]';

  /** @param {Game} [game] A segment for each attack, which changes colour when it may rise. */
  show(game) {
    const attacks = game?.waitingGarbage ? waitingAttacks(game) : [];
    if (JSON.stringify(attacks) === this.#shown) return;
    this.#shown = JSON.stringify(attacks);
    this.node.replaceChildren();
    if (!game) return;
    for (const { rows, due } of attacks) {
      const segment = this.node.appendChild(h('i'));
      segment.style.height = `${(100 * rows) / game.rules.rows}%`;
      segment.style.animationDuration = `${Math.max(due - game.time, 0)}ms`;
    }
  }
}

export class Attacks {
  #meters = [new Meter(), new Meter()];
  #streaks = [new Streak(), new Streak()];
  /** @type {{ name: Figure, value: HTMLElement }[]} */
  #rates = [];
  #ratesNode = h('p.rates');
  #stage;
  #effects;

  /**
   * @param {Stage} stage
   * @param {Effects} effects
   */
  constructor(stage, effects) {
    this.#stage = stage;
    this.#effects = effects;
    stage.well.node.append(this.#meters[0].node);
    stage.opponentWell.node.append(this.#meters[1].node);
    // Just over the floor and so behind the canvas, where it never hides a block.
    stage.well.node.firstChild?.after(this.#streaks[0].node);
    stage.opponentWell.node.firstChild?.after(this.#streaks[1].node);
    stage.opponentWell.node.before(this.#ratesNode);
  }

  /** @param {boolean} covered */
  reset(covered) {
    const { game, opponent, scene, t } = this.#stage;
    for (const [side, each] of [game, opponent].entries()) {
      this.#meters[side].show(covered ? undefined : each);
      this.#showStreak(side);
    }
    /** @type {Figure[]} What decides the game, and the pace. */
    const names = [scene?.figures.find((name) => name === 'left' || name === 'score') ?? 'apm', 'pps'];
    this.#rates = names.map((name) => ({ name, value: h('strong') }));
    this.#ratesNode.replaceChildren(
      ...this.#rates.map(({ name, value }) => h('span', {}, h('span.label', {}, t(`figure.${name}`)), value)),
    );
    // What the opponent did before now is not to be shown.
    opponent?.events();
    this.#writeRates();
  }

  /** @param {number} side A back-to-back is shown only where it adds to an attack. */
  #showStreak(side) {
    const { game, opponent, scene, t } = this.#stage;
    const counts = scene?.hasAttacks && scene.rules.attack !== 'classic';
    this.#streaks[side].show(counts ? [game, opponent][side] : undefined, t);
  }

  #writeRates() {
    const { opponent, t } = this.#stage;
    if (!opponent) return;
    for (const { name, value } of this.#rates) writeFigure(value, FIGURES[name](opponent, { t, given: {} }));
  }

  /** @param {GameEvent[]} events The player's. */
  follow(events) {
    const { game, opponent, scene } = this.#stage;
    if (!opponent && !scene?.hasAttacks && !scene?.rules.garbageEvery && !scene?.rules.garbageDelay) return;
    for (const [side, happened] of [events, opponent?.events() ?? []].entries()) {
      this.#meters[side].show(side ? opponent : game);
      if (side && happened.some(({ type }) => type === 'lock')) this.#writeRates();
      const attack = happened.findLast((event) => event.type === 'clear');
      if (attack) this.#showStreak(side);
      if (attack?.sent && opponent && this.#effects.mayStart(`attack${side}`))
        this.#cross(side, attack.rows[0], attack.sent);
    }
  }

  /**
   * @param {number} side The side that sent the attack.
   * @param {number} row That it was won in.
   * @param {number} rows
   */
  #cross(side, row, rows) {
    const { well, opponentWell, game, scene } = this.#stage;
    const wells = [well, opponentWell].map(({ node }) => node.getBoundingClientRect());
    const [from, to, origin] = [wells[side], wells[1 - side], wells[0]];
    const start = [from.x + from.width / 2 - origin.x, from.y + (from.height * row) / (game?.height ?? 1) - origin.y];
    const end = [to.x - origin.x, to.bottom - to.height / 10 - origin.y];
    // It arcs over the stacks, and lands on the other side's meter as the garbage falls due, and lies there a moment.
    const frames = [0, 0.2, 0.4, 0.6, 0.8, 1, 1].map((time) => {
      const [x, y] = start.map((begin, axis) => begin + (end[axis] - begin) * time);
      return {
        opacity: 1,
        transform: `translate(${x}px,${y - origin.height * 1.8 * time * (1 - time)}px) scale(${Math.min(0.9 + rows / 8, 2)})`,
      };
    });
    const duration = Math.min(Math.max(scene?.rules.garbageDelay ?? 0, LEAST_FLIGHT_MS), 800);
    if (this.#effects.motion === 'moving')
      this.#effects.show(h(`b.attack.c${side ? 4 : 1}`, {}, rows), frames, duration * 1.2);
  }
}
