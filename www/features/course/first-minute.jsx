// Four one-piece puzzles that teach the controls of the device in hand, a line at a time.

import { readPuzzle } from '#engine';
import { h, icon } from '../../core/dom.js';
import { PICTURES } from '../../core/input/pictures.js';
import { connectedPads } from '../../lib/device/index.js';
import { lessonOf, PAD_NAMES } from '../../lib/keys/index.js';
import { FIRST_MINUTE } from '../../lib/lessons/index.js';
import { Plan } from '../../lib/puzzle/index.js';
import { keyCaps, TaskPanel } from '../../lib/puzzle-ui/index.js';
import { Button, Frame, ResultCard, useLife, useServices } from '../../lib/ui/index.js';

/** @import { Action, GameEvent, Key } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, Choice, GameHandle, Services } from '../../lib/contract/index.js' */

/** The wait from a step's end to the next step, or to another try. */
const PAUSE_MS = 1100;

/** @type {Record<string, [keys: RegExp, actions: Action[]]>} What a piece can need, the most pressing first. */
const MOVES = {
  hold: [/hold/, ['hold']],
  turn: [/rotate/, ['rotateCw']],
  slide: [/left|right/, ['left', 'right']],
  drop: [/hardDrop/, ['hardDrop']],
};

/** @type {(step: number, t: Translate) => Choice} */
export function firstStep(step, t) {
  const { options } = readPuzzle(FIRST_MINUTE[step]);
  // The ghost would be a second outline.
  const rules = { ...options.rules, ghost: false };
  return { options: { ...options, rules }, name: t('first.title'), brief: { back: 'course', step, unrecorded: true } };
}

/** @type {(move: string, keys: Key[], services: Services) => HTMLElement[]} How this player makes that move. */
function controlFor(move, keys, { t, settings, keyName, isTouch }) {
  const { touch, pad, keys: bound } = settings.values;
  const [, actions] = MOVES[move];
  if (isTouch() && touch === 'buttons') return actions.map((action) => h('kbd', {}, icon(PICTURES[action])));
  if (isTouch()) {
    const way = keys.find((key) => MOVES.slide[0].test(key))?.startsWith('left') ? '.leftward' : '';
    return [h('span', {}, t(`first.finger.${move}`)), h(`i.finger.${move}${way}`)];
  }
  const caps = keyCaps(actions.flatMap((action) => bound[action].slice(0, 1).map(keyName)));
  const buttons = connectedPads().length ? actions.flatMap((action) => PAD_NAMES[pad[action][0]] ?? []) : [];
  return [...caps, ...(buttons.length ? [h('span', {}, t('first.pad')), ...keyCaps(buttons)] : [])];
}

/** @type {(services: Services, handle: GameHandle, step: number) => AddOn} */
export function teachStep(services, handle, step) {
  const { t, go, slots, settings } = services;
  const plan = new Plan(readPuzzle(FIRST_MINUTE[step]).tiles);
  const panel = new TaskPanel(slots, handle.game());
  const skip = () => {
    settings.remember({ welcomed: true });
    go.home();
  };
  panel.node.classList.add('first');
  panel.node.append(h('button', { onclick: skip }, t('first.skip')));
  let [shown, retry] = ['', 0];

  /** @param {GameEvent[]} events */
  function follow(events) {
    plan.follow(events);
    const [game, title] = [handle.game(), `${t('first.title')} · ${step + 1}/${FIRST_MINUTE.length}`];
    const keys = plan.keys(game);
    const move = Object.keys(MOVES).find((name) => keys?.some((key) => MOVES[name][0].test(key)));
    const line = move === 'drop' ? `drop.${step}` : (move ?? (game.status === 'won' ? `done.${step}` : 'missed'));
    panel.say({ title, line: t(`first.${line}`) });
    panel.outline(plan.tiles);
    const control = move && keys ? controlFor(move, keys, services) : [];
    // If the same cue were built again, its finger would start its stroke afresh.
    const markup = control.map(({ className, textContent }) => className + textContent).join();
    if (markup !== shown) panel.cue(...control);
    shown = markup;
    clearTimeout(retry);
    if (!move && game.status === 'playing') retry = setTimeout(go.restart, PAUSE_MS);
  }
  follow([]);
  return { follow, close: () => clearTimeout(retry) };
}

/** @param {{ next: number }} props Goes on to that step by itself, or says that there are no more. */
export function AfterStep({ next }) {
  const { t, go, settings, isTouch } = useServices();
  const isDone = next === FIRST_MINUTE.length;
  useLife((signal) => {
    if (isDone) {
      const learned = new Set([...settings.values.learned, lessonOf('firstMinute', isTouch())]);
      return settings.remember({ welcomed: true, learned: [...learned] });
    }
    const timer = setTimeout(() => go.start(firstStep(next, t)), PAUSE_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }, []);
  if (!isDone) return <Frame back={go.home} inGame part={undefined} />;
  return (
    <ResultCard class="judged won" title={t('first.ready')}>
      <p>{t('first.rules')}</p>
      <Button primary onClick={() => go.play('marathon')}>
        {t('menu.play', { mode: t('mode.marathon') })}
      </Button>
      <div class="row">
        <Button onClick={go.back}>{t('course')}</Button>
        <Button onClick={go.home}>{t('menu')}</Button>
      </div>
    </ResultCard>
  );
}
