// A card with a mode's choices, and the best and medals that go with them.

import { modes } from '#catalog';
import { resolve } from '#engine';
import { rungOf } from '../../app/ladder.js';
import { optionsOf, settingOf } from '../../app/modes.js';
import { CHOICES } from '../../app/storage/settings.js';
import { optionLabel, standingLabel } from '../../app/titles.js';
import { card } from '../../app/ui/cards.js';
import { medalHeld, medalShelf } from '../../app/ui/medals.js';
import { segments } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';

/** @import { Given, Request, Screen } from '../../app/types.js' */
/** @import { Mode } from '../../types/engine.js' */

export { default as css } from './options.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'settings', 'library', 'redraw']);

/** @type {(given: Given<typeof needs>, mode: Mode) => Screen} */
function optionsCard({ t, go, settings, library, redraw }, mode) {
  const setup = resolve(optionsOf(mode, settings.values));
  /** @type {(name: string, title: string, label: (value: string | number) => string | Node) => HTMLElement} */
  const row = (name, title, label) =>
    segments({ name, title, values: CHOICES[name], chosen: settings.values[name] }, label, (value) => {
      settings.remember({ [name]: value });
      redraw();
    });
  /** @type {(option: string, value: string | number) => string | Node} The opponents' names alone don't give their order. */
  const face = (option, value) => {
    const label = option === 'level' ? `${value}` : optionLabel(option, value, t);
    if (option !== 'opponent') return label;
    return h('span', {}, h('small', { 'aria-hidden': 'true' }, rungOf(Number(value)) + 1), label);
  };
  const rows = modes[mode].choices.map((choice) =>
    row(settingOf(mode, choice), t(`choose.${choice.option}`), (value) => face(choice.option, value)),
  );
  const sets = setup.options.opponent && row('firstTo', t('options.firstTo'), (n) => `${n}`);
  const standing = h('div.standing');
  Promise.all([library.standing(setup.variant), medalHeld(setup, library)]).then(([found, held]) =>
    standing.append(h('p.best', {}, standingLabel(found, t)), medalShelf(setup, held, t) ?? ''),
  );
  const ways = h(
    'div.row',
    {},
    button(t('back'), go.back),
    button(t('play'), () => go.play(mode), '.primary'),
  );
  const node = card('.options', t(`mode.${mode}`), h('p.about', {}, t(`about.${mode}`)), ...rows, sets, standing, ways);
  return { node, back: go.back, showsSettings: true };
}

export const actions = {
  /** @type {(given: Given<typeof needs>, mode: Mode) => Request} */
  options: (given, mode) => ({ screen: () => optionsCard(given, mode) }),
};
