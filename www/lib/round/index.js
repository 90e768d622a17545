// Rounds between several players. It has no DOM.

export { entrantsOf, nickname, placeWords, rememberNickname, seatName } from './names.js';
export { outcomeOf, paceOf } from './outcome.js';
export { endAsRefereed, gameOfSeat, SeatedGame, takeOwedGarbage } from './seat.js';
export { roundOf, storeRound } from './storing.js';
export { chosenRules, hasAttacks } from './terms.js';

/** @typedef {import('./outcome.js').Outcome} Outcome */
