// The form: a control for each of a mode's choices, and for each rule in the engine's table.

import { useMemo, useRef } from 'preact/hooks';
import { modes, rules as ranges } from '#catalog';
import { isTime, optionLabel, optionsOf, rulesLabel, ruleValue } from '../../lib/games/index.js';
import { RuleSelect, ruleHelp } from '../../lib/rule-ui/index.js';
import {
  Button,
  classes,
  Fold,
  Problem,
  Segments,
  Select,
  Switch,
  TextField,
  useServices,
} from '../../lib/ui/index.js';
import { keysOf } from '../../lib/values/index.js';

/** @import { Mode, Options, Overrides, Setup } from '#engine' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */

/** @typedef {number | string | boolean | undefined} RuleValue */

/**
 * @typedef {object} ControlProps
 * @property {keyof Overrides} name
 * @property {RuleValue} value The rule as the engine last resolved it.
 * @property {RuleValue} override The rule as the player has set it.
 * @property {(value: RuleValue) => void} set Text that isn't a whole number goes through, to be refused.
 * @property {{ id?: string, 'aria-describedby'?: string, 'aria-label'?: string, name?: string, 'aria-invalid'?: boolean }} attributes
 */

/** The time that a rule is given when the player first chooses to give it one. */
const FIRST_MS = 500;
/** The rules that change a game most plainly. The others are folded away. */
const MAIN_RULES = ['width', 'rows', 'gravity', 'previews', 'hold'];
/** A longer list of values is a drop-down. */
const MOST_SEGMENTS = 4;

/** @param {ControlProps} props A count has a slider, and a time is typed. */
function NumberControl({ name, value, override, set, attributes }) {
  const { t } = useServices();
  const { min, max } = ranges[name];
  const shared = { name, min, max, step: 1, value: `${override ?? value}`, ...attributes };
  return isTime(name) ? (
    <>
      <TextField isNumber inputMode="numeric" {...shared} typed={(text) => set(text && Number(text))} />
      <span class="about" aria-hidden="true">
        {t('rule.ms')}
      </span>
    </>
  ) : (
    <>
      <input type="range" {...shared} onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)} />
      <span class="figure" aria-hidden="true">
        {ruleValue(name, Number(value), t)}
      </span>
    </>
  );
}

/** @param {ControlProps} props A rule that is a time or one of some words. Until it is set, the mode's own holds. */
function TimeOrWordControl({ name, value, override, set, attributes }) {
  const { t } = useServices();
  const { words } = ranges[name];
  const lastTime = useRef(FIRST_MS);
  if (typeof value === 'number') lastTime.current = Math.ceil(value);
  const kind = override === undefined ? 'usual' : words.includes(`${override}`) ? `${override}` : 'number';
  const isTimeShown = !words.includes(`${override ?? value}`);
  const { 'aria-invalid': isRefused, ...labelling } = attributes;
  const typed = {
    name: `${name}-ms`,
    'aria-label': `${t(`rule.${name}`)}, ${t('rule.ms')}`,
    'aria-invalid': isRefused,
  };
  return (
    <>
      <Select
        {...labelling}
        name={name}
        aria-invalid={isRefused}
        values={['usual', 'number', ...words]}
        chosen={kind}
        label={(each) => t(each === 'usual' ? 'custom.usual' : `rule.${name}.${each}`)}
        choose={(each) => set(each === 'usual' ? undefined : each === 'number' ? lastTime.current : each)}
      />
      {isTimeShown && (
        <NumberControl name={name} value={lastTime.current} override={override} set={set} attributes={typed} />
      )}
    </>
  );
}

/** @param {ControlProps} props */
function RuleControl(props) {
  const { t } = useServices();
  const { name, value, override = value, set, attributes } = props;
  const { max, words } = ranges[name];
  // These are kept in ms, but thought of in pieces a second and in minutes.
  if (name === 'botPace' || name === 'marginTime')
    return <RuleSelect {...attributes} name={name} chosen={Number(override)} choose={set} />;
  if (max !== undefined) return words.length ? <TimeOrWordControl {...props} /> : <NumberControl {...props} />;
  if (!words.length) return <Switch {...attributes} name={name} isOn={Boolean(override)} turn={set} />;
  return (
    <Select
      {...attributes}
      name={name}
      values={words}
      chosen={override}
      label={(word) => t(`rule.${name}.${word}`)}
      choose={set}
    />
  );
}

/** @param {string} name */
const labelledAs = (name) => ({ id: `rule-${name}`, 'aria-describedby': `rule-${name}-about` });

