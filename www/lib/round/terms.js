// What a round is played under, and what a page and a room server say to each other. The server imports this too.

import { garbageDelay as GARBAGE_DELAY, rules as ruleRanges } from '#catalog';
import { Referee, resolve } from '#engine';

/** @import { Forfeit, Mode, Options, Overrides, Rotation } from '#engine' */
/** @import { Fault } from '../faults/index.js' */

/**
 * @typedef {object} Terms What the host chooses.
 * @property {Mode} mode
 * @property {Overrides} rules
 * @property {Rotation} rotation
 * @property {number} firstTo Rounds that take a set; 1 if there are no sets.
 *
 * @typedef {{ name: string, team: number, handicap: number }} Entrant Team 0 is none. A handicap is in per cent.
 *
 * @typedef {Entrant & { id: string, number: number, seated: boolean, ready: boolean, away: boolean, wins: number, bot?: number }} Member
 *   `number` stands for a missing name. One who isn't `seated` watches. `bot` is a strength, as the option `opponent`.
 *
 * @typedef {object} Lobby The message `lobby`, sent whole after every change.
 * @property {Member[]} members
 * @property {string} host
 * @property {Terms} terms
 * @property {boolean} locked Nobody new may come in.
 * @property {boolean} starting A round is about to begin.
 * @property {boolean} closing The server is shutting down, so none will.
 *
 * @typedef {object} RoundNews The message `round`, sent at its start and to whoever comes in later.
 * @property {string} id
 * @property {string[]} seats Each one's member.
 * @property {number} clock Negative in the countdown.
 * @property {Uint8Array} replay The round's replay, as far as it has been reported.
 *
 * @typedef {['you', { id: string, secret: string }]
 *   | ['lobby', Lobby]
 *   | ['round', RoundNews]
 *   | ['report', [seat: number, records: Uint8Array, clock: number]]
 *   | ['forfeit', [seat: number, why: Forfeit]]
 *   | ['refused', Fault]
 *   | ['pong', undefined]} ServerMessage
 *
 * @typedef {[offset: number, records: Uint8Array, clock: number, checksum: number]} Report
 */

/** Its first part rises with any change to the messages or to how a round is refereed. */
export const VERSION = `1.${ruleRanges.version.max}`;

/** @type {Mode[]} */
export const MODES = ['versus', 'sprint', 'dig', 'ultra'];
export const TEAMS = [0, 1, 2, 3, 4];
export const HANDICAPS = [0, 10, 20, 30, 50, 70];

/** @type {Terms} */
export const USUAL_TERMS = { mode: MODES[0], rules: {}, rotation: 'srs', firstTo: 1 };

/** The codes with which a server closes a connection for good. */
export const CLOSED = { shutdown: 4001, removed: 4100, idle: 4101, broken: 4102, moved: 4103 };

/** @param {Pick<Terms, 'mode'>} terms Whether clears send garbage. If they don't, the round is a race. */
export const hasAttacks = ({ mode }) => Boolean(resolve({ mode }).rank?.countsWins);

/** @type {(terms: Terms) => Options} The engine draws the seed. */
export const roundOptions = ({ mode, rules, rotation }) => ({
  mode,
  rotation,
  rules: { ...(hasAttacks({ mode }) && { garbageDelay: GARBAGE_DELAY }), ...rules },
});

/** @type {(options: Options) => Overrides} A game's rules, but for what every round with attacks has. */
export function chosenRules({ mode = 'marathon', opponent, rules: { garbageDelay, ...rules } = {} }) {
  const isUsual = garbageDelay === undefined || (garbageDelay === GARBAGE_DELAY && !opponent && hasAttacks({ mode }));
  return isUsual ? rules : { ...rules, garbageDelay };
}

/**
 * Throws if those players can't have a round on those terms.
 * @param {Terms} terms
 * @param {Entrant[]} entrants
 */
export const newReferee = (terms, entrants) =>
  new Referee(
    roundOptions(terms),
    entrants.map(({ name }) => name),
    Uint8Array.from(entrants, ({ team }) => (hasAttacks(terms) ? team : 0)),
    Uint8Array.from(entrants, ({ handicap }) => handicap),
  );
