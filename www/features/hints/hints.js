// Shows where the bot would put the piece, and the keys that take it there.

import { markHint } from '#engine';
import { Bot } from '../../app/bot/client.js';
import { h } from '../../core/dom.js';

/** @import { Advice } from '../../app/bot/client.js' */
/** @import { AddOn, Given, Ride } from '../../app/types.js' */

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

/** @type {Record<string, string>} The steps that hold a key down, and that key. */
const HELD = { leftWall: 'left', rightWall: 'right', softDrop: 'softDrop' };

/**
 * @param {Given<typeof needs>} given
 * @param {Advice} advice
 */
function show({ t, settings, keyName, isTouch, advise, say }, { cells, keys }) {
  // No gesture makes a half turn; in the open, two quarter turns do the same.
  const byGesture = isTouch() && settings.values.touch === 'gestures' && !keys.includes('softDrop');
  const steps = keys.flatMap((step) => (byGesture && step === 'rotate180' ? ['rotateCw', 'rotateCw'] : step));
  /** @param {(action: string) => string} name */
  const spelt = (name) =>
    steps.map((step) =>
      HELD[step] ? t('hint.held', { key: name(HELD[step]) }) : name(step === 'down' ? 'softDrop' : step),
    );
  /** @param {string} action */
  const word = (action) => t(`command.${action}`);
  /** @param {string} action */
  const cap = (action) => {
    const [key] = settings.values.keys[action];
    return key && !isTouch() ? keyName(key) : word(action);
  };
  advise(
    cells,
    spelt(cap).map((label) => h('kbd', {}, label)),
  );
  say(`${t('command.hint')}: ${spelt(word).join(', ')}`);
}

/**
 * @param {Given<typeof needs>} given
 * @param {Ride} ride
 * @returns {AddOn}
 */
export function addOn(given, ride) {
  /** @type {Bot | undefined} */
  let bot;
  /** @type {{ holds: boolean } | undefined} Stands for the hint that is wanted, so that a late one isn't shown for the wrong piece. */
  let wanted;

  async function hint() {
    const request = { holds: false };
    wanted = request;
    bot ??= new Bot();
    const bytes = ride.game().replay();
    const advice = await given.wait(bot.ask('hint', () => ({ bytes })));
    request.holds = Boolean(advice?.hold);
    if (advice && wanted === request) show(given, advice);
  }

  /** @type {NonNullable<AddOn['command']>} */
  function command(name, stamp) {
    if (name !== 'hint') return;
    if (ride.setup.beyondBot) return given.notify(given.t('botRules'));
    ride.input(stamp, (time) => markHint(ride.game(), time));
    hint().catch((error) => {
      // The next hint starts afresh, in case the bot only failed to load.
      bot?.close();
      bot = undefined;
      given.warn(error, () => command(name, performance.now()));
    });
  }

  return {
    command,
    follow(events) {
      // A hint that begins with a hold still stands after it.
      const outdating = ['lock', 'undo', 'redo', !wanted?.holds && 'hold'];
      if (!wanted || !events.some(({ type }) => outdating.includes(type))) return;
      wanted = undefined;
      given.advise([], []);
    },
    close: () => bot?.close(),
  };
}
