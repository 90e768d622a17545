// One setting as a labelled control. Every change applies, and is stored, at once.

import { CHOICES, RANGES } from '../../app/storage/settings.js';
import { select } from '../../app/ui/sheet.js';
import { h } from '../../core/dom.js';
import { readTime, writeTime } from './typed.js';

/** @import { Settings } from '../../app/storage/settings.js' */
/** @import { Services } from '../../app/types.js' */
/** @typedef {Pick<Services, 't' | 'settings' | 'redraw'>} Parts */

/**
 * @param {Parts} parts
 * @param {Partial<Settings>} changes
 */
export function apply(parts, changes) {
  parts.settings.change(changes);
  parts.redraw();
}

/** @type {(parts: Parts, name: string, ...controls: Node[]) => HTMLElement} */
const field = ({ t }, name, ...controls) =>
  h('div.field', {}, h('label', { for: name }, t(`set.${name}`)), ...controls);

/** @type {(name: string, value: unknown, attributes?: object) => HTMLInputElement} */
function range(name, value, attributes) {
  const input = /** @type {HTMLInputElement} */ (
    h('input', { type: 'range', name, id: name, ...RANGES[name], ...attributes })
  );
  return Object.assign(input, { value });
}

/**
 * @param {Parts} parts
 * @param {'sdf' | 'volume' | 'music' | 'scanTime'} name
 * @param {(value: number | string) => string} format
 * @param {{ value?: number, step?: number, onchange?: () => void }} [more]
 */
export function slider(parts, name, format, { value, ...attributes } = {}) {
  const { max: top } = RANGES[name];
  // The notch past the last factor is `instant`.
  const max = name === 'sdf' ? top + 1 : top;
  const now = value ?? parts.settings.values[name];
  const input = range(name, now === 'instant' ? max : now, { max, ...attributes });
  const readout = h('span.figure', { 'aria-hidden': 'true' });
  const chosen = () => (input.valueAsNumber > top ? 'instant' : input.valueAsNumber);
  const show = () => {
    readout.textContent = format(chosen());
    input.setAttribute('aria-valuetext', readout.textContent);
  };
  input.oninput = () => {
    parts.settings.change({ [name]: chosen() });
    show();
  };
  show();
  return field(parts, name, readout, input);
}

/**
 * A slider, with a box to type the time in.
 * @param {Parts} parts
 * @param {'das' | 'arr' | 'dcd' | 'guard'} name
 */
export function timeField(parts, name) {
  const { t, settings } = parts;
  const { frames } = settings.values;
  const { min, max } = RANGES[name];
  const unit = t(frames ? 'set.unit.frames' : 'set.unit.ms');
  const input = range(name, settings.values[name]);
  const attributes = {
    name: `${name} typed`,
    inputmode: 'decimal',
    autocomplete: 'off',
    onfocus: () => box.select(),
    'aria-label': t('set.typed', { name: t(`set.short.${name}`), unit }),
  };
  const box = /** @type {HTMLInputElement} */ (h('input.typed', attributes));
  const problem = h('p.problem', { role: 'alert', hidden: true });
  /** @param {boolean} isWrong */
  const complain = (isWrong) => {
    box.setAttribute('aria-invalid', `${isWrong}`);
    problem.hidden = !isWrong;
    problem.textContent = isWrong
      ? t('set.range', { min: writeTime(min, frames), max: writeTime(max, frames), unit })
      : '';
  };
  const show = () => {
    input.value = `${settings.values[name]}`;
    box.value = writeTime(settings.values[name], frames);
    input.setAttribute('aria-valuetext', `${box.value} ${unit}`);
    complain(false);
  };
  input.oninput = () => {
    settings.change({ [name]: input.valueAsNumber });
    show();
  };
  box.onchange = () => {
    const ms = readTime(box.value, frames);
    if (ms === undefined || ms < min || ms > max) return complain(true);
    settings.change({ [name]: ms });
    show();
  };
  show();
  return field(parts, name, box, h('span.about', {}, unit), input, problem);
}

/**
 * @param {Parts} parts
 * @param {'rotation' | 'touch' | 'palette' | 'theme' | 'language'} name
 * @param {(value: string) => string} [label]
 */
export function choice(parts, name, label = (value) => parts.t(`set.${name}.${value}`)) {
  /** @param {string} value */
  const choose = (value) => apply(parts, { [name]: value });
  return field(
    parts,
    name,
    select({ name, id: name }, CHOICES[name].map(String), parts.settings.values[name], label, choose),
  );
}

/**
 * @param {Parts} parts
 * @param {string} name
 * @param {unknown} [checked]
 * @param {Partial<Settings>} [changes] That it makes, if not just its own setting's.
 */
export function toggle(parts, name, checked = parts.settings.values[name], changes = { [name]: !checked }) {
  const onchange = () => apply(parts, changes);
  return field(parts, name, h('input', { type: 'checkbox', role: 'switch', name, id: name, checked, onchange }));
}
