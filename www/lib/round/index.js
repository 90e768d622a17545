// Rounds between several players. It has no DOM, so the room server uses it too.

export { nickname, placeWords, rememberNickname, seatName } from './names.js';
export { outcomeOf, paceOf } from './outcome.js';
export { Reporter } from './reporter.js';
export { endAsRefereed, gameOfSeat, takeOwedGarbage } from './seat.js';
export { roundOf, storeRound } from './storing.js';
export {
  CLOSED,
  chosenRules,
  HANDICAPS,
  hasAttacks,
  MODES,
  newReferee,
  roundOptions,
  TEAMS,
  USUAL_TERMS,
  VERSION,
} from './terms.js';

/** @typedef {import('./terms.js').Lobby} Lobby */
/** @typedef {import('./terms.js').Member} Member */
/** @typedef {import('./outcome.js').Outcome} Outcome */
/** @typedef {import('./terms.js').RoundNews} RoundNews */
/** @typedef {import('./terms.js').ServerMessage} ServerMessage */
/** @typedef {import('./terms.js').Terms} Terms */
