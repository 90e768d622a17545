// Replays and challenges as text: base64url codes, and links that carry them in the fragment.

import { fault } from '../fault.js';
import { valueIn } from '../modes.js';

/** @import { Overrides } from '../../types/engine.js' */
/** @import { Choice } from '../types.js' */

/** How every replay's code begins. */
export const CODE_MARK = 'NEZBT';
/** The code of a 4 MiB replay. */
export const MAX_CODE = Math.ceil((4 << 20) / 0.75);
const CHALLENGE_OPTIONS = /** @type {const} */ ([
  'mode',
  'seed',
  'lines',
  'level',
  'opponent',
  'queue',
  'board',
  'hold',
]);

export const MAX_NAME = 40;

export const tooLarge = () => fault('tooLarge', 'the replay is too large: the limit is 4 MiB');

/** @param {Uint8Array} bytes */
export function toCode(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} code */
export function fromCode(code) {
  if (code.length > MAX_CODE) throw tooLarge();
  if (!/^[\w+/-]+$/.test(code)) {
    throw code.startsWith(CODE_MARK)
      ? fault('altered', 'the replay has been altered or damaged')
      : fault('notAReplay', 'this is not a Fourfall replay');
  }
  // One character alone is no byte; without it, the engine can say that the replay is cut short.
  const whole = code.length % 4 === 1 ? code.slice(0, -1) : code;
  return Uint8Array.from(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

/** @param {string} text Without what mail, chat and address bars add to a link. */
export function tidy(text) {
  const plain = text.replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const joined = plain.replace(/[\s\u200b\u00ad]/g, '');
  let [start, end] = [0, joined.length];
  while (start < end && '<("\'“'.includes(joined[start])) start++;
  while (start < end && '>)"\'”.,;!=。'.includes(joined[end - 1])) end--;
  return joined.slice(start, end);
}

/** @param {string} text A link or a bare code. */
export const replayFromText = (text) => fromCode(tidy(text).split('replay=').at(-1)?.split('&')[0] ?? '');

/** @param {string} name Its signs are escaped twice, since {@link tidy} takes one layer off, and a last full stop. */
const nameField = (name) => `${new URLSearchParams({ name })}`.replace(/\.$/, '%2E').replace(/%(?=[0-7])/g, '%25');

/** @param {Choice} choice */
export function challengeFragment({ options, name }) {
  const given = CHALLENGE_OPTIONS.filter(
    (option) => options[option] !== undefined && !(option === 'level' && options.level === 1),
  );
  const rules = Object.entries(options.rules ?? {}).map(([rule, value]) => `${rule}:${value}`);
  const fields = [
    // A board's `#` would end the fragment, and its last `.` would be taken for a full stop.
    ...given.map((option) => `${option}=${`${options[option]}`.replaceAll('#', 'X').replaceAll('.', '_')}`),
    rules.length && `rules=${rules}`,
    name && nameField(name),
  ];
  return `#${fields.filter(Boolean).join('&')}`;
}

/**
 * @param {string} text As `width:4,hold:false`; the braces and quotes of JSON do no harm.
 * @returns {Overrides}
 */
function rulesFromText(text) {
  const pairs = text
    .replace(/[{}"]/g, '')
    .split(',')
    .filter(Boolean)
    .map((pair) => pair.split(/[:=]/));
  return Object.fromEntries(pairs.map(([rule, value = '']) => [rule, valueIn(value)]));
}

/**
 * @param {string} text
 * @returns {Choice | undefined} Unchecked: the engine names what is wrong with its options.
 */
export function challengeFromText(text) {
  const fields = new URLSearchParams(tidy(text).split('#').at(-1));
  if (!['mode', 'seed', 'rules'].some((field) => fields.has(field))) return undefined;
  const given = CHALLENGE_OPTIONS.flatMap((option) => {
    const value = fields.get(option);
    return value ? [[option, valueIn(value)]] : [];
  });
  const [rules, name] = [fields.get('rules'), [...(fields.get('name') ?? '')].slice(0, MAX_NAME).join('').trim()];
  return {
    options: { ...Object.fromEntries(given), ...(rules && { rules: rulesFromText(rules) }) },
    ...(name && { name }),
  };
}

/** @param {Uint8Array} bytes A text file, as Windows or anything else saves one. */
export function decodeText(bytes) {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}
