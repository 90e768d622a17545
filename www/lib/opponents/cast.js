// The opponents' heads, weakest first. Each is larger or fiercer than the last.

/** @import { Drawing, EYES, MOUTHS } from './expressions.js' */

/**
 * @typedef {object} Character Distances are in blocks: across from the middle, and down from the top.
 * @property {string} blocks Rows of cell codes, as wide as each other. A `w` is a pale block.
 * @property {number} color The cell code that the pale blocks and the ink are tinted by.
 * @property {[kind: keyof typeof EYES, across: number, down: number]} eyes
 * @property {[kind: keyof typeof MOUTHS, down: number]} mouth
 * @property {Drawing} [marks] What it wears in every mood.
 */

/** @type {Character[]} */
export const CAST = [
  // A sleeper in a nightcap.
  {
    blocks: `
      ....555..
      ...55555.
      ..5555..w
      .wwwwwww.
      .1111111.
      .1111111.
      .1111111.
      ..11111..`,
    color: 1,
    eyes: ['asleep', 1.7, 5.2],
    mouth: ['snore', 6.7],
  },
  // A chick.
  {
    blocks: `
      ....3.3..
      ....33...
      ..33333..
      .3333333.
      .3333333.
      333333333
      .3333333.
      ..2...2..`,
    color: 3,
    eyes: ['bead', 1.8, 4.1],
    mouth: ['beak', 5.2],
  },
  // A frog.
  {
    blocks: `
      .777.777.
      .777.777.
      .7777777.
      777777777
      777777777
      777777777
      .7wwwww7.`,
    color: 7,
    eyes: ['wide', 2, 1.6],
    mouth: ['grin', 4.3],
  },
  // A rabbit.
  {
    blocks: `
      .55...55.
      .5w...w5.
      .5w...w5.
      .5555555.
      .5555555.
      555555555
      555www555
      555www555
      .55www55.`,
    color: 5,
    eyes: ['wide', 1.9, 4.8],
    mouth: ['teeth', 7],
  },
  // A cat in dark glasses.
  {
    blocks: `
      4.......4
      44.....44
      4w44444w4
      444444444
      444444444
      444444444
      444www444
      44wwwww44
      .4wwwww4.`,
    color: 4,
    eyes: ['shades', 2, 4.5],
    mouth: ['muzzle', 6.9],
    marks: { line: 'M3.2 6.5l1.9-.3M3.2 7.3l1.9.3M-3.2 6.5l-1.9-.3M-3.2 7.3l-1.9.3' },
  },
  // A robot.
  {
    blocks: `
      .....4.....
      .....8.....
      .666666666.
      .666666666.
      86666666668
      86666666668
      .666666666.
      .666666666.
      .666666666.
      ...88888...`,
    color: 6,
    eyes: ['lamp', 2, 4.7],
    mouth: ['grille', 7.4],
  },
  // A fox.
  {
    blocks: `
      .2.......2.
      .22.....22.
      .2w2...2w2.
      .222222222.
      .222222222.
      22222222222
      ww2222222ww
      .www222www.
      ..wwwwwww..
      ...wwwww...`,
    color: 2,
    eyes: ['keen', 2.1, 5.4],
    mouth: ['smirk', 8.4],
  },
  // An old bear with a scar.
  {
    blocks: `
      888.....888
      8w8888888w8
      .888888888.
      .888888888.
      88888888888
      88888888888
      888wwwww888
      888wwwww888
      .88wwwww88.
      ..8wwwww8..`,
    color: 8,
    eyes: ['stern', 2.3, 4.6],
    mouth: ['snout', 7.7],
    marks: { white: 'M3.3 1.9l-.1 2.9-1.1 2.3.2-2.7z' },
  },
  // A horned owl.
  {
    blocks: `
      6.........6
      66.......66
      66666666666
      .111666111.
      11111611111
      11111111111
      11111111111
      61111111116
      661w111w166
      6661w1w1666
      .6661w1666.`,
    color: 1,
    eyes: ['owl', 2.4, 5.3],
    mouth: ['hook', 7],
  },
  // An ogre.
  {
    blocks: `
      w.........w
      w.........w
      ww.55555.ww
      .w5555555w.
      .555555555.
      55555555555
      55555555555
      55555555555
      .555555555.
      .555555555.
      ..5555555..`,
    color: 5,
    eyes: ['fierce', 2.3, 5.8],
    mouth: ['tusks', 8.9],
  },
  // A crowned dragon.
  {
    blocks: `
      w.3..3..3.w
      w.33.3.33.w
      ww3333333ww
      .444444444.
      44444444444
      44444444444
      .444444444.
      44444444444
      44444444444
      .444444444.
      .4.44444.4.`,
    color: 4,
    eyes: ['blazing', 2.4, 5.2],
    mouth: ['fangs', 8.2],
  },
];
