// What each sky has in it. `sky-colors.css` has their colours.

import { ridge, scatter, stamp } from './sky-shapes.js';

/** @import { Shape } from './sky-shapes.js' */

/** The layers of a scene, from the back. The orb is the sun, the moon or a planet. */
export const LAYERS = /** @type {const} */ (['stars', 'orb', 'clouds', 'far', 'middle', 'near', 'lights']);

const SUN = `
  ....####....
  ..########..
  .##########.
  .##########.
  ############
  ############
  ############
  ############
  .##########.
  .##########.
  ..########..
  ....####....`;
const MOON = '..###... .###.... ###..... ###..... ###....# ####..## .######. ..####..';
const CLOUD = `
  ......####........
  ....########......
  ....########.###..
  .###############..
  ##################`;
const WISP = '....#######..... ############.... .....###########';
const BIRD = '##...## ..#.#.. ...#...';
const BALLOON = '..###.. .#####. ####### ####### ####### .#####. ..###.. ..#.#.. ..###..';
const BOAT = `
  .....#.....
  ....##.#...
  ...###.##..
  ..####.###.
  .#####.####
  .....#.....
  ###########
  .#########.`;
const PALM = `
  ..###..###....
  .#########.#..
  ##..#######...
  #..####..###..
  ...#.##...##..
  .....##....#..
  ......##......
  ......##......
  ......##......
  ...########...
  ##############`;
const PINE = `
  ....#....
  ...###...
  ..#####..
  ...###...
  ..#####..
  .#######.
  ..#####..
  .#######.
  #########
  ....#....
  ....#....`;
const LAVA = `
  ..##########..
  ...##.###.#...
  ...#...##.##..
  ..##...#...#..
  ..#....##..##.
  .##.....#...#.
  .#......#.....
  ........##....`;
const PLANET = `
  .........######.........
  .......##########.......
  ......############..####
  .....##############....#
  .....#############...##.
  ...#.###########...###..
  .##..########....##.....
  #....####.....#####.....
  ####......#########.....
  ......############......
  .......##########.......
  .........######.........`;
const ROCKET = '...#... ..###.. .#####. .##.##. .#####. .#####. .#####. ####### ##.#.## #.....#';

/** @type {(count: number, bottom: number, scale: number) => Shape} An uneven row of pines. */
const pines = (count, bottom, scale) =>
  stamp(PINE, ...Array.from({ length: count }, (_, at) => [(at * 125) / count - 3, bottom + ((at * at) % 5), scale]));

/** @type {Shape} Rays of light that hang in a waving curtain. */
const CURTAIN = Array.from({ length: 100 }, (_, at) => [
  at * 1.25,
  42 + Math.round(10 * Math.sin(at / 9 + 3.6) + 3 * Math.sin(at / 3.5)) / 2,
  1.25,
  14 + ((at * at) % 11) * 2,
]);

const PEAKS = ridge('kmoqsusqomkigikmkigecegikmoqsqomkigegikigecegikmoqsuwusqomkigik', 2);

/** @type {(peaks: Shape, line: number) => Shape} What lies above a ragged line. */
const snowOn = (peaks, line) =>
  peaks.flatMap(([x, , width, height], at) => {
    const bottom = line - ((at * 2) % 3);
    return height > line ? [[x, bottom, width, height - bottom]] : [];
  });

/** @type {(specks: Shape) => Shape} A speck left of the well would pass for a decimal point in the figures. */
const clearOfFigures = (specks) => specks.filter(([x]) => x < 24 || x > 48);

/** @typedef {Partial<Record<(typeof LAYERS)[number], Shape>>} Scene */

