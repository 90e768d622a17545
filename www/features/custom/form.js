// The form: a control for each of a mode's choices, and for each rule in the engine's table.

import { modes, rules as ranges } from '#catalog';
import { optionsOf } from '../../app/modes.js';
import { optionLabel } from '../../app/titles.js';
import { isTime } from '../../app/ui/rules.js';
import { select } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';

/** @import { RuleRange } from '#catalog' */
/** @import { Text } from '../../core/types.js' */
/** @import { Mode, Options, Overrides, Rules } from '../../types/engine.js' */
/** @typedef {number | string | boolean | undefined} Value */

/**
 * @typedef {object} Control
 * @property {HTMLElement[]} nodes
 * @property {(value: Value, override: Value) => void} show Given the rule as it is resolved, and as it was set.
 */

/** Every new game has the latest. */
const HIDDEN = ['version'];

/**
 * @param {keyof Overrides} name
 * @param {RuleRange} range
 * @param {(value: Value) => void} set Text that isn't a whole number goes through, to be refused.
 * @param {Text} t
 * @returns {Control}
 */
function numberControl(name, { min, max }, set, t) {
  // A count has a slider, and a time is typed.
  const isCount = !isTime(name);
  const attributes = { type: isCount ? 'range' : 'number', name, min, max, step: 1, inputmode: !isCount && 'numeric' };
  const input = /** @type {HTMLInputElement} */ (h('input', attributes));
  const beside = h(isCount ? 'span.figure' : 'span.about', { 'aria-hidden': 'true' }, t('rule.ms'));
  input.oninput = () => set(input.value === '' ? '' : input.valueAsNumber);
  return {
    nodes: [input, beside],
    show(value, override) {
      if (isCount) beside.textContent = `${value}`;
      // What is being typed is left as it is.
      if (!input.matches(':focus')) input.value = `${override ?? value}`;
    },
  };
}

/**
 * A rule that is a time or one of some words. Until it is set, the mode's own holds, which may be neither.
 * @type {typeof numberControl}
 */
function mixedControl(name, range, set, t) {
  const number = numberControl(name, range, set, t);
  const [input] = /** @type {HTMLInputElement[]} */ (number.nodes);
  input.name = `${name}-ms`;
  input.setAttribute('aria-label', `${t(`rule.${name}`)}, ${t('rule.ms')}`);
  const kinds = ['usual', 'number', ...range.words];
  let last = 500;
  /** @param {string} kind */
  const choose = (kind) => set(kind === 'usual' ? undefined : kind === 'number' ? last : kind);
  const list = select(
    { name },
    kinds,
    'usual',
    (kind) => t(kind === 'usual' ? 'custom.usual' : `rule.${name}.${kind}`),
    choose,
  );
  return {
    nodes: [list, ...number.nodes],
    show(value, override) {
      if (typeof value === 'number') last = Math.ceil(value);
      list.value = override === undefined ? 'usual' : range.words.includes(`${override}`) ? `${override}` : 'number';
      // The mode's own time is shown too, and typing over it sets the rule.
      for (const node of number.nodes) node.hidden = range.words.includes(`${override ?? value}`);
      number.show(last, list.value === 'number' ? override : undefined);
    },
  };
}

/** @type {typeof numberControl} */
function wordControl(name, { words }, set, t) {
  const list = select({ name }, words, words[0], (word) => t(`rule.${name}.${word}`), set);
  return { nodes: [list], show: (value, override) => Object.assign(list, { value: override ?? value }) };
}

/** @type {typeof numberControl} */
function flagControl(name, _, set) {
  const input = /** @type {HTMLInputElement} */ (h('input', { type: 'checkbox', role: 'switch', name }));
  input.onchange = () => set(input.checked);
  return { nodes: [input], show: (value, override) => Object.assign(input, { checked: override ?? value }) };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} about
 * @param {HTMLElement[]} nodes
 */
function row(name, label, about, nodes) {
  const id = `rule-${name}`;
  nodes[0].id = id;
  if (about) nodes[0].setAttribute('aria-describedby', `${id}-about`);
  const words = h('div.words', {}, h('label', { for: id }, label), about && h('p.about', { id: `${id}-about` }, about));
  return h('div.rule', {}, words, h('div.control', {}, ...nodes));
}

