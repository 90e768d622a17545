// Rounds between two players on one screen, with a referee at hand.

import { actions } from '#catalog';
import { adapt, Referee } from '#engine';
import { BEAT_MS } from '../../app/modes.js';
import { fileRound } from '../../app/round/filing.js';
import { seatName } from '../../app/round/names.js';
import { standingsTable, winnerWords } from '../../app/round/standings.js';
import { newReferee } from '../../app/round/terms.js';
import { card } from '../../app/ui/cards.js';
import { button } from '../../app/ui/widgets.js';
import { h, listener } from '../../core/dom.js';
import { listenToPads } from '../../core/input/gamepad.js';
import { listenToKeys } from '../../core/input/keyboard.js';
import { Side } from './side.js';

/** @import { Terms } from '../../app/round/terms.js' */
/** @import { MakeScreen, Services } from '../../app/types.js' */
/** @import { Sink } from '../../core/types.js' */
/** @import { Player } from './players.js' */
/** @typedef {Pick<Services, 't' | 'go' | 'library' | 'settings' | 'sceneOf' | 'sound' | 'keyName' | 'warn' | 'redraw'>} Parts */

/** A result takes no key or button for this long, since both players are still pressing. */
const GUARD_MS = 900;

/**
 * @param {string} source
 * @returns {number} A lone pad is the right-hand player's. Of two, the first is the left-hand player's.
 */
function sideOfPad(source) {
  const pads = navigator.getGamepads().flatMap((pad) => (pad ? `pad${pad.index}` : []));
  return pads.length > 1 && pads[0] === source.split(':')[0] ? 0 : 1;
}

/**
 * @param {HTMLElement} node
 * @param {{ players: Player[], sides: Side[], pad: () => Record<string, number[]> }} duel
 * @param {{ isRunning: () => boolean, toggle: () => void, pause: () => void }} flow
 * @param {AbortSignal} signal
 */
function connect(node, { players, sides, pad }, { isRunning, toggle, pause }, signal) {
  const bindings = Object.fromEntries([
    ['pause', ['Escape']],
    ...players.flatMap(({ keys }, side) => actions.map((action) => [`${action} ${side}`, [keys[action]]])),
  ]);
  /** @param {string} command */
  const actionIn = (command) => actions.find((name) => name === command.split(' ')[0]);
  /** @param {string} command */
  const takes = (command) => command === 'pause' || (isRunning() && Boolean(actionIn(command)));
  /** @type {Sink} */
  const sink = {
    press(source, command, stamp) {
      const action = actionIn(command);
      if (!action) return toggle();
      const { session } = sides[Number(command.split(' ')[1] ?? sideOfPad(source))];
      // A key would cut the count short after a pause, for that side alone.
      if (session.status !== 'countdown' || !session.game.time)
        session.press(source, adapt(session.game, action), stamp);
    },
    release(source, stamp) {
      for (const { session } of sides) session.release(source, stamp);
    },
  };
  // Between rounds, a player's arrows and Space work no button.
  listenToKeys(
    node,
    {
      bindings: () => bindings,
      takes,
      sink,
      otherwise: ({ binding, command }) => Boolean(command) && binding !== 'Enter',
    },
    signal,
  );
  const poll = listenToPads(
    { wanted: () => true, bindings: pad, takes, sink, otherwise() {}, unplugged: pause },
    signal,
  );
  const findPads = () => {
    try {
      if (navigator.getGamepads().some(Boolean)) poll();
    } catch {
      // A frame may be forbidden gamepads.
    }
  };
  const on = listener(signal);
  on(window, 'gamepadconnected', findPads);
  on(window, 'blur', pause);
  on(document, 'visibilitychange', pause);
  on(
    node,
    'focusout',
    ({ relatedTarget }) => node.contains(/** @type {Node} */ (relatedTarget)) || queueMicrotask(pause),
  );
  findPads();
}

/**
 * @param {Parts} parts
 * @param {{ terms: Terms, players: Player[] }} chosen
 * @returns {MakeScreen}
 */
