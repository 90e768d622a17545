// A round of finesse: each piece has to reach its outline by the fewest keys, and comes again until it does.

import { counts, Game } from '#engine';
import { Briefing, keyCaps } from '../../app/puzzle/briefing.js';
import { isSamePlace } from '../../app/puzzle/plan.js';
import { CUES } from '../../app/sound/cues.js';
import { playNotes } from '../../app/sound/notes.js';
import { placementPicture } from '../../app/ui/board.js';
import { byGesture } from '../../app/ui/gesturing.js';
import { spell } from '../../app/ui/keys.js';
import { leadsTo } from '../../app/ui/leading.js';
import { page, section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { allTargets, emptyField, missesOf, pickTarget } from './targets.js';

/** @import { AddOn, Ride, Screen } from '../../app/types.js' */
/** @import { Parts } from './drills.js' */
/** @import { Target } from './targets.js' */
/** @typedef {{ missed: Target[] }} Round */

export const ROUND = 20;
const FAULTS = 2;

/** @type {(given: Parts, ride: Ride) => AddOn} */
export function finesseRound(given, ride) {
  const { t, go, settings, sound, say, tables } = given;
  const [targets, briefing] = [allTargets(), new Briefing(given.slots, ride.game())];
  const first = targets.filter(({ piece }) => piece === ride.game().options.queue?.[0]);
  let target = pickTarget(first, tables.table('finesse'));
  let done = 0;
  /** The string that says what went wrong with this piece, once something has. */
  let slip = '';
  /** @type {Target[]} */
  const missed = [];
  briefing.node.classList.add('finesse');

  function show() {
    briefing.say({
      title: `${t('finesse')} · ${Math.min(done + 1, ROUND)}/${ROUND}`,
      line: t(slip || (byGesture(given) ? 'finesse.place' : 'finesse.task')),
    });
    briefing.outline([target]);
    briefing.cue(...(slip ? keyCaps(spell(target.keys, given).caps) : []));
  }

  /** @type {(target: Target, misses: number) => void} Adds to a place's misses. */
  function count({ id }, misses) {
    const at = Date.now();
    tables.change(['finesse'], (table) => table.set(id, { misses: missesOf(table.get(id)) + misses, at }));
  }

  /** @param {string} why */
  function miss(why) {
    if (!slip) {
      missed.push(target);
      count(target, 1);
    }
    slip = why;
    say(spell(target.keys, given).words.join(', '));
  }

  function advance() {
    if (!slip && missesOf(tables.get('finesse', target.id))) count(target, -1);
    const others = targets.filter((other) => other !== target);
    [slip, target] = ['', pickTarget(others, tables.table('finesse'))];
    if (++done === ROUND) go.replace('drillEnded', { missed }).catch(given.warn);
  }

  show();
  return {
    follow(events) {
      const [game, lock] = [ride.game(), events.find((event) => event.type === 'lock')];
      if (lock) {
        const isWasteful = counts(game)[FAULTS] > 0 && !byGesture(given);
        const why = isSamePlace(target.cells, lock.cells) ? isWasteful && 'finesse.wasted' : 'finesse.elsewhere';
        if (why) playNotes(sound, CUES.fault);
        if (why) miss(why);
        else advance();
        ride.replace(new Game({ ...game.options, ...emptyField(target.piece), handling: settings.handling }));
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

/** @type {(given: Parts, round: Round, again: () => unknown) => Screen} */
export function roundScreen(given, { missed }, again) {
  const { t } = given;
  const rows = missed.map((target) =>
    h(
      'li',
      {},
      h(
        'span.thumbnail',
        {},
        placementPicture({ piece: target.piece, cells: /** @type {[number, number][]} */ (target.cells) }),
      ),
      h('span.row', {}, h('span.unseen', {}, target.piece), ...keyCaps(spell(target.keys, given).caps)),
    ),
  );
  const score = h(
    'div.section.rounded',
    {},
    h('p.headline', {}, `${ROUND - missed.length}/${ROUND}`),
    h('p', {}, t(missed.length ? 'finesse.score' : 'finesse.perfect')),
    button(t('finesse.again'), again, '.primary'),
  );
  const list = rows.length > 0 && section(t('finesse.missed'), h('ul.missed', {}, ...rows));
  return { ...page(t, t('finesse'), leadsTo(given, 'drills'), score, list), inGame: true };
}
