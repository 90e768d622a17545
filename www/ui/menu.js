// The first screen.

import { bestOf, counts, dailySeed, MODES, variantOf, variantsOf } from '../modes.js';
import { blocks, button, h, icon, select } from './dom.js';
import { clock, headline, optionLabel } from './format.js';
import { legend } from './legend.js';

/** @import { Screen, Shell } from '../shell.js' */
/** @import { GameRecord } from '../storage/library.js' */
/** @import { Mode } from '../types/engine.js' */

/**
 * @param {Shell} shell
 * @param {Mode} mode
 * @param {() => void} onclick
 * @param {Promise<GameRecord[]>} records
 */
function modeCard(shell, mode, onclick, records) {
  const { t, director, settings } = shell;
  const best = h('span.best');
  const showBest = async () => {
    const variant = variantOf({ ...director.choice(mode), seed: dailySeed() });
    const games = (await records).filter((record) => record.variant === variant);
    const top = bestOf(games);
    const wins = MODES[mode].rank === 'wins' && t('menu.wins', { n: games.filter(counts).length });
    best.textContent = top ? wins || t('menu.best', { best: headline(top, t) }) : '';
  };
  showBest();
  const choices = variantsOf(mode).map(([option, setting, values]) =>
    select(
      { name: setting, 'aria-label': `${t(`mode.${mode}`)}: ${t(`choose.${option}`)}` },
      /** @type {readonly (string | number)[]} */ (values),
      settings[setting],
      (value) => optionLabel(option, value, t),
      (value) => {
        shell.change({ [setting]: value });
        showBest();
      },
    ),
  );
  const words = [h('strong', {}, t(`mode.${mode}`)), h('span.about', {}, t(`about.${mode}`))];
  const start = h('button', { onclick, name: mode }, blocks(MODES[mode].icon), ...words);
  return h('li.mode', { part: 'panel' }, start, h('div.choices', {}, ...choices, best));
}

/**
 * @param {Shell} shell
 * @returns {Screen}
 */
export function menuScreen(shell) {
  const { t, director, settings, library } = shell;
  /** @param {Mode} mode */
  const start = (mode) => () => {
    shell.store.change({ mode });
    director.start(director.choice(mode));
  };
  const attributes = { onclick: start(settings.mode), 'data-focus': true, part: 'button primary' };
  const play = h('button.primary.big', attributes, icon('play'), t('menu.play', { mode: t(`mode.${settings.mode}`) }));
  const offers = h('div.offers', {}, play);
  library.saves().then(([save]) => {
    if (!save) return;
    const progress = h('span.about', {}, `${t(`mode.${save.mode}`)} · ${clock(save.time, 0)}`);
    offers.append(h('button.big', { onclick: () => director.continue(save.id) }, t('menu.continue'), ' ', progress));
  });

  const records = library.records();
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).map((mode) => modeCard(shell, mode, start(mode), records));
  const home = () => director.home();
  const links = [
    button(t('records'), () => shell.later((more) => more.showRecords(shell))),
    button(t('open'), () => shell.later((more) => shell.show(() => more.openScreen(shell)))),
    button(t('settings'), () => shell.later((more) => shell.show(() => more.settingsScreen(shell, home)))),
  ];
  const title = h('h2.brand', {}, blocks('0001500155215222'), 'Fourfall');
  const parts = [h('div.top', {}, title, h('div.row', {}, ...links)), offers, h('ul.modes', {}, ...modes)];
  return { node: h('div.page', { part: 'screen' }, h('div.menu', {}, ...parts, legend(shell, 'marathon', true))) };
}
