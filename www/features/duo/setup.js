// Before a duel: the terms, and each side's name, keys and handling.

import { actions, handling as ranges } from '#catalog';
import { handicapSelect, termsForm } from '../../app/round/form.js';
import { labelled, nameField, seatName } from '../../app/round/names.js';
import { page, section, select } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { bind, isInRange, loadPlayers, savePlayers } from './players.js';

/** @import { Terms } from '../../app/round/terms.js' */
/** @import { MakeScreen, Services } from '../../app/types.js' */
/** @import { Action } from '../../types/engine.js' */
/** @typedef {Pick<Services, 't' | 'go' | 'tables' | 'keyName' | 'redraw' | 'isTouch'>} Parts */

const SOFT_DROPS = /** @type {const} */ ([5, 10, 20, 40, 'instant']);
/** Escape pauses, Tab leaves, and the others would turn the other player's keys into the browser's shortcuts. */
const RESERVED = /^(Escape|Tab|Control|Alt|Meta|$)/;

/**
 * @param {Parts} parts
 * @param {Terms} terms
 * @returns {MakeScreen}
 */
export function setupScreen({ t, go, tables, keyName, redraw, isTouch }, terms) {
  const players = loadPlayers(tables);
  const more = { isOpen: false };
  const save = () => savePlayers(tables, players);

  /** @type {(side: number, action: Action) => HTMLElement} */
  const keyButton = (side, action) => {
    const cap = h('kbd', {}, keyName(players[side].keys[action]));
    const node = h('button.binding', { name: `${side} ${action}` }, h('span', {}, t(`command.${action}`)), ' ', cap);
    /** @param {boolean} isOn */
    const listen = (isOn) => {
      node.classList.toggle('listening', isOn);
      cap.textContent = isOn ? t('duo.press') : keyName(players[side].keys[action]);
    };
    node.onclick = () => {
      node.focus();
      listen(true);
    };
    node.onblur = () => listen(false);
    node.onkeydown = (event) => {
      if (!node.matches('.listening') || event.code === 'Tab' || event.repeat) return;
      event.preventDefault();
      event.stopPropagation();
      if (RESERVED.test(event.code)) return listen(false);
      bind(players, side, action, event.code);
      save();
      redraw();
    };
    return node;
  };

  /** @param {number} side */
  const playerSection = (side) => {
    const player = players[side];
    /** @type {<T extends object>(target: T, changes: Partial<T>) => void} */
    const change = (target, changes) => {
      Object.assign(target, changes);
      save();
    };
    /** @param {'das' | 'arr'} name */
    const number = (name) => {
      const { min, max } = ranges[name];
      const input = /** @type {HTMLInputElement} */ (
        h('input', { type: 'number', min, max, value: player.handling[name] })
      );
      input.onchange = () => {
        const value = Math.min(Math.max(Math.round(input.valueAsNumber), min), max);
        if (isInRange(name, value)) change(player.handling, { [name]: value });
        input.value = `${player.handling[name]}`;
      };
      return labelled(t(`duo.${name}`), input);
    };
    const softDrop = select(
      {},
      SOFT_DROPS,
      player.handling.sdf,
      (n) => (n === 'instant' ? t('rule.gravity.instant') : `${n}×`),
      (sdf) => change(player.handling, { sdf }),
    );
    const handicap = handicapSelect({}, player.handicap, t, (n) => change(player, { handicap: n }));
    return section(
      t(`duo.side${side}`),
      nameField(t('duo.name'), { value: player.name, placeholder: seatName('', side, t) }, (name) =>
        change(player, { name }),
      ),
      h('div.fields', {}, ...actions.map((action) => keyButton(side, action))),
      h(
        'div.fields',
        {},
        number('das'),
        number('arr'),
        labelled(t('command.softDrop'), softDrop),
        labelled(t('duo.handicap'), handicap),
      ),
    );
  };

  /** @param {Partial<Terms>} changes */
  const changeTerms = (changes) => {
    Object.assign(terms, changes);
    redraw();
  };
  return () =>
    page(
      t,
      t('duo'),
      go.back,
      isTouch() && h('p.problem', {}, t('duo.noTouch')),
      h(
        'div.section.terms',
        { part: 'panel' },
        ...termsForm(terms, more, t, changeTerms),
        button(t('play'), () => go.run('duel', { terms, players }), '.primary'),
      ),
      h('div.sides', {}, playerSection(0), playerSection(1)),
      h('p', {}, t('duo.about')),
    );
}
