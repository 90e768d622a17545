// What players are called.

import { cleanName } from '#engine';

/** @import { Entrant } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Services } from '../contract/index.js' */
/** @import { GameRecord } from '../storage/index.js' */

const TABLE = 'players';
const ENTRY = 'nickname';

/** @type {(entrant: Pick<Entrant, 'name' | 'number' | 'bot'>, t: Translate) => string} */
export function seatName({ name, number, bot }, t) {
  if (!bot) return name || t('round.player', { n: number });
  return t(number > 1 ? 'round.botNumber' : 'round.bot', { name: t(`opponent.${bot}`), n: number });
}

/**
 * Who played a round that is in the records. One that release 2 stored has only their names, in which a bot's is 🤖 and
 * its strength.
 * @type {(round: NonNullable<GameRecord['round']>) => Pick<Entrant, 'name' | 'number' | 'bot'>[]}
 */
export const entrantsOf = ({ entrants, names = [] }) =>
  entrants ??
  names.map((name, seat) => {
    const bot = Number(/^🤖(10|[1-9])$/u.exec(name)?.[1]);
    return bot
      ? { name: '', bot, number: names.slice(0, seat + 1).filter((other) => other === name).length }
      : { name, number: seat + 1 };
  });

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
