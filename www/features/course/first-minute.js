// Four one-piece puzzles that teach the controls of the device in hand, a line at a time.

import { Briefing, keyCaps } from '../../app/puzzle/briefing.js';
import { Plan, readPuzzle } from '../../app/puzzle/plan.js';
import { card, resultScreen } from '../../app/ui/cards.js';
import { PAD_NAMES } from '../../app/ui/keys.js';
import { button } from '../../app/ui/widgets.js';
import { h, icon } from '../../core/dom.js';
import { PICTURES } from '../../core/input/pictures.js';
import { FIRST_MINUTE } from './lessons.js';

/** @import { AddOn, Choice, Ending, Ride, Screen } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Key } from '../../types/coach.js' */
/** @import { Brief, Parts } from './course.js' */

/** From a step's end to the next step, or to another try. */
const BEAT_MS = 1100;

/** @type {Record<string, [keys: RegExp, actions: string[]]>} What a piece can need, the most pressing first. */
const MOVES = {
  hold: [/hold/, ['hold']],
  turn: [/rotate/, ['rotateCw']],
  slide: [/left|right/, ['left', 'right']],
  drop: [/hardDrop/, ['hardDrop']],
};

/** @type {(step: number, t: Text) => Choice} */
export function firstStep(step, t) {
  /** @type {Brief} */
  const brief = { back: 'course', lesson: '', step, unfiled: true };
  const { options } = readPuzzle(FIRST_MINUTE[step]);
  // The ghost would be a second outline.
  return { options: { ...options, rules: { ...options.rules, ghost: false } }, name: t('first.title'), brief };
}

function hasPad() {
  try {
    return navigator.getGamepads().some(Boolean);
  } catch {
    // A frame may be forbidden gamepads.
    return false;
  }
}

/** @type {(move: string, keys: Key[], given: Parts) => HTMLElement[]} How this player makes that move. */
function controlFor(move, keys, { t, settings, keyName, isTouch }) {
  const { touch, pad, keys: bound } = settings.values;
  const [, actions] = MOVES[move];
  if (isTouch() && touch === 'buttons') return actions.map((action) => h('kbd', {}, icon(PICTURES[action])));
  if (isTouch()) {
    const way = keys.find((key) => MOVES.slide[0].test(key))?.startsWith('left') ? '.leftward' : '';
    return [h('span', {}, t(`first.finger.${move}`)), h(`i.finger.${move}${way}`)];
  }
  const caps = keyCaps(actions.flatMap((action) => bound[action].slice(0, 1).map(keyName)));
  const buttons = hasPad() ? actions.flatMap((action) => PAD_NAMES[pad[action][0]] ?? []) : [];
  return [...caps, ...(buttons.length ? [h('span', {}, t('first.pad')), ...keyCaps(buttons)] : [])];
}

/** @type {(given: Parts, ride: Ride, step: number) => AddOn} */
export function teacher(given, ride, step) {
  const { t, go, slots, settings } = given;
  const plan = new Plan(readPuzzle(FIRST_MINUTE[step]).tiles);
  const briefing = new Briefing(slots, ride.game());
  const skip = button(t('first.skip'), () => {
    settings.remember({ welcomed: true });
    go.home();
  });
  briefing.node.classList.add('first');
  briefing.node.append(skip);
  let [shown, retry] = ['', 0];

  /** @type {NonNullable<AddOn['follow']>} */
  function follow(events) {
    plan.follow(events);
    const [game, title] = [ride.game(), `${t('first.title')} · ${step + 1}/${FIRST_MINUTE.length}`];
    const keys = plan.keys(game);
    const move = Object.keys(MOVES).find((name) => keys?.some((key) => MOVES[name][0].test(key)));
    const line = move === 'drop' ? `drop.${step}` : (move ?? (game.status === 'won' ? `done.${step}` : 'missed'));
    briefing.say({ title, line: t(`first.${line}`) });
    briefing.outline(plan.tiles);
    const control = move && keys ? controlFor(move, keys, given) : [];
    // Built again, the finger would start its stroke afresh.
    const markup = control.map(({ className, textContent }) => className + textContent).join();
    if (markup !== shown) briefing.cue(...control);
    shown = markup;
    clearTimeout(retry);
    if (!move && game.status === 'playing') retry = setTimeout(go.restart, BEAT_MS);
  }
  follow([]);
  return { follow, close: () => clearTimeout(retry) };
}

/** @type {(given: Parts, ending: Ending, step: number, signal: AbortSignal) => Screen} */
export function stepEnded({ t, go, settings }, { record }, step, signal) {
  const next = record.status === 'won' ? step + 1 : step;
  if (next < FIRST_MINUTE.length) {
    const timer = setTimeout(() => go.start(firstStep(next, t)), BEAT_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    return { node: h('div'), back: go.home, inGame: true };
  }
  settings.remember({ welcomed: true });
  const play = button(t('menu.play', { mode: t('mode.marathon') }), () => go.play('marathon'), '.primary');
  const others = h('div.row', {}, button(t('course'), go.back), button(t('menu'), go.home));
  return resultScreen(card('.judged.won', t('first.ready'), h('p', {}, t('first.rules')), play, others), go);
}
