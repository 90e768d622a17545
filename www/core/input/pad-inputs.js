// What is down on a gamepad, as numbers that can be bound: its buttons, each way of each axis, and each way of a hat.

export const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** An axis's two ways are numbered from here, and a hat's four from here, clockwise from up. */
export const [AXES, HATS] = [100, 200];

const THRESHOLD = 0.6;
/** A hat is one axis with eight stops from -1 to 1, and rests beyond them. */
const HAT_AT_REST = 1.1;

/**
 * @typedef {object} Input
 * @property {number} input
 * @property {number} button The d-pad button that it stands for until it is bound; a button's own number.
 * @property {boolean} [isStick] It is too easily nudged to drop a piece, or to keep the d-pad from doing so.
 */

/** Pads with no standard layout say nothing of their axes, so those are known by what they have done. */
export class PadInputs {
  /** @type {{ isHat?: boolean, hasRested?: boolean, isSmooth?: boolean }[]} */
  #axes = [];

  /**
   * @param {Gamepad} pad
   * @returns {Input[]}
   */
  read({ buttons, axes, mapping }) {
    const pressed = buttons.flatMap((button, input) => (button.pressed ? { input, button: input } : []));
    return [...pressed, ...axes.flatMap((value, index) => this.#axis(index, value, mapping !== ''))];
  }

  /** @type {(index: number, value: number, isStandard: boolean) => Input[]} */
  #axis(index, value, isStandard) {
    this.#axes[index] ??= {};
    const axis = this.#axes[index];
    const size = Math.abs(value);
    axis.isHat ||= size > HAT_AT_REST;
    axis.isSmooth ||= size > 0.05 && size < 0.95;
    // A trigger rests at one end, and is not being held there.
    axis.hasRested ||= size < THRESHOLD;
    if (axis.isHat) {
      const stop = Math.round((value + 1) * 3.5);
      const ways = size > HAT_AT_REST ? [] : new Set([stop >> 1, ((stop + 1) >> 1) % 4]);
      return [...ways].map((way) => ({ input: HATS + index * 4 + way, button: [UP, RIGHT, DOWN, LEFT][way] }));
    }
    if (size < THRESHOLD || !axis.hasRested) return [];
    const input = AXES + index * 2 + Number(value > 0);
    const isStick = isStandard || axis.isSmooth;
    const way = index % 2 ? [UP, DOWN] : [LEFT, RIGHT];
    return [{ input, button: isStick && index > 1 ? input : way[Number(value > 0)], isStick }];
  }
}
