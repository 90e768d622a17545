// A second try at a position: one piece, played on the review's field.

import { actions } from '#catalog';
import { Sandbox } from '../../app/ui/sandbox.js';
import { touchPad } from '../../core/input/buttons.js';
import { listenToGestures } from '../../core/input/gestures.js';
import { afterHold } from './field.js';

/** @import { Services } from '../../app/types.js' */
/** @import { Frame } from '../../types/coach.js' */
/** @import { Rotation } from '../../types/engine.js' */
/** @import { Field } from './field.js' */

/**
 * @param {Pick<Services, 't' | 'settings' | 'warn' | 'isTouch'>} services
 * @param {{ field: Field, from: Frame, rotation: Rotation, played: (replay: Uint8Array) => void }} attempt
 * @param {AbortSignal} signal Must end once the piece is played.
 */
export function startAttempt(services, { field, from, rotation, played }, signal) {
  const { t, settings, isTouch } = services;
  const sandbox = new Sandbox(services, {
    show: (game) => field.showGame(game, from.waiting),
    paint(game) {
      if (!game.pieces) return field.showGame(game, from.waiting);
      const replay = game.replay();
      // Afterwards, since the frame that is being drawn still needs the game.
      queueMicrotask(() => signal.aborted || played(replay));
    },
  });
  const { sink } = sandbox;
  const { queue, hold } = afterHold(from);
  const rules = { previews: Math.max(queue.length - 1, 1) };
  sandbox.load({ mode: 'zen', board: from.board, queue, hold, rotation, rules });
  sandbox.listen(field.node, signal);
  listenToGestures(
    field.node,
    { game: () => sandbox.running, enabled: () => true, cell: () => field.cell, sink },
    signal,
  );
  field.node.focus({ preventScroll: true });
  sandbox.run();
  return {
    buttons: isTouch() && settings.values.touch === 'buttons' ? touchPad({ actions: [...actions] }, t, sink) : [],
    /** @param {number} input A screen hears only of a pad's presses, so each is a tap. */
    padButton(input) {
      const action = actions.find((name) => settings.values.pad[name].includes(input));
      if (!action) return false;
      sink.press('pad', action, performance.now());
      sink.release('pad', performance.now());
      return true;
    },
  };
}