/** @param {{ name: string, label: string, about?: string, isChanged?: boolean, problem?: string | false, children: ComponentChildren }} props */
const FormRow = ({ name, label, about, isChanged, problem, children }) => (
  <div class={classes('rule', isChanged && 'changed')}>
    <div class="words">
      <label for={`rule-${name}`}>{label}</label>
      {about && (
        <p class="about" id={`rule-${name}-about`}>
          {about}
        </p>
      )}
    </div>
    <div class="control">{children}</div>
    {problem && <Problem>{problem}</Problem>}
  </div>
);

/** @param {{ options: Options, change: (options: Options) => void }} props */
export function ModeForm({ options, change }) {
  const { t } = useServices();
  const { mode = 'marathon', rules } = options;
  /** @type {Map<Mode, Options>} The choices that each mode was left with. */
  const visited = useMemo(() => new Map(), []);
  visited.set(mode, options);
  // A day's pieces are the same for everyone only under the same rules, and the classic modes can't be changed.
  const offered = keysOf(modes).filter(
    (each) => each === mode || !(modes[each].dated || modes[each].classic || modes[each].needsGoal),
  );
  return (
    <>
      <Segments
        name="mode"
        title={t('custom.mode')}
        values={offered}
        chosen={mode}
        label={(each) => t(`mode.${each}`)}
        choose={(each) => change({ ...(visited.get(each) ?? optionsOf(each)), rules })}
      />
      <p class="about">{t(`about.${mode}`)}</p>
      {modes[mode].choices.map(({ option, values }) => {
        const choosing = {
          name: option,
          values,
          chosen: options[option],
          label: (/** @type {string | number} */ value) => optionLabel(option, value, t),
          choose: (/** @type {string | number} */ value) => change({ ...options, [option]: value }),
        };
        return values.length > MOST_SEGMENTS ? (
          <FormRow key={option} name={option} label={t(`choose.${option}`)}>
            <Select id={`rule-${option}`} {...choosing} />
          </FormRow>
        ) : (
          <Segments key={option} title={t(`choose.${option}`)} {...choosing} />
        );
      })}
    </>
  );
}

/** @type {(name: keyof Overrides, value: RuleValue, t: Translate) => string} Why the engine has refused a rule. */
function refusalWords(name, value, t) {
  const { min = 0, max = 0, words } = ranges[name];
  const isInRange =
    words.includes(`${value}`) || (Number.isInteger(value) && Number(value) >= min && Number(value) <= max);
  return isInRange ? t(`rule.${name}.clash`) : t('custom.range', { min: t.number(min), max: t.number(max) });
}

/**
 * @param {object} props
 * @param {Overrides} props.rules As the player has set them.
 * @param {Setup} props.accepted The last game that the engine took.
 * @param {string} [props.refused] The rule that the engine refuses.
 * @param {(rules: Overrides) => void} props.change
 */
export function RulesForm({ rules, accepted, refused, change }) {
  const { t } = useServices();
  // A rule that has been set stays on show, so that it can be taken back.
  const isShown = (/** @type {keyof Overrides} */ name) => name in rules || !accepted.idleRules.includes(name);
  // Every new game has the latest version.
  const names = keysOf(ranges).filter((name) => name !== 'version' && isShown(name));
  /** @param {keyof Overrides} name */
  const rowOf = (name) => (
    <FormRow
      key={name}
      name={name}
      label={t(`rule.${name}`)}
      about={ruleHelp(name, accepted.rules[name], t)}
      isChanged={name !== refused && name in (accepted.options.rules ?? {})}
      problem={name === refused && refusalWords(name, rules[name], t)}
    >
      <RuleControl
        name={name}
        value={accepted.rules[name]}
        override={rules[name]}
        set={(value) => change({ ...rules, [name]: value })}
        attributes={{ ...labelledAs(name), 'aria-invalid': name === refused }}
      />
    </FormRow>
  );
  const folded = names.filter((name) => !MAIN_RULES.includes(name));
  const changed = Object.entries(accepted.options.rules ?? {}).filter(([name]) => !MAIN_RULES.includes(name));
  return (
    <>
      <div class="rules">{names.filter((name) => MAIN_RULES.includes(name)).map(rowOf)}</div>
      <Fold
        name="rules"
        title={t('round.more')}
        note={rulesLabel(Object.fromEntries(changed), t)}
        open={folded.some((name) => name === refused)}
      >
        <div class="rules">{folded.map(rowOf)}</div>
      </Fold>
      <div class="row">
        <Button onClick={() => change({})}>{t('custom.reset')}</Button>
      </div>
    </>
  );
}