/**
 * @param {Options} options
 * @param {(options: Options) => void} change
 * @param {Map<string, Options>} visited The choices that each mode was left with.
 * @param {Text} t
 */
function modeRows(options, change, visited, t) {
  const { mode = 'marathon' } = options;
  visited.set(mode, options);
  // A day's pieces are the same for everyone under the same rules only, and the classic modes are what they are.
  const offered = /** @type {Mode[]} */ (Object.keys(modes)).filter(
    (each) => each === mode || !(modes[each].dated || modes[each].classic || modes[each].needsGoal),
  );
  const list = select(
    { name: 'mode' },
    offered,
    mode,
    (each) => t(`mode.${each}`),
    (each) => change(visited.get(each) ?? optionsOf(each)),
  );
  const choices = modes[mode].choices.map(({ option, values }) => {
    /** @param {number | string} value */
    const choose = (value) => change({ ...options, [option]: value });
    const control = select({ name: option }, values, options[option], (value) => optionLabel(option, value, t), choose);
    return row(option, t(`choose.${option}`), '', [control]);
  });
  return [row('mode', t('custom.mode'), t(`about.${mode}`), [list]), ...choices];
}

/**
 * @param {object} form
 * @param {() => Options} form.options
 * @param {(options: Options) => void} form.change
 * @param {Text} t
 */
export function rulesForm({ options, change }, t) {
  const modeNode = h('div.rules');
  const problem = h('p.problem', { role: 'alert' });
  const fields = /** @type {(keyof Overrides)[]} */ (Object.keys(ranges)).flatMap((name) => {
    const range = ranges[name];
    if (HIDDEN.includes(name)) return [];
    /** @param {Value} value */
    const set = (value) => change({ ...options(), rules: { ...options().rules, [name]: value } });
    const [hasNumbers, hasWords] = [range.max !== undefined, range.words.length > 0];
    const make = hasNumbers ? (hasWords ? mixedControl : numberControl) : hasWords ? wordControl : flagControl;
    const control = make(name, range, set, t);
    const node = row(name, t(`rule.${name}`), t(`rule.${name}.about`), control.nodes);
    return [{ name, range, control, node }];
  });
  let shownMode = '';
  const visited = new Map();
  const reset = button(t('custom.reset'), () => change({ ...options(), rules: {} }));

  return {
    modeNode,
    resetNode: h('div.row', {}, reset),
    rulesNode: h('div.rules', {}, ...fields.map(({ node }) => node)),

    /**
     * @param {Rules} rules The last that the engine took.
     * @param {Overrides} changed Those that differ from the mode's.
     * @param {string} [refusal] The engine's, which begins with the rule's name.
     */
    show(rules, changed, refusal) {
      const { rules: overrides = {}, ...choice } = options();
      if (shownMode !== JSON.stringify(choice)) {
        shownMode = JSON.stringify(choice);
        const focused = modeNode.querySelector(':focus')?.getAttribute('name');
        // Read when a control is used, since the rules change without these rows being built again.
        const rows = modeRows(choice, (next) => change({ ...next, rules: options().rules }), visited, t);
        const old = [...modeNode.children];
        modeNode.append(...rows);
        /** @type {HTMLElement | undefined} */ (
          rows.map((node) => node.querySelector(`[name="${focused}"]`)).find(Boolean)
        )?.focus();
        for (const node of old) node.remove();
      }
      problem.remove();
      for (const { name, range, control, node } of fields) {
        const value = overrides[name];
        control.show(rules[name], value);
        const refused = Boolean(refusal?.startsWith(`${name} `));
        node.classList.toggle('changed', name in changed && !refused);
        node.querySelector('input:not([hidden]), select')?.setAttribute('aria-invalid', `${refused}`);
        if (!refused) continue;
        const { min = 0, max = 0, words } = range;
        const inRange =
          words.includes(`${value}`) || (Number.isInteger(value) && Number(value) >= min && Number(value) <= max);
        problem.textContent = inRange
          ? t(`rule.${name}.clash`)
          : t('custom.range', { min: t.number(min), max: t.number(max) });
        node.append(problem);
      }
    },
  };
}
