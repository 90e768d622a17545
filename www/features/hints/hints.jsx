// Shows where the coach would put the piece, why, and by what keys; and, if asked, whether an all clear is on.

import { markHint } from '#engine';
import { h } from '../../core/dom.js';
import { Bot } from '../../lib/bot/index.js';
import { spell } from '../../lib/keys/index.js';
import { BoardPicture, toNode } from '../../lib/ui/index.js';
import css from './hints.css';

/** @import { Hint, Question } from '#bot' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Answers } from '../../lib/bot/index.js' */
/** @import { AddOn, GameHandle, Services } from '../../lib/contract/index.js' */

/** @type {(hint: Hint, t: Translate) => string} */
const why = ({ reason, count }, t) => t(`hint.${reason}`, { n: count, clear: t(`hint.rows.${count}`) });

/** @type {(found: Answers['allClear'], t: Translate) => HTMLElement} */
const allClearNote = (found, t) =>
  found
    ? h('span.why.on', {}, t('hint.allClearIn', { n: found.pieces }), toNode(<BoardPicture board={found.picture} />))
    : h('span.why.off', {}, t('hint.noAllClear'));

/**
 * @param {Services} services
 * @param {GameHandle} handle
 * @returns {AddOn}
 */
export function addOn(services, handle) {
  const { t, settings, advise, say } = services;
  services.adopt(css, handle.signal);
  /** @type {Bot | undefined} */
  let bot;
  /**
   * This stands for the hint that is wanted, so that a late one isn't shown for the wrong piece.
   * @type {{ hint?: Hint | null } | undefined}
   */
  let wanted;
  /** @type {{ found?: Answers['allClear'] } | undefined} The same, for the all clear. */
  let sought;

  function show() {
    const hint = wanted?.hint;
    const found = sought?.found;
    if (!hint) return advise([], found === undefined ? [] : [allClearNote(found, t)]);
    const caps = spell(hint.keys, services).caps.map((cap) => h('kbd', {}, cap));
    const isShown = found && hint.reason === 'allClear';
    advise(hint.cells, [
      isShown ? allClearNote(found, t) : h('span.why', {}, why(hint, t)),
      h('span.caps', {}, ...caps),
    ]);
  }

  /**
   * @template {Question} Asked
   * @param {Asked} question
   * @param {() => boolean} isWanted A quick player's questions would otherwise pile up.
   */
  function ask(question, isWanted) {
    bot ??= new Bot();
    return bot.ask(question, { replay: handle.game().replay(), isWanted });
  }

  /** @param {() => Promise<void>} work */
  const attempt = (work) =>
    work().catch((error) => {
      // The next question starts afresh, in case the bot only failed to load.
      bot?.close();
      bot = undefined;
      services.warn(error, () => attempt(work));
    });

  async function hint() {
    /** @type {NonNullable<typeof wanted>} */
    const request = {};
    wanted = request;
    const { style, allClears } = settings.values;
    request.hint = await services.wait(ask({ kind: 'hint', style, allClear: allClears }, () => wanted === request));
    if (!request.hint || wanted !== request) return;
    show();
    say(`${t('command.hint')}: ${why(request.hint, t)}. ${spell(request.hint.keys, services).words.join(', ')}`);
  }

  async function seek() {
    /** @type {NonNullable<typeof sought>} */
    const request = {};
    sought = request;
    const found = await ask({ kind: 'allClear' }, () => sought === request);
    if (sought !== request) return;
    request.found = found;
    show();
    if (found) say(t('hint.allClearIn', { n: found.pieces }));
  }

  function frame() {
    if (settings.values.allClears && !sought && !handle.setup.beyondBot) attempt(seek);
    return Infinity;
  }

  /** A hint waits for the frame, which may tell of a lock that came just before it. */
  let isAsked = false;
  // With no key pressed, the next frame is most of a second away.
  frame();
  return {
    command(name, stamp) {
      if (name !== 'hint') return;
      if (handle.setup.beyondBot) return services.notify(t('botRules'));
      handle.input(stamp, (time) => markHint(handle.game(), time));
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
