// Shows where the coach would put the piece, why, and by what keys; and, if asked, whether an all clear is on.

import { markHint } from '#engine';
import { Bot } from '../../app/bot/client.js';
import { boardPicture } from '../../app/ui/board.js';
import { spell } from '../../app/ui/keys.js';
import { h } from '../../core/dom.js';

/** @import { Answers } from '../../app/bot/client.js' */
/** @import { AddOn, Given, Ride } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Hint } from '../../types/coach.js' */

export { default as css } from './hints.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'settings',
  'keyName',
  'isTouch',
  'advise',
  'say',
  'notify',
  'warn',
  'wait',
]);

/** @type {(hint: Hint, t: Text) => string} */
const why = ({ reason, count }, t) =>
  t(`hint.${reason}${count === 1 && ['allClear', 'clears', 'shortGap'].includes(reason) ? '.1' : ''}`, {
    n: count,
    clear: t(`hint.rows.${count}`),
  });

/** @type {(found: Answers['allClear'], t: Text) => HTMLElement} */
const allClearNote = (found, t) =>
  found
    ? h('span.why.on', {}, t('hint.allClearIn', { n: found.pieces }), boardPicture(found.picture))
    : h('span.why.off', {}, t('hint.noAllClear'));

/**
 * @param {Given<typeof needs>} given
 * @param {Ride} ride
 * @returns {AddOn}
 */
export function addOn(given, ride) {
  const { t, settings, advise, say } = given;
  /** @type {Bot | undefined} */
  let bot;
  /** @type {{ hint?: Hint | null } | undefined} Stands for the hint that is wanted, so that a late one isn't shown for the wrong piece. */
  let wanted;
  /** @type {{ found?: Answers['allClear'] } | undefined} The same, for the all clear. */
  let sought;

  function show() {
    const hint = wanted?.hint;
    const found = sought?.found;
    if (!hint) return advise([], found === undefined ? [] : [allClearNote(found, t)]);
    const caps = spell(hint.keys, given).caps.map((cap) => h('kbd', {}, cap));
    const isShown = found && hint.reason === 'allClear';
    advise(hint.cells, [
      isShown ? allClearNote(found, t) : h('span.why', {}, why(hint, t)),
      h('span.caps', {}, ...caps),
    ]);
  }

  /**
   * @template {'hint' | 'allClear'} Kind
   * @param {Kind} kind
   * @param {() => boolean} isWanted A quick player's questions would otherwise pile up.
   */
  function ask(kind, isWanted) {
    const { style, allClears } = settings.values;
    const bytes = ride.game().replay();
    bot ??= new Bot();
    return bot.ask(kind, () => (isWanted() ? { bytes, style, allClear: allClears } : undefined));
  }

  /** @param {() => Promise<void>} errand */
  const attempt = (errand) =>
    errand().catch((error) => {
      // The next question starts afresh, in case the bot only failed to load.
      bot?.close();
      bot = undefined;
      given.warn(error, () => attempt(errand));
    });

  async function hint() {
    /** @type {NonNullable<typeof wanted>} */
    const request = {};
    wanted = request;
    request.hint = await given.wait(ask('hint', () => wanted === request));
    if (!request.hint || wanted !== request) return;
    show();
    say(`${t('command.hint')}: ${why(request.hint, t)}. ${spell(request.hint.keys, given).words.join(', ')}`);
  }

  async function seek() {
    /** @type {NonNullable<typeof sought>} */
    const request = {};
    sought = request;
    const found = await ask('allClear', () => sought === request);
    if (sought !== request) return;
    request.found = found;
    show();
    if (found) say(t('hint.allClearIn', { n: found.pieces }));
  }

  function frame() {
    if (settings.values.allClears && !sought && !ride.setup.beyondBot) attempt(seek);
    return Infinity;
  }

  /** A hint waits for the frame, which may tell of a lock that came just before it. */
  let isAsked = false;
  // With no key pressed, the next frame is most of a second away.
  frame();
  return {
    command(name, stamp) {
      if (name !== 'hint') return;
      if (ride.setup.beyondBot) return given.notify(t('botRules'));
      ride.input(stamp, (time) => markHint(ride.game(), time));
      isAsked = true;
    },
    follow(events) {
      const happened = (/** @type {string[]} */ ...types) => events.some(({ type }) => types.includes(type));
      const isNew = happened('lock', 'undo', 'redo');
      // A hint that begins with a hold still stands after it.
      const hintEnds = wanted && (isNew || (happened('hold') && !wanted.hint?.hold));
      const searchEnds = sought && (isNew || happened('hold') || !settings.values.allClears);
      if (hintEnds) wanted = undefined;
      if (searchEnds) sought = undefined;
      if (hintEnds || searchEnds) show();
      if (isAsked) attempt(hint);
      isAsked = false;
    },
    frame,
    close: () => bot?.close(),
  };
}
