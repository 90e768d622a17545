// What players are called. Loading this brings the strings that rounds and ghosts share.

import { cleanName } from '#engine';
import { h } from '../../core/dom.js';
import { addStrings } from '../locales/index.js';
import strings from '../locales/round.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Services } from '../types.js' */

addStrings(strings);

const [TABLE, ENTRY] = ['players', 'nickname'];

/**
 * @param {string} name As a round has it: empty for one who gave none, and 🤖 with a strength for a bot.
 * @param {number} seat
 * @param {Text} t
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

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => h('label.named', {}, h('span.label', {}, label), control);

/**
 * @param {string} label
 * @param {Record<string, unknown>} attributes
 * @param {(name: string) => void} changed At each letter, with the name as others will see it.
 */
export function nameField(label, attributes, changed) {
  const plain = { maxlength: 40, autocomplete: 'off', spellcheck: 'false', enterkeyhint: 'done' };
  const input = /** @type {HTMLInputElement} */ (h('input', { ...plain, ...attributes }));
  input.oninput = () => changed(cleanName(input.value));
  input.onchange = () => {
    input.value = cleanName(input.value);
  };
  return labelled(label, input);
}

/**
 * The player's own name, which is remembered.
 * @param {Pick<Services, 't' | 'tables'>} services
 * @param {(name: string) => void} changed
 */
export const nicknameField = (services, changed) =>
  nameField(services.t('round.name'), { name: 'nickname', value: nickname(services) }, (name) => {
    changed(name);
    services.tables.put(TABLE, ENTRY, { value: name });
  });

/** @type {(standing: { place: number, over: boolean }, of: number, t: Text) => string} */
export const placeWords = ({ place, over }, of, t) =>
  over ? t('round.place', { n: place, of }) : t('round.undecided');
