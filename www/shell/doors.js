// The four doors on the front page, and what lies behind each.

import { keysOf } from '../lib/values/index.js';

/** @import { Mode } from '#engine' */
/** @import { Door, Group, Place } from '../lib/contract/index.js' */

/**
 * Each door's picture, the cell code of its colour, and its groups of tiles. Pictures are four rows of four cell codes.
 * @type {Record<Door, { picture: string, code: number, groups: Group[] }>}
 */
export const DOORS = {
  play: { picture: '0000030013301113', code: 3, groups: ['modes', 'others'] },
  versus: { picture: '4000440640660006', code: 4, groups: ['rivals', 'compete'] },
  learn: { picture: '0007007707777777', code: 7, groups: ['learn'] },
  analyse: { picture: '0001050115611561', code: 1, groups: ['analyse'] },
};

/** @type {Partial<Record<Group, Partial<Record<Mode, string>>>>} The modes' pictures. Their tiles come first in a group. A match has its bot's face. */
export const MODE_TILES = {
  modes: {
    marathon: '0000555065336633',
    sprint: '0000111100001111',
    ultra: '0022022000220220',
    dig: '0010001088188808',
    zen: '0000077077000000',
    daily: '3003033003303003',
  },
  others: { tall: '0700070007700770', wide: '0000000050225552' },
  rivals: { versus: '' },
};

/** @type {(places?: Place[]) => Door | undefined} The door that has a tile in one of those places. */
export const doorOf = (places = []) =>
  keysOf(DOORS).find((door) => DOORS[door].groups.some((group) => places.includes(group)));
