// Finds a room or a contest in what a player has typed or pasted.

const LINK = /(?:#|%23)(room|stream)(?:=|%3D)([a-z]{4}-[a-z]{4}|[\da-z]*)/i;
/** A short code, with nothing else. It has no vowel, and any dash that a keyboard makes. */
const CODE = /^\s*([b-df-hj-np-tv-xz]{4})[\s\p{Dash}ー]*([b-df-hj-np-tv-xz]{4})\s*$/iu;
const LONGEST_CODE = 40;

/** @type {(text: string) => { room: string, isStream: boolean } | undefined} */
export function roomIn(text) {
  const [, key, room] = LINK.exec(text) ?? [];
  if (key) return { room: room.toLowerCase() || 'none', isStream: key.toLowerCase() === 'stream' };
  // An input method may have made the letters wide.
  const [, ...halves] = (text.length <= LONGEST_CODE && CODE.exec(text.normalize('NFKC'))) || [];
  return halves.length ? { room: halves.join('-').toLowerCase(), isStream: false } : undefined;
}

/** @param {string} text Gives the id in a contest's link or tag. A link that has lost its id gives one that leads nowhere. */
export function contestIn(text) {
  const found = /(?:(?:#|%23)contest(?:=|%3D)|\scontest=["'“])([\da-f]*)/i.exec(text);
  return found ? found[1].toLowerCase() || 'none' : undefined;
}

/** @param {string} address Whether it works only on this machine. */
export const isLocalLink = (address) => /^https?:\/\/(localhost|127\.|\[::1\])/.test(address);
