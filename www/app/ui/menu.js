// The front page.

import { actions, modes } from '#catalog';
import { resolve } from '#engine';
import { h, iconButton } from '../../core/dom.js';
import { dailySeed, optionsOf } from '../modes.js';
import { choiceLabels, progressLabel, standingLabel } from '../titles.js';
import { hero } from './hero.js';
import { legend } from './legend.js';
import { blocks, button } from './widgets.js';

/** @import { Child } from '../../core/dom.js' */
/** @import { Mode } from '../../types/engine.js' */
/** @import { Features } from '../features.js' */
/** @import { Group, Screen, Services } from '../types.js' */
/** @import { Controls } from './legend.js' */

/**
 * @typedef {Pick<Services, 't' | 'go' | 'settings' | 'library' | 'buttons' | 'motion'> & {
 *   controls: () => Controls,
 *   update: () => (() => void) | undefined,
 *   features: Pick<Features, 'at' | 'refusal'>,
 * }} MenuParts
 */

/** @type {[Group, code: number, pictures: Partial<Record<Mode, string>>][]} In the order shown. */
const GROUPS = [
  [
    'play',
    3,
    {
      marathon: '0000555065336633',
      sprint: '0000111100001111',
      dig: '0010001088188808',
      ultra: '0022022000220220',
      daily: '3003033003303003',
    },
  ],
  ['learn', 7, { zen: '0000077077000000' }],
  ['friends', 4, { versus: '4000440640660006' }],
  ['classic', 1, { tall: '0700070007700770', wide: '0000000050225552' }],
];

/**
 * @param {{ name: string, picture: string, title: Child[], about: string, onclick: () => void }} face
 * @param {Child} [beside]
 */
const tile = ({ name, picture, title, about, onclick }, beside) =>
  h(
    'li.mode',
    {},
    h('button', { onclick, name }, blocks(picture), h('strong', {}, ...title), h('span.about', {}, about)),
    beside,
  );

/**
 * @param {MenuParts} parts
 * @param {Mode} mode
 * @param {string} picture
 */
function modeTile({ t, go, settings, library }, mode, picture) {
  const options = optionsOf(mode, settings.values);
  const [name, best] = [t(`mode.${mode}`), h('span.best')];
  const refresh = async () => {
    const { variant } = resolve({ ...options, seed: dailySeed() });
    best.textContent = standingLabel(await library.standing(variant), t);
  };
  const title = [name, ' ', h('span.about', {}, choiceLabels(options, t).join(' · ')), ' ', best];
  const hasOptions = modes[mode].choices.length > 0 && go.has('options');
  const beside = hasOptions && iconButton('options', t('menu.options', { mode: name }), () => go.run('options', mode));
  return {
    node: tile({ name: mode, picture, title, about: t(`about.${mode}`), onclick: () => go.play(mode) }, beside),
    refresh,
  };
}

/**
 * @param {MenuParts} parts
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
export function menuScreen(parts, signal) {
  const { t, go, settings, library, features } = parts;
  /** @param {Mode} mode */
  const isOffered = (mode) => !features.refusal(resolve(optionsOf(mode)));
  const last = isOffered(settings.values.mode) ? settings.values.mode : 'marathon';
  const custom = go.has('playCustom') && settings.values.lastCustom;
  const name = custom ? custom.name || t(custom.preset ? `custom.${custom.preset}` : 'customRules') : t(`mode.${last}`);
  const attributes = { onclick: () => (custom ? go.run('playCustom') : go.play(last)), 'data-focus': true };
  const offers = h('div.offers', {}, h('button.primary', attributes, t('menu.play', { mode: name })));
  if (!settings.values.welcomed) offers.append(...parts.buttons('welcome'));
  const progress = h('span.about');
  const onward = h('button', {}, t('menu.continue'), ' ', progress);
  const showSave = async () => {
    const [save] = await library.saves(1);
    if (!save) return onward.remove();
    progress.textContent = `${save.name || t(`mode.${save.mode}`)} · ${progressLabel(save, t)}`;
    onward.onclick = () => go.continue(save.id);
    if (!onward.parentNode) offers.append(onward);
  };

  const news = h('p.update', { 'aria-live': 'polite' });
  const showUpdate = async () => {
    const update = parts.update();
    if (!update) news.replaceChildren();
    else if (!news.firstChild) news.append(t('update.ready'), button(t('update'), update));
  };

  const refreshers = [showSave, showUpdate];
  const groups = GROUPS.map(([group, code, pictures]) => {
    const own = /** @type {[Mode, string][]} */ (Object.entries(pictures))
      .filter(([mode]) => isOffered(mode))
      .map(([mode, picture]) => modeTile(parts, mode, picture));
    const added = features
      .at(group)
      .map(([name, { icon: picture = '' }]) =>
        tile({ name, picture, title: [t(name)], about: t(`about.${name}`), onclick: () => go.run(name) }),
      );
    refreshers.push(...own.map(({ refresh }) => refresh));
    const tiles = [...own.map(({ node }) => node), ...added];
    return (
      tiles.length > 0 &&
      h(`section.c${code}`, { part: 'panel' }, h('h3', {}, t(`group.${group}`)), h('ul', {}, ...tiles))
    );
  });
  const refresh = () => refreshers.map((each) => each());
  refresh();
  const top = h('div.top', {}, ...parts.buttons('menu'));
  const keys = legend(parts.controls(), { actions, classic: false });
  const menu = h(
    'div.menu',
    {},
    top,
    hero(parts.motion() === 'moving', signal),
    offers,
    news,
    h('div.modes', {}, ...groups),
    keys,
  );
  return { node: h('div.page', { part: 'screen' }, menu), refresh, showsSettings: true };
}
