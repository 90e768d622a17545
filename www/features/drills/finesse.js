// A round of finesse: each piece has to reach its outline by the fewest keys, and comes again until it does.

import { Game, liveFigures, placeAfter } from '#engine';
import { isSamePlace } from '../../lib/board/index.js';
import { byGesture, spell } from '../../lib/keys/index.js';
import { keyCaps, TaskPanel } from '../../lib/puzzle-ui/index.js';
import { CUES, playNotes } from '../../lib/sound/index.js';
import { allTargets, emptyField, pickTarget } from './targets.js';

/** @import { AddOn, GameHandle, Services } from '../../lib/contract/index.js' */
/** @import { Target } from './targets.js' */

export const ROUND_PIECES = 20;

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function finesseRound(services, handle) {
  const { t, go, settings, sound, say, tables } = services;
  const [targets, panel] = [allTargets(), new TaskPanel(services.slots, handle.game())];
  const first = targets.filter(({ piece }) => piece === handle.game().piece);
  let target = pickTarget(first, tables.table('finesse'));
  let done = 0;
  /** The string that says what went wrong with this piece, once something has. */
  let slip = '';
  /** @type {Target[]} */
  const missed = [];
  panel.node.classList.add('finesse');

  function show() {
    panel.say({
      title: `${t('finesse')} · ${Math.min(done + 1, ROUND_PIECES)}/${ROUND_PIECES}`,
      line: t(slip || (byGesture(services) ? 'finesse.place' : 'finesse.task')),
    });
    panel.outline([target]);
    panel.cue(...(slip ? keyCaps(spell(target.keys, services).caps) : []));
  }

  /** @type {(target: Target, wasMissed: boolean) => void} */
  function noteTry({ id }, wasMissed) {
    const at = Date.now();
    tables.change(['finesse'], (table) => table.set(id, { ...placeAfter(table.get(id), wasMissed), at }));
  }

  /** @param {string} why */
  function miss(why) {
    if (!slip) {
      missed.push(target);
      noteTry(target, true);
    }
    slip = why;
    say(spell(target.keys, services).words.join(', '));
  }

  function advance() {
    if (!slip && tables.get('finesse', target.id)?.misses) noteTry(target, false);
    const others = targets.filter((other) => other !== target);
    [slip, target] = ['', pickTarget(others, tables.table('finesse'))];
    if (++done === ROUND_PIECES) go.to('finesseEnded', missed);
  }

  show();
  return {
    follow(events) {
      const [game, lock] = [handle.game(), events.find((event) => event.type === 'lock')];
      if (lock) {
        const isWasteful = liveFigures(game).faults > 0 && !byGesture(services);
        const why = isSamePlace(target.cells, lock.cells) ? isWasteful && 'finesse.wasted' : 'finesse.elsewhere';
        if (why) playNotes(sound, CUES.fault);
        if (why) miss(why);
        else advance();
        handle.replace(new Game({ ...game.options, ...emptyField(target.piece), handling: settings.handling }));
      }
      show();
    },
    command(name) {
      if (name !== 'hint') return;
      miss('finesse.shown');
      show();
    },
  };
}