export function duelScreen(parts, { terms, players }) {
  const { t, go, library, settings, redraw } = parts;
  let wins = [0, 0];
  /** @type {Uint8Array | undefined} The round that the screen was last showing. It outlasts a visit to its replay. */
  let kept;
  const isSetOver = () => terms.firstTo > 1 && wins.includes(terms.firstTo);

  return (signal) => {
    const entrants = players.map(({ name, handicap }) => ({ name, handicap, team: 0 }));
    const referee = (kept && Referee.open(kept)) || newReferee(terms, entrants);
    const names = players.map(({ name }, seat) => seatName(name, seat, t));
    const over = h('div');
    /** Ends after the round has been put away. */
    const life = new AbortController();
    const node = h('div.page.duel', { part: 'screen', tabindex: -1, 'data-focus': true });
    let [isRunning, isKept, endedAt] = [false, true, -Infinity];
    const isGuarded = () => performance.now() - endedAt < GUARD_MS;

    /** @param {HTMLElement} [shown] Without one, play goes on. */
    const cover = (shown) => {
      const hasFocus = node.matches(':focus-within');
      if (hasFocus) node.focus({ preventScroll: true });
      over.replaceChildren(shown ?? '');
      isRunning = !shown;
      for (const side of sides) side.node.inert = !isRunning;
    };
    /** @param {number} beats */
    const run = (beats) => {
      cover();
      for (const side of sides) side.run(beats * BEAT_MS);
    };
    const again = () => {
      if (isGuarded()) return;
      if (isSetOver()) wins = [0, 0];
      [kept, isKept] = [undefined, false];
      redraw();
    };
    const showResult = () => {
      const { seats } = referee.standings();
      const watch = go.has('watch') && button(t('watch'), () => go.run('watch', { replay: referee.replay(0) }));
      const onward = button(t(terms.firstTo > 1 && !isSetOver() ? 'duo.next' : 'again'), again, '.primary');
      const ways = h('div.row', {}, watch, button(t('back'), go.back));
      const title = winnerWords(seats, names, t, isSetOver());
      cover(
        card(
          '',
          title,
          h('p.headline', {}, wins.join(' – ')),
          standingsTable(seats, names, terms.mode, t),
          onward,
          ways,
        ),
      );
    };
    const ended = () => {
      if (!referee.isOver || endedAt > 0) return;
      endedAt = performance.now();
      for (const side of sides) side.pause();
      wins = referee.standings().seats.map(({ place }, seat, all) => wins[seat] + Number(place < all[1 - seat].place));
      fileRound(library, referee, 0, `duo-${Date.now().toString(36)}`);
      showResult();
    };
    const pause = () => {
      if (!isRunning || signal.aborted) return;
      for (const side of sides) side.pause();
      if (referee.isOver) return ended();
      const callTime = () => {
        for (const seat of [0, 1]) referee.forfeit(seat, 'timeUp');
        ended();
      };
      const isDecided = sides.some(({ session }) => session.game.status === 'won');
      const ways = h('div.row', {}, isDecided && button(t('finish'), callTime), button(t('leave'), go.back));
      cover(
        card(
          '',
          t('paused'),
          button(t('resume'), () => run(2), '.primary'),
          ways,
        ),
      );
    };
    const toggle = () => (isRunning ? pause() : referee.isOver || run(2));

    const sides = players.map(
      (player, seat) =>
        new Side(parts, { referee, seat, player, title: names[seat], wins: wins[seat] }, { pause, ended }, life.signal),
    );
    node.append(...sides.map((side) => side.node), over);
    connect(
      node,
      { players, sides, pad: () => settings.values.pad },
      { isRunning: () => isRunning, toggle, pause },
      signal,
    );
    signal.addEventListener('abort', () => {
      for (const side of sides) side.pause();
      if (isKept) kept = referee.replay(0);
      life.abort();
      referee.free();
    });
    const shown = () => {
      if (referee.isOver) return showResult();
      run(3);
      if (kept) pause();
    };
    return { node, shown, back: go.back, inGame: true, padButton: () => isRunning || isGuarded() };
  };
}
