// The rules about attacks and the bot's pace, each with its line of help.

import { resolve } from '#engine';
import { MATCH_RULES, ruleValue } from '../games/index.js';
import { Select, useServices, useStyles } from '../ui/index.js';
import { keysOf } from '../values/index.js';
import css from './match-rules.css';

/** @import { Options, Overrides } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { SelectProps } from '../ui/index.js' */

/** @type {(name: keyof Overrides, value: unknown, t: Translate) => string} A table of attacks has a line of its own. */
export const ruleHelp = (name, value, t) =>
  t(`rule.${name}.about`, name === 'attack' ? { table: t(`rule.attack.${value}.about`) } : undefined);

/**
 * A value that isn't on offer, as one from a link, is listed too.
 * @param {Omit<SelectProps<string | number>, 'values' | 'label' | 'name'> & { name: keyof typeof MATCH_RULES, chosen: string | number }} props
 */
export function RuleSelect(props) {
  const { t } = useServices();
  const values = [...new Set([...MATCH_RULES[props.name], props.chosen])];
  return <Select {...props} values={values} label={(value) => ruleValue(props.name, value, t)} />;
}

/**
 * Has only the rules that act in the game.
 * @param {{ options: Options, change: (rules: Overrides) => void }} props
 */
export function MatchRules({ options: { mode, opponent, rules = {} }, change }) {
  const { t } = useServices();
  useStyles(css);
  const usual = resolve({ mode, opponent });
  const names = keysOf(MATCH_RULES).filter((name) => !usual.idleRules.includes(name));
  const rows = names.map((name) => {
    const { [name]: chosen = usual.rules[name], ...others } = rules;
    return (
      <div key={name}>
        <label for={`rule-${name}`}>{t(`rule.${name}`)}</label>
        <RuleSelect
          id={`rule-${name}`}
          aria-describedby={`rule-${name}-about`}
          name={name}
          chosen={chosen}
          choose={(value) => change(value === usual.rules[name] ? others : { ...others, [name]: value })}
        />
        <p class="about" id={`rule-${name}-about`}>
          {ruleHelp(name, chosen, t)}
        </p>
      </div>
    );
  });
  return rows.length ? <div class="match-rules">{rows}</div> : null;
}
