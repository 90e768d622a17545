// How games are offered, named and compared. It has no DOM.

export { aimLabel, gapLabel, needsLabel } from './aim-words.js';
export { goalHelp, goalLabel } from './goal-words.js';
export { MATCH_RULES, USUAL_MATCH_RULES } from './match-rules.js';
export {
  BEAT_MS,
  briefOf,
  figuresOf,
  hasCountdown,
  isPosition,
  isSaved,
  leavesRoom,
  modeFor,
  optionsOf,
  settingOf,
  withoutHandling,
} from './modes.js';
export { isTooHigh, positionToPlayOn } from './playing-on.js';
export { gameLabel, isTime, rulesLabel, ruleValue } from './rule-words.js';
export { isUnderWay, newRun, nextRun, setAfterGame } from './run.js';
export { isImported, SITES, sourceLabel } from './sources.js';
export {
  choiceLabels,
  dayLabel,
  fellShort,
  headline,
  listed,
  margin,
  modeLabel,
  optionLabel,
  outcomeWords,
  progressLabel,
  standingLabel,
  titleOf,
} from './titles.js';
export { bestIn, bestOf, compare, competes, essentialsOf, rankOf, setupOfVariant } from './variants.js';

/** @typedef {import('./run.js').Run} Run */
