// Replays and challenges as text: base64url codes, and links that carry them in the fragment. `read.js` finds them.

import { fault } from '../faults/index.js';

/** @import { Choice } from '../contract/index.js' */

/** The code of a 4 MiB replay. */
const MAX_CODE = Math.ceil((4 << 20) / 0.75);
/** Few enough to pass as arguments, and whole letters' worth. */
const BYTES_AT_ONCE = 3 * 4096;
const CHALLENGE_OPTIONS = /** @type {const} */ ([
  'mode',
  'seed',
  'lines',
  'level',
  'opponent',
  'queue',
  'board',
  'hold',
  'goal',
]);

export const MAX_NAME = 40;
export const MAX_CAPTION = 400;

/** @type {(text: string, letters: number) => string} A name or a caption, cut between whole letters. */
export const clipped = (text, letters) => [...text.slice(0, 2 * letters)].slice(0, letters).join('').trim();

/** @param {Uint8Array} bytes */
export function toCode(bytes) {
  let code = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    code += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE)));
  }
  return code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} code Just as {@link toCode} wrote it. */
export function fromCode(code) {
  if (code.length > MAX_CODE) throw fault('tooLarge', 'the replay is too large: the limit is 4 MiB');
  if (!/^[\w+/-]+$/.test(code)) throw fault('altered', 'the replay has been altered or damaged');
  // One character alone is no byte; without it, the engine can say that the replay is cut short.
  const whole = code.length % 4 === 1 ? code.slice(0, -1) : code;
  const letters = atob(whole.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/**
 * @param {Record<string, string>} field Every sign is escaped, so that none is taken for the punctuation after the
 *   link.
 */
const textField = (field) =>
  `${new URLSearchParams(field)}`.replace(/[*._-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** @param {Choice} choice */
export function challengeFragment({ options, name, caption }) {
  const given = CHALLENGE_OPTIONS.filter(
    (option) => options[option] !== undefined && !(option === 'level' && options.level === 1),
  );
  const rules = Object.entries(options.rules ?? {}).map(([rule, value]) => `${rule}:${value}`);
  const fields = [
    // A board's `#` would end the fragment, and its last `.` would be taken for a full stop.
    ...given.map((option) => `${option}=${`${options[option]}`.replaceAll('#', 'X').replaceAll('.', '_')}`),
    rules.length && `rules=${rules}`,
    name && textField({ name }),
    caption && textField({ caption }),
  ];
  return `#${fields.filter(Boolean).join('&')}`;
}
