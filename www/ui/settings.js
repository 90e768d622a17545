// The settings screen. Every change applies, and is stored, at once.

import { LANGUAGES } from '../locales/index.js';
import { CHOICES, DEFAULTS, RANGES } from '../storage/settings.js';
import { h, select } from './dom.js';
import { page, section, sureButton } from './page.js';
import { bindingsEditor } from './rebind.js';
import { tryField } from './try-field.js';

/** @import { Screen, Shell } from '../shell.js' */
/** @import { Settings } from '../storage/settings.js' */

/** @type {Record<string, Partial<Settings>>} */
const PRESETS = {
  relaxed: { das: 260, arr: 80, dcd: 0, sdf: 10, guard: 200 },
  standard: { das: DEFAULTS.das, arr: DEFAULTS.arr, dcd: DEFAULTS.dcd, sdf: DEFAULTS.sdf, guard: DEFAULTS.guard },
  fast: { das: 125, arr: 16, dcd: 0, sdf: 40, guard: 100 },
  expert: { das: 95, arr: 0, dcd: 17, sdf: 'instant', guard: 50 },
};

/**
 * @param {Shell} shell
 * @param {Partial<Settings>} changes
 */
function apply(shell, changes) {
  shell.change(changes);
  shell.redraw();
}

/**
 * @param {Shell} shell
 * @param {'das' | 'arr' | 'dcd' | 'sdf' | 'guard' | 'volume'} name
 * @param {(value: number | string) => string} format
 */
function slider(shell, name, format) {
  const [min, top] = RANGES[name];
  // The notch past the last factor is `instant`.
  const max = name === 'sdf' ? top + 1 : top;
  const now = shell.settings[name];
  const input = /** @type {HTMLInputElement} */ (h('input', { type: 'range', name, id: name, min, max }));
  input.value = `${now === 'instant' ? max : now}`;
  const readout = h('span.figure', { 'aria-hidden': 'true' });
  const show = () => {
    readout.textContent = input.ariaValueText = format(shell.settings[name]);
  };
  input.oninput = () => {
    shell.store.change({ [name]: input.valueAsNumber > top ? 'instant' : input.valueAsNumber });
    show();
  };
  if (name === 'volume') input.onchange = () => shell.sound.beat(1);
  show();
  return h('div.field', {}, h('label', { for: name }, shell.t(`set.${name}`)), readout, input);
}

/**
 * @param {Shell} shell
 * @param {'rotation' | 'touch' | 'palette' | 'theme' | 'language'} name
 * @param {(value: string) => string} [label]
 */
function choice(shell, name, label = (value) => shell.t(`set.${name}.${value}`)) {
  /** @param {string} value */
  const choose = (value) => apply(shell, { [name]: value });
  const control = select({ name, id: name }, CHOICES[name].map(String), shell.settings[name], label, choose);
  return h('div.field', {}, h('label', { for: name }, shell.t(`set.${name}`)), control);
}

/**
 * @param {Shell} shell
 * @param {'ghost' | 'grid' | 'effects' | 'patterns'} name
 */
function toggle(shell, name) {
  const onchange = () => apply(shell, { [name]: !shell.settings[name] });
  const input = h('input', {
    type: 'checkbox',
    role: 'switch',
    name,
    id: name,
    checked: shell.settings[name],
    onchange,
  });
  return h('div.field', {}, h('label', { for: name }, shell.t(`set.${name}`)), input);
}

/** @param {Shell} shell */
function presets(shell) {
  const buttons = Object.entries(PRESETS).map(([name, values]) =>
    h('button', { name, onclick: () => apply(shell, values) }, shell.t(`preset.${name}`)),
  );
  const mark = () => {
    for (const [index, values] of Object.values(PRESETS).entries()) {
      buttons[index].ariaPressed = `${JSON.stringify(values) === JSON.stringify(shell.store.handling)}`;
    }
  };
  mark();
  return { node: h('div.row', {}, ...buttons), mark };
}

/**
 * @param {Shell} shell
 * @param {() => void} back
 * @returns {Screen}
 */
export function settingsScreen(shell, back) {
  const { t } = shell;
  /** @param {number | string} n */
  const ms = (n) => t('set.ms', { n });
  const field = tryField(shell);
  const handling = presets(shell);
  const editor = bindingsEditor(shell);
  const sliders = [
    slider(shell, 'das', ms),
    slider(shell, 'arr', ms),
    slider(shell, 'dcd', ms),
    slider(shell, 'sdf', (factor) => (factor === 'instant' ? t('set.instant') : `${factor}×`)),
    slider(shell, 'guard', ms),
    choice(shell, 'rotation', (name) => name.toUpperCase()),
  ];
  const reset = sureButton(shell, t('set.reset'), () => apply(shell, DEFAULTS));
  const screen = page(
    shell,
    t('settings'),
    back,
    section(
      t('set.look'),
      h(
        'div.columns',
        {},
        choice(shell, 'language', (tag) => LANGUAGES[tag]?.[0] ?? t('set.theme.auto')),
        choice(shell, 'theme'),
        choice(shell, 'touch'),
        choice(shell, 'palette'),
        .../** @type {const} */ (['ghost', 'grid', 'effects', 'patterns']).map((name) => toggle(shell, name)),
        slider(shell, 'volume', (volume) => `${volume}%`),
      ),
    ),
    section(
      t('set.handling'),
      handling.node,
      h('div.beside', { oninput: handling.mark }, h('div.stack', {}, ...sliders), field.node),
    ),
    section(t('set.controls'), editor.node),
    h('div.row', {}, reset),
  );
  const close = () => {
    field.close();
    editor.close();
  };
  return { ...screen, close };
}
