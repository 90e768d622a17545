// What players are called.

import { cleanName } from '#engine';

/** @import { Translate } from '../../core/types.js' */
/** @import { Services } from '../contract/index.js' */

const TABLE = 'players';
const ENTRY = 'nickname';

/**
 * @param {string} name As a round has it: empty for one who gave none, and 🤖 with a strength for a bot.
 * @param {number} seat
 * @param {Translate} t
 */
export function seatName(name, seat, t) {
  const [, strength] = /^🤖(10|[1-9])$/u.exec(name) ?? [];
  return strength ? t('round.bot', { name: t(`opponent.${strength}`) }) : name || t('round.player', { n: seat + 1 });
}

/** @param {Pick<Services, 'tables'>} services */
export function nickname({ tables }) {
  const stored = tables.get(TABLE, ENTRY)?.value;
  return typeof stored === 'string' ? cleanName(stored) : '';
}

/** @type {(services: Pick<Services, 'tables'>, name: string) => void} */
export const rememberNickname = ({ tables }, name) => tables.put(TABLE, ENTRY, { value: name });

/** @type {(standing: { place: number, over: boolean }, of: number, t: Translate) => string} */
export const placeWords = ({ place, over }, of, t) =>
  over ? t('round.place', { n: place, of }) : t('round.undecided');
