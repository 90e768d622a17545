// A game's time or score at each quarter, beside that of the best before it.

import { quarterSplits } from '#engine';
import { clock } from '../../core/clock.js';
import { gapLabel } from '../../lib/games/index.js';
import { splitsOfBest } from '../../lib/storage/index.js';
import { FigureTable, useLoaded, useServices } from '../../lib/ui/index.js';

/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { GameRecord } from '../../lib/storage/index.js' */

/** @param {{ ending: Ending, best?: GameRecord }} props */
export function SplitsTable({ ending: { setup, game }, best }) {
  const { t, library } = useServices();
  const bestSplits = useLoaded((signal) => splitsOfBest(library, setup, best, signal), [best?.id]);
  const splits = quarterSplits(game, bestSplits ?? new Float64Array());
  if (!splits.length) return null;
  const hasGaps = splits[0].gap !== undefined;
  const rows = splits.map((split) => {
    const { figure, mark, value, isBehind } = split;
    const gap = <span class={isBehind ? 'behind' : 'ahead'}>{gapLabel(split, t)}</span>;
    const cells =
      figure === 'time' ? [t('option.lines', { n: mark }), clock(value)] : [clock(mark, 0), t.number(value)];
    return hasGaps ? [...cells, gap] : cells;
  });
  const columns = [t(`figure.${splits[0].figure}`), ...(hasGaps ? [t('result.againstBest')] : [])];
  return (
    <section class="splits" aria-label={t('result.splits')}>
      <FigureTable columns={columns} rows={rows} />
    </section>
  );
}
