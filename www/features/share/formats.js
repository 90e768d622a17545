// The forms in which a game can leave the page, and which of them can work for a game. It has no DOM.

/** @import { Shared } from '../../lib/contract/index.js' */

/** @typedef {'link' | 'challenge' | 'fumen' | 'file'} Format */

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
    // A fumen is ten columns wide.
    ['fumen', rules.width === 10 && !rules.classic],
    ['file', replay],
  ];
  return formats.filter(([, works]) => works).map(([format]) => format);
}
