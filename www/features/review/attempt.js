// A second try at a position: one piece, played on the review's field.

import { actions } from '#catalog';
import { listenToGestures } from '../../core/input/gestures.js';
import { Sandbox } from '../../lib/stage/index.js';
import { afterHold } from './field.js';
import { momentAt, playedAt } from './walk.js';

/** @import { Frame as MoveFrame } from '#bot' */
/** @import { Rotation } from '#engine' */
/** @import { Bot } from '../../lib/bot/index.js' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Settings } from '../../lib/storage/index.js' */
/** @import { Field } from './field.js' */
/** @import { Spot, Study } from './walk.js' */

/**
 * @param {Services} services
 * @param {{ field: Field, from: MoveFrame, rotation: Rotation, played: (replay: Uint8Array) => void }} attempt
 * @param {AbortSignal} wanted The try also ends by itself, once the piece is played.
 * @returns {Sandbox}
 */
export function startAttempt(services, { field, from, rotation, played }, wanted) {
  const life = new AbortController();
  const { signal } = life;
  wanted.addEventListener('abort', () => life.abort());
  const sandbox = new Sandbox(services, {
    show: (game) => field.showGame(game, from.waiting),
    paint(game) {
      if (!game.pieces) return field.showGame(game, from.waiting);
      const replay = game.replay();
      // This waits, since the frame that is being drawn still needs the game.
      queueMicrotask(() => {
        if (!signal.aborted) played(replay);
        life.abort();
      });
    },
  });
  const { queue, hold } = afterHold(from);
  sandbox.load({
    mode: 'zen',
    board: from.board,
    queue,
    hold,
    rotation,
    rules: { previews: Math.max(queue.length - 1, 1) },
  });
  sandbox.listen(field.node, signal);
  listenToGestures(
    field.node,
    { game: () => sandbox.running, enabled: () => true, cell: () => field.cell, sink: sandbox.sink },
    signal,
  );
  field.node.classList.add('trying');
  signal.addEventListener('abort', () => field.node.classList.remove('trying'));
  field.node.focus({ preventScroll: true });
  field.node.scrollIntoView({ block: 'nearest' });
  sandbox.run();
  return sandbox;
}

/**
 * A screen hears only of a pad's presses, so each is a tap.
 * @type {(sandbox: Sandbox, settings: Settings, input: number) => boolean}
 */
export function tapPadButton({ sink }, { pad }, input) {
  const action = actions.find((name) => pad[name].includes(input));
  if (!action) return false;
  sink.press('pad', action, performance.now());
  sink.release('pad', performance.now());
  return true;
}

/** @type {(bot: Bot, study: Study, spot: Spot, tried: Uint8Array) => Promise<Spot>} Asks the coach about a try. */
export async function judgeAttempt(bot, study, spot, tried) {
  const [{ replay, marks }, { index }] = [study, spot];
  const aim = momentAt(study, spot)?.better?.reason ?? '';
  const [{ turns }, verdict] = await Promise.all([
    bot.ask({ kind: 'turns' }, { replay: tried }),
    bot.ask({ kind: 'verdict', style: marks.style, index, aim }, { replay, tried }),
  ]);
  return verdict
    ? { kind: 'tried', index, turn: { ...turns[0], waiting: study.turns[index].waiting }, verdict }
    : playedAt(study, index);
}
