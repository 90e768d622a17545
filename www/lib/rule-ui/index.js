// Controls for rules, which more than one form has.

export { MatchRules, RuleSelect, ruleHelp } from './match-rules.jsx';
