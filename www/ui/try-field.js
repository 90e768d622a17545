// A small zen game for trying handling on. It runs only while it has the focus.

import { Game, nextDue } from '#engine';
import { ACTIONS, boundTo, chord } from '../input/bindings.js';
import { buttonCluster } from '../input/buttons.js';
import { Session } from '../play/session.js';
import { Well } from '../render/well.js';
import { h } from './dom.js';

/** @import { Shell } from '../shell.js' */

const CELL = 13;

/** @param {Shell} shell */
export function tryField(shell) {
  const { t, store } = shell;
  const game = new Game({ mode: 'zen', rotation: store.values.rotation });
  const well = new Well();
  const paint = () => {
    well.paint(game.cells());
    return nextDue(game) ?? game.time + 1000;
  };
  const session = new Session(game, { frame: paint, failed: (error) => shell.fail(error) });
  const wake = () => {
    game.setHandling(store.handling, game.time);
    if (session.status === 'paused') session.run();
  };
  well.fit(game, Math.round(CELL * devicePixelRatio), shell.stage.skin);
  paint();

  const field = h('div.try', { tabindex: 0, role: 'application', 'aria-label': t('set.try') }, well.node);
  field.onkeydown = (event) => {
    const command = boundTo(store.values.keys, chord(event, store.values.keys));
    const action = ACTIONS.find((name) => name === command);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    wake();
    if (!event.repeat) session.press(event.code, action, event.timeStamp);
  };
  field.onkeyup = (event) => session.release(event.code, event.timeStamp);
  field.onblur = () => session.pause();
  const buttons = buttonCluster(['left', 'softDrop', 'right'], t, {
    press(source, action, stamp) {
      field.focus({ preventScroll: true });
      wake();
      session.press(source, action, stamp);
    },
    release: (source, stamp) => session.release(source, stamp),
  });
  const close = () => {
    field.onblur = null;
    session.halt();
    game.free();
  };
  return { node: h('div.trial', {}, h('p.about', {}, t('set.try')), field, buttons), close };
}
