// The first screen.

import { actions, modes } from '#catalog';
import { resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { h, icon } from '../../core/dom.js';
import { dailySeed, optionLabel, optionsOf, settingOf, standing } from '../modes.js';
import { legend } from './legend.js';
import { blocks, mark, select } from './widgets.js';

/** @import { Mode, Options } from '../../types/engine.js' */
/** @import { Features } from '../features.js' */
/** @import { GameRecord } from '../storage/library.js' */
/** @import { Screen, Services } from '../types.js' */
/** @import { Controls } from './legend.js' */

/**
 * @typedef {Pick<Services, 't' | 'go' | 'settings' | 'library' | 'buttons'> & {
 *   optionsOf: (mode: Mode) => Options,
 *   controls: () => Controls,
 *   features: Pick<Features, 'at' | 'refusal'>,
 * }} MenuParts
 */

/** @type {Record<Mode, string>} Each mode's picture, in the order shown. */
const ICONS = {
  marathon: '0000555065336633',
  sprint: '0000111100001111',
  dig: '0010001088188808',
  zen: '0000077077000000',
  versus: '4000440640660006',
  ultra: '0022022000220220',
  daily: '3003033003303003',
  tall: '0700070007700770',
  wide: '0000000050225552',
};

/**
 * @param {{ name: string, picture: string, title: string, about: string, onclick: () => void }} face
 * @param {HTMLElement[]} choices
 */
function card({ name, picture, title, about, onclick }, choices) {
  const start = h('button', { onclick, name }, blocks(picture), h('strong', {}, title), h('span.about', {}, about));
  return h('li.mode', { part: 'panel' }, start, h('div.choices', {}, ...choices));
}

/**
 * @param {Pick<MenuParts, 't' | 'settings'>} parts
 * @param {Mode} mode
 * @param {() => void} onclick
 * @param {Promise<GameRecord[]>} records
 */
function modeCard({ t, settings }, mode, onclick, records) {
  const best = h('span.best');
  const showBest = async () => {
    const { variant } = resolve({ ...optionsOf(mode, settings.values), seed: dailySeed() });
    best.textContent = standing(
      (await records).filter((record) => record.variant === variant),
      t,
    );
  };
  showBest();
  const choices = modes[mode].choices.map((choice) => {
    const setting = settingOf(mode, choice);
    /** @param {number | string} value */
    const choose = (value) => {
      settings.change({ [setting]: value });
      showBest();
    };
    const attributes = { name: setting, 'aria-label': `${t(`mode.${mode}`)}: ${t(`choose.${choice.option}`)}` };
    return select(
      attributes,
      choice.values,
      settings.values[setting],
      (value) => optionLabel(choice.option, value, t),
      choose,
    );
  });
  const face = { name: mode, picture: ICONS[mode], title: t(`mode.${mode}`), about: t(`about.${mode}`), onclick };
  return card(face, [...choices, best]);
}

/**
 * @param {MenuParts} parts
 * @returns {Screen}
 */
export function menuScreen(parts) {
  const { t, go, settings, library, features } = parts;
  const offered = /** @type {Mode[]} */ (Object.keys(ICONS)).filter(
    (mode) => !features.refusal(resolve(optionsOf(mode))),
  );
  /** @param {Mode} mode */
  const start = (mode) => () => {
    settings.change({ mode });
    go.start({ options: parts.optionsOf(mode) });
  };
  const last = offered.includes(settings.values.mode) ? settings.values.mode : offered[0];
  const attributes = { onclick: start(last), 'data-focus': true, part: 'button primary' };
  const offers = h(
    'div.offers',
    {},
    h('button.primary.big', attributes, icon('play'), t('menu.play', { mode: t(`mode.${last}`) })),
  );
  library.saves().then(([save]) => {
    if (!save) return;
    const progress = h('span.about', {}, `${save.name || t(`mode.${save.mode}`)} · ${clock(save.time, 0)}`);
    offers.append(h('button.big', { onclick: () => go.continue(save.id) }, t('menu.continue'), ' ', progress));
  });

  const records = library.records();
  const cards = offered.map((mode) => modeCard(parts, mode, start(mode), records));
  for (const [name, { icon: picture = '' }] of features.at('modes')) {
    const extra = card({ name, picture, title: t(name), about: t(`about.${name}`), onclick: () => go.run(name) }, []);
    extra.classList.add('extra');
    cards.push(extra);
  }
  const top = h('div.top', {}, h('h2.brand', {}, mark(), 'Fourfall'), h('div.row', {}, ...parts.buttons('menu')));
  const keys = legend(parts.controls(), { actions, classic: false, hold: true });
  return { node: h('div.page', { part: 'screen' }, h('div.menu', {}, top, offers, h('ul.modes', {}, ...cards), keys)) };
}
