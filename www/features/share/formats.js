// The forms in which a game can leave the page, and which of them can work for a game. It has no DOM.

/** @import { Shared } from '../../lib/contract/index.js' */

/** @typedef {keyof typeof ICONS} Format */

export const ICONS = {
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  challenge: 'M6 21V4h13l-3 4.5 3 4.5H6',
  picture: 'M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M16 9h.01',
  gif: 'M4 5h16v14H4zM10 9v6l5-3z',
  fumen: 'M3 12h18v6H3zM9 18V6h6v12',
  file: 'M6 3h8l5 5v13H6zM13 3v6h6',
};

/** Its code is a million letters long, and Firefox opens no address that is much longer. */
const MOST_LINKED_BYTES = 750_000;

/**
 * The first is the one that the sheet opens on.
 * @type {(game: Pick<Shared, 'setup' | 'replay'>, linked: boolean) => Format[]}
 */
export function formatsOf({ setup: { options, rules, rank }, replay }, linked) {
  const wasAgainstPeople = rank?.countsWins && !options.opponent;
  /** @type {[Format, unknown][]} */
  const formats = [
    ['link', replay && replay.length <= MOST_LINKED_BYTES],
    ['challenge', replay && linked && !options.source && !wasAgainstPeople],
    ['picture', true],
    ['gif', replay],
    // A fumen is ten columns wide.
    ['fumen', rules.width === 10 && !rules.classic],
    ['file', replay],
  ];
  return formats.filter(([, works]) => works).map(([format]) => format);
}