/** @type {Record<string, () => Scene>} By the values of the setting `sky`. */
export const SCENES = {
  dusk: () => ({
    stars: scatter(60, 30, 72, 0.2),
    orb: stamp(SUN, [110, 20, 0.75]),
    clouds: [...stamp(CLOUD, [3, 50, 1.2], [96, 42], [58, 30, 0.7]), ...stamp(WISP, [16, 36, 0.8], [106, 62])],
    far: ridge('ikmoqqomkkiggikmmkiggeegikmoomkkiikkiiggii', 3),
    middle: ridge('acceegeaa88aaceeca88', 4),
    near: ridge('46642244688642246644', 3),
  }),
  dawn: () => ({
    stars: scatter(24, 52, 72, 0.2),
    orb: stamp(SUN, [110, 21, 0.75]),
    clouds: [
      ...stamp(WISP, [0, 40, 1.4], [88, 46, 1.6], [46, 36]),
      ...stamp(BALLOON, [12, 52, 1.2], [98, 58, 0.7]),
      ...stamp(BIRD, [108, 60, 0.5], [114, 57, 0.4]),
    ],
    far: ridge('mmuuziqqkwwwnnrrjjvvzvmmppiittllxxoojjmmii', 3),
    middle: ridge('hhdmmmeekkbbiinidd', 3),
    near: ridge('88c5599dd66a', 5),
    lights: clearOfFigures(scatter(90, 0, 6, 1)).map(([x, y]) => [
      Math.floor(x / 1.5) * 1.5,
      1 + Math.floor(y) * 2,
      0.6,
      0.9,
    ]),
  }),
  ocean: () => ({
    stars: scatter(50, 34, 72, 0.2),
    orb: stamp(SUN, [110, 24, 0.75]),
    clouds: stamp(CLOUD, [22, 22, 1], [74, 22, 1.3], [14, 56], [102, 46, 0.9]),
    far: ridge('m', 125),
    middle: [...ridge('ccccddeedd', 1), ...stamp(PALM, [7, 19, 1.2]), ...stamp(BOAT, [97, 18], [54, 20, 0.6])],
    near: ridge('44445567765', 1.5),
    lights: clearOfFigures(scatter(56, 2, 21, 2, 0.25)),
  }),
  forest: () => ({
    stars: scatter(40, 40, 72, 0.2),
    orb: stamp(MOON, [111, 35, 0.9]),
    clouds: [...stamp(WISP, [4, 54, 1.4], [92, 60]), ...stamp(BIRD, [24, 64, 0.5], [68, 60, 0.4])],
    far: [...ridge('n', 125), ...pines(19, 17, 1)],
    middle: [...ridge('bccb', 9), ...pines(11, 5, 1.4)],
    near: [...ridge('4554334', 4), ...stamp(PINE, [0, 0, 2.2], [18, 1, 1.4], [98, 1, 1.6], [113, 0, 2])],
    lights: clearOfFigures(scatter(36, 3, 26, 0.3)),
  }),
  aurora: () => ({
    stars: scatter(80, 26, 72, 0.2),
    clouds: CURTAIN,
    far: PEAKS,
    middle: ridge('cba989abcdedcba98789aba98', 2),
    near: [...ridge('4455433', 6), ...stamp(PINE, [4, 3], [13, 3, 0.7], [104, 3, 0.8], [113, 3, 1.1])],
    lights: snowOn(PEAKS, 24),
  }),
  ember: () => ({
    stars: scatter(50, 14, 66, 0.3),
    clouds: [...stamp(CLOUD, [103, 38, 0.6], [94, 45], [98, 56, 1.6], [2, 52, 1.3])],
    far: ridge('gikmqqqmkigeeccceegeecegikoookigeecccddeeeegikmoquyzzzzzyuqomki', 2),
    middle: ridge('9bdb97a8cec98', 3),
    near: ridge('35742463', 2.5),
    lights: [
      ...stamp(LAVA, [100, 27]),
      ...stamp(LAVA, [5.5, 22, 0.5], [51.5, 20, 0.5]),
      ...clearOfFigures(scatter(24, 0, 3, 2.5, 0.3)),
    ],
  }),
  space: () => ({
    stars: scatter(140, 10, 72, 0.2),
    orb: stamp(SUN, [112, 32, 0.5]),
    clouds: stamp(PLANET, [-2, 42, 1.5], [96, 58, 0.5]),
    far: ridge('9aabbccdddeeeeffffffffeeeedddccbbaa9988776', 3),
    middle: [...ridge('77789866668987777', 2), ...stamp(ROCKET, [103, 6, 1.3])],
    near: ridge('3334542222245433', 3),
    lights: stamp('.######. ########', [14, 8.5, 0.5], [44, 10, 0.7], [70, 10.5, 0.5], [88, 9, 0.6]),
  }),
};
