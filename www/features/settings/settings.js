// The settings screen. Every change applies, and is stored, at once.

import { LANGUAGES } from '../../app/locales/index.js';
import { CHOICES, DEFAULT_HANDLING, DEFAULTS, RANGES } from '../../app/storage/settings.js';
import { page, section, sureButton } from '../../app/ui/sheet.js';
import { select } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { bindingsEditor } from './rebind.js';
import { tryField } from './try-field.js';

/** @import { Settings } from '../../app/storage/settings.js' */
/** @import { Given, Request, Screen } from '../../app/types.js' */
/** @import { Handling } from '../../types/engine.js' */
/** @typedef {Pick<Given<typeof needs>, 't' | 'settings' | 'redraw' | 'beep'>} Parts */

export { default as css } from './settings.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'settings',
  'redraw',
  'beep',
  'keyName',
  'skin',
  'warn',
  'gameOn',
]);

/** @type {Record<string, Handling>} */
const PRESETS = {
  relaxed: { das: 260, arr: 80, dcd: 0, sdf: 10, guard: 200 },
  standard: DEFAULT_HANDLING,
  fast: { das: 125, arr: 16, dcd: 0, sdf: 40, guard: 100 },
  expert: { das: 95, arr: 0, dcd: 17, sdf: 'instant', guard: 50 },
};

/**
 * @param {Parts} parts
 * @param {Partial<Settings>} changes
 */
function apply(parts, changes) {
  parts.settings.change(changes);
  parts.redraw();
}

/**
 * @param {Parts} parts
 * @param {'das' | 'arr' | 'dcd' | 'sdf' | 'guard' | 'volume'} name
 * @param {(value: number | string) => string} format
 */
function slider(parts, name, format) {
  const { min, max: top } = RANGES[name];
  // The notch past the last factor is `instant`.
  const max = name === 'sdf' ? top + 1 : top;
  const now = parts.settings.values[name];
  const input = /** @type {HTMLInputElement} */ (h('input', { type: 'range', name, id: name, min, max }));
  input.value = `${now === 'instant' ? max : now}`;
  const readout = h('span.figure', { 'aria-hidden': 'true' });
  const show = () => {
    readout.textContent = format(parts.settings.values[name]);
    input.setAttribute('aria-valuetext', readout.textContent);
  };
  input.oninput = () => {
    parts.settings.change({ [name]: input.valueAsNumber > top ? 'instant' : input.valueAsNumber });
    show();
  };
  if (name === 'volume') input.onchange = () => parts.beep();
  show();
  return h('div.field', {}, h('label', { for: name }, parts.t(`set.${name}`)), readout, input);
}

/**
 * @param {Parts} parts
 * @param {'rotation' | 'touch' | 'palette' | 'theme' | 'language'} name
 * @param {(value: string) => string} [label]
 */
function choice(parts, name, label = (value) => parts.t(`set.${name}.${value}`)) {
  /** @param {string} value */
  const choose = (value) => apply(parts, { [name]: value });
  const control = select({ name, id: name }, CHOICES[name].map(String), parts.settings.values[name], label, choose);
  return h('div.field', {}, h('label', { for: name }, parts.t(`set.${name}`)), control);
}

/**
 * @param {Parts} parts
 * @param {'ghost' | 'grid' | 'effects' | 'patterns'} name
 */
function toggle(parts, name) {
  const onchange = () => apply(parts, { [name]: !parts.settings.values[name] });
  const input = h('input', {
    type: 'checkbox',
    role: 'switch',
    name,
    id: name,
    checked: parts.settings.values[name],
    onchange,
  });
  return h('div.field', {}, h('label', { for: name }, parts.t(`set.${name}`)), input);
}

/** @param {Parts} parts */
function presets(parts) {
  const buttons = Object.entries(PRESETS).map(([name, values]) =>
    h('button', { name, onclick: () => apply(parts, { ...values }) }, parts.t(`preset.${name}`)),
  );
  const mark = () => {
    for (const [index, values] of Object.values(PRESETS).entries()) {
      buttons[index].setAttribute(
        'aria-pressed',
        `${JSON.stringify(values) === JSON.stringify(parts.settings.handling)}`,
      );
    }
  };
  mark();
  return { node: h('div.row', {}, ...buttons), mark };
}

/**
 * @param {Given<typeof needs>} parts
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
function settingsScreen(parts, signal) {
  const { t, go } = parts;
  /** @param {number | string} n */
  const ms = (n) => t('set.ms', { n });
  const handling = presets(parts);
  const editor = bindingsEditor(parts);
  const playing = parts.gameOn()?.options.rotation;
  const sliders = [
    slider(parts, 'das', ms),
    slider(parts, 'arr', ms),
    slider(parts, 'dcd', ms),
    slider(parts, 'sdf', (factor) => (factor === 'instant' ? t('set.instant') : `${factor}×`)),
    slider(parts, 'guard', ms),
    choice(parts, 'rotation', (name) => name.toUpperCase()),
    playing &&
      playing !== parts.settings.values.rotation &&
      h('p.about', {}, t('set.nextGame', { name: playing.toUpperCase() })),
  ];
  const reset = sureButton(t, t('set.reset'), () => apply(parts, DEFAULTS));
  const screen = page(
    t,
    t('settings'),
    go.back,
    section(
      t('set.look'),
      h(
        'div.columns',
        {},
        choice(parts, 'language', (tag) => LANGUAGES[tag]?.[0] ?? t('set.theme.auto')),
        choice(parts, 'theme'),
        choice(parts, 'touch'),
        choice(parts, 'palette'),
        .../** @type {const} */ (['ghost', 'grid', 'effects', 'patterns']).map((name) => toggle(parts, name)),
        slider(parts, 'volume', (volume) => `${volume}%`),
      ),
    ),
    section(
      t('set.handling'),
      handling.node,
      h('div.beside', { oninput: handling.mark }, h('div.stack', {}, ...sliders), tryField(parts, signal)),
    ),
    section(t('set.controls'), editor.node),
    h('div.row', {}, reset),
  );
  return { ...screen, padButton: editor.padButton, showsSettings: true };
}

export const actions = {
  /** @type {(parts: Given<typeof needs>) => Request} */
  settings: (parts) => ({ screen: (signal) => settingsScreen(parts, signal) }),
};
