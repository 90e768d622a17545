// Outlines made of blocks, and their conversion to CSS.

/** @typedef {[x: number, y: number, width: number, height: number][]} Shape Boxes, in blocks from the bottom left. */

/** Every scene is drawn on a grid of this size, which `sky.css` stretches to cover the sky. */
const [COLUMNS, ROWS] = [125, 80];

/**
 * A skyline across the whole grid.
 * @param {string} heights One digit in base 36 for each step, repeated as often as it takes.
 * @param {number} step The width of a step.
 * @returns {Shape}
 */
export const ridge = (heights, step) =>
  Array.from({ length: Math.ceil(COLUMNS / step) }, (_, at) => [
    at * step,
    0,
    step,
    Number.parseInt(heights[at % heights.length], 36),
  ]);

/**
 * Copies of a picture.
 * @param {string} picture Rows of `#` and `.`, from the top, with white space between them.
 * @param {...number[]} places Each is the x and y of a copy's bottom left corner, and then its scale if that isn't 1.
 * @returns {Shape}
 */
export function stamp(picture, ...places) {
  const rows = picture.trim().split(/\s+/).reverse();
  const runs = rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => [run.index, y, run[0].length]));
  return places.flatMap(
    ([left, bottom, scale = 1]) =>
      /** @type {Shape} */ (runs.map(([x, y, width]) => [left + x * scale, bottom + y * scale, width * scale, scale])),
  );
}

/**
 * Specks between two heights. The fractions of squares look scattered, and come out the same each time.
 * @type {(count: number, low: number, high: number, width: number, height?: number) => Shape}
 */
export const scatter = (count, low, high, width, height = width) =>
  Array.from({ length: count }, (_, at) => {
    const [square, size] = [(at + 3) ** 2, at % 4 ? 1 : 1.8];
    return [
      ((square * 0.41421) % 1) * COLUMNS,
      low + ((square * 0.73205) % 1) * (high - low),
      width * size,
      height * size,
    ];
  });

/**
 * One outline round all the boxes. It goes to each along the floor and straight up, and back the same way, so those
 * lines enclose nothing.
 * @param {Shape} shape
 */
export function polygon(shape) {
  /** @type {(x: number, y: number) => string} */
  const point = (x, y) => `${+((x * 100) / COLUMNS).toFixed(2)}% ${+(100 - (y * 100) / ROWS).toFixed(2)}%`;
  const points = shape.flatMap(([x, y, width, height]) => {
    const [right, top] = [x + width, y + height];
    return [point(x, 0), point(x, top), point(right, top), point(right, y), point(x, y), point(x, 0)];
  });
  return `polygon(${points.join(',') || '0 0'})`;
}
