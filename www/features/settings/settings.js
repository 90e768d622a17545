// The settings screen.

import { hasSilentMode } from '../../app/apple.js';
import { LANGUAGES } from '../../app/locales/index.js';
import { artOf } from '../../app/skins.js';
import { CUES } from '../../app/sound/cues.js';
import { barOf } from '../../app/sound/music.js';
import { gainOf, playNotes, schedule } from '../../app/sound/notes.js';
import { CHOICES, DEFAULT_HANDLING, DEFAULTS } from '../../app/storage/settings.js';
import { page, section, segments, sureButton } from '../../app/ui/sheet.js';
import { styleChoice } from '../../app/ui/style.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { Tray } from '../../core/paint/tray.js';
import { arrangeScreen } from './arrange.js';
import { apply, choice, slider, timeField, toggle } from './fields.js';
import { bindingsEditor } from './rebind.js';
import { tryField } from './try-field.js';

/** @import { Given, Request, Screen } from '../../app/types.js' */
/** @import { Handling, Preview } from '../../types/engine.js' */
/** @typedef {Given<typeof needs>} Parts */

export { default as css } from './settings.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'settings',
  'redraw',
  'sound',
  'sceneOf',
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

/** @type {Preview} Shows off a block style. */
const SAMPLE = {
  piece: 'T',
  code: 5,
  cells: [
    [1, 0],
    [0, 1],
    [1, 1],
    [2, 1],
  ],
};

/** @type {(...fields: (Node | false)[]) => HTMLElement} */
const columns = (...fields) => h('div.columns', {}, ...fields);

/** @param {Parts} parts */
function lookSection(parts) {
  const { t, settings, skin } = parts;
  /** @param {string | number} blocks */
  const sample = (blocks) => {
    const tray = new Tray('sample');
    tray.fit(1, 2.2, Math.round(18 * devicePixelRatio), {
      ...skin(),
      grout: undefined,
      ...artOf({ ...settings.values, blocks: `${blocks}` }),
    });
    tray.paint([SAMPLE]);
    tray.canvas.setAttribute('aria-hidden', 'true');
    return h('span.sample', {}, tray.canvas, t(`set.blocks.${blocks}`));
  };
  const styles = { name: 'blocks', title: t('set.blocks'), values: CHOICES.blocks, chosen: settings.values.blocks };
  return section(
    t('set.look'),
    columns(
      choice(parts, 'language', (tag) => LANGUAGES[tag]?.[0] ?? t('set.theme.auto')),
      choice(parts, 'theme'),
      choice(parts, 'palette'),
      ...['patterns', 'ghost', 'grid', 'effects'].map((name) => toggle(parts, name)),
    ),
    segments(styles, sample, (blocks) => apply(parts, { blocks: `${blocks}` })),
  );
}

/** @param {Parts} parts */
function soundSection(parts) {
  const { t, sound } = parts;
  const playBar = () => {
    sound.wake();
    const { context } = sound;
    if (context)
      schedule(
        context.destination,
        barOf(0, { level: 6, danger: false }),
        context.currentTime,
        gainOf(sound.volumes().music),
      );
  };
  const format = (/** @type {number | string} */ volume) => `${volume}%`;
  return section(
    t('set.sound'),
    columns(
      slider(parts, 'volume', format, { onchange: () => playNotes(sound, [...CUES.drop, ...CUES.spin]) }),
      slider(parts, 'music', format, { value: sound.volumes().music, onchange: playBar }),
    ),
    hasSilentMode() && h('p.about', {}, t('set.silent')),
  );
}

/** @param {Parts} parts */
function devicesSection(parts) {
  const { t, go, settings } = parts;
  const { touch, oneSwitch, mode } = settings.values;
  return section(
    t('set.devices'),
    columns(
      choice(parts, 'touch'),
      touch === 'buttons' && button(t('arrange'), () => go.run('arrange')),
      'vibrate' in navigator && toggle(parts, 'vibration'),
    ),
    columns(
      toggle(parts, 'oneSwitch', oneSwitch, { oneSwitch: !oneSwitch, mode: oneSwitch ? mode : 'zen' }),
      slider(parts, 'scanTime', (ms) => t('set.seconds', { n: Number(ms) / 1000 }), { step: 100 }),
    ),
    h('p.about', {}, t('set.oneSwitch.about')),
  );
}

/** @param {Parts} parts */
function practiceSection(parts) {
  const { figures } = parts.settings.values;
  const switches = /** @type {typeof figures} */ (CHOICES.figures).map((name) => {
    const others = figures.filter((other) => other !== name);
    return toggle(parts, `show.${name}`, figures.includes(name), {
      figures: figures.includes(name) ? others : [...others, name],
    });
  });
  return section(
    parts.t('set.practice'),
    columns(...switches, toggle(parts, 'restartCountdown')),
    h('p.about', {}, parts.t('set.figuresFit')),
  );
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
  const handling = presets(parts);
  const editor = bindingsEditor(parts);
  const playing = parts.gameOn()?.options.rotation;
  const sliders = [
    toggle(parts, 'frames'),
    timeField(parts, 'das'),
    timeField(parts, 'arr'),
    timeField(parts, 'dcd'),
    slider(parts, 'sdf', (factor) => (factor === 'instant' ? t('set.instant') : `${factor}×`)),
    timeField(parts, 'guard'),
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
    lookSection(parts),
    soundSection(parts),
    devicesSection(parts),
    section(
      t('set.handling'),
      handling.node,
      h(
        'div.beside',
        { oninput: handling.mark, onchange: handling.mark },
        h('div.stack', {}, ...sliders),
        tryField(parts, signal),
      ),
    ),
    practiceSection(parts),
    section(t('coach'), styleChoice(parts), columns(toggle(parts, 'allClears'))),
    section(t('set.controls'), editor.node),
    h('div.row', {}, reset),
  );
  return { ...screen, padButton: editor.padButton, showsSettings: true };
}

export const actions = {
  /** @type {(parts: Given<typeof needs>) => Request} */
  settings: (parts) => ({ screen: (signal) => settingsScreen(parts, signal) }),
  /** @type {(parts: Parts) => Request} */
  arrange: (parts) => ({ screen: (signal) => arrangeScreen(parts, signal) }),
};
