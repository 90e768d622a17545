// What the features that offer a race know of ghosts.

/** @param {import('#engine').Setup} setup Whether such a game can be played beside a replay of it, and one of them win. */
export const canRace = ({ rank, rules, options }) =>
  Boolean(rank && !rank.countsWins && !rules.classic && !('carry' in options));
