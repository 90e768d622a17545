// A try at an opener whose last piece makes no feat. No goal of the engine's says "this shape", so the try is won when
// every piece is on its outline.

import { isSamePlace } from '../../lib/board/index.js';
import { Plan } from '../../lib/puzzle/index.js';

/** @import { AddOn, GameHandle } from '../../lib/contract/index.js' */
/** @import { Guide } from '../../lib/puzzle-ui/index.js' */

/** @type {(guide: Guide, handle: GameHandle, built: () => void) => AddOn} */
export function untilBuilt(guide, handle, built) {
  const { exercise } = guide;
  const plan = new Plan(exercise.tiles ?? []);
  let isOnShape = !handle.game().pieces;
  return {
    follow(events) {
      if (isOnShape && !plan.tiles.length) return;
      for (const event of events) {
        if (event.type === 'lock' && plan.tiles.length)
          isOnShape &&= plan.tiles.some(({ cells }) => isSamePlace(cells, event.cells));
        plan.follow([event]);
      }
      if (!isOnShape || plan.tiles.length) return guide.follow(events);
      // The guide would take a piece that has no outline for one that is off the shape.
      guide.follow([]);
      exercise.stepped?.('solved');
      built();
    },
    command(name, stamp) {
      if (name !== 'hint' || !isOnShape) return;
      if (plan.isInOrder) return guide.command(name, stamp);
      // The keys are known only for the order that was dealt, so the outlines are shown in full instead.
      exercise.stepped?.('helped');
      exercise.outlined = 1;
      guide.follow([]);
    },
    close: (reason) => guide.close(reason),
  };
}
