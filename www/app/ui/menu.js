// The first screen.

import { actions, modes } from '#catalog';
import { resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { h, icon } from '../../core/dom.js';
import { dailySeed, optionLabel, optionsOf, settingOf, standingLabel } from '../modes.js';
import { legend } from './legend.js';
import { blocks, mark, select } from './widgets.js';

/** @import { Mode, Options } from '../../types/engine.js' */
/** @import { Features } from '../features.js' */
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
 * @param {Pick<MenuParts, 't' | 'settings' | 'library'>} parts
 * @param {Mode} mode
 * @param {() => void} onclick
 */
function modeCard({ t, settings, library }, mode, onclick) {
  const best = h('span.best');
  const showBest = async () => {
    const { variant } = resolve({ ...optionsOf(mode, settings.values), seed: dailySeed() });
    best.textContent = standingLabel(await library.standing(variant), t);
  };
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
  return { node: card(face, [...choices, best]), showBest };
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
  const attributes = { onclick: start(last), 'data-focus': true };
  const offers = h(
    'div.offers',
    {},
    h('button.primary.big', attributes, icon('play'), t('menu.play', { mode: t(`mode.${last}`) })),
  );
  const progress = h('span.about');
  const onward = h('button.big', {}, t('menu.continue'), ' ', progress);
  const showSave = async () => {
    const [save] = await library.saves(1);
    if (!save) return onward.remove();
    progress.textContent = `${save.name || t(`mode.${save.mode}`)} · ${clock(save.time, 0)}`;
    onward.onclick = () => go.continue(save.id);
    if (!onward.parentNode) offers.append(onward);
  };

  const modeCards = offered.map((mode) => modeCard(parts, mode, start(mode)));
  const refresh = () => [showSave(), ...modeCards.map(({ showBest }) => showBest())];
  refresh();
  const cards = modeCards.map(({ node }) => node);
  for (const [name, { icon: picture = '' }] of features.at('modes')) {
    const extra = card({ name, picture, title: t(name), about: t(`about.${name}`), onclick: () => go.run(name) }, []);
    extra.classList.add('extra');
    cards.push(extra);
  }
  const top = h('div.top', {}, h('h2.brand', {}, mark(), 'Fourfall'), h('div.row', {}, ...parts.buttons('menu')));
  const keys = legend(parts.controls(), { actions, classic: false, hold: true });
  const node = h('div.page', { part: 'screen' }, h('div.menu', {}, top, offers, h('ul.modes', {}, ...cards), keys));
  return { node, refresh, showsSettings: true };
}
