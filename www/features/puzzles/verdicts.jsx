// How a puzzle went, and what that has done to the player's progress.

import { useMemo } from 'preact/hooks';
import { VerdictCard } from '../../lib/puzzle-ui/index.js';
import { Button, useServices } from '../../lib/ui/index.js';
import { daysUntil } from './calendar.js';
import { dailyWords, ratingAfter, shareDay, squaresOf } from './progress.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { PuzzleBrief } from '../actions.js' */

/** @param {{ brief: PuzzleBrief }} props */
function RatingChange({ brief }) {
  const { t, tables } = useServices();
  const { rating, change } = useMemo(() => ratingAfter(tables, brief), []);
  return (
    <p class="rating">
      <span class="about">{t('rated.rating')}</span>
      {` ${rating} `}
      {change !== 0 && <span class={change > 0 ? 'up' : 'down'}>{`${change > 0 ? '+' : '−'}${Math.abs(change)}`}</span>}
    </p>
  );
}

/** @type {(due: number | null | undefined, t: Translate) => string} When a mistake comes back. */
function returnWords(due, t) {
  if (!due) return t('mistake.learnt');
  const days = daysUntil(due);
  return t(['mistake.today', 'mistake.tomorrow'][days] ?? 'mistake.back', { n: days });
}

/** @param {{ ending: Ending }} props */
export function PuzzleVerdict({ ending }) {
  const services = useServices();
  const { t, go, tables } = services;
  const { options, name, setup, record } = ending;
  const { brief } = setup;
  const choice = { options: { ...options, goal: setup.options.goal }, name, brief };
  const solution = <Button onClick={() => go.to('solution', choice)}>{t('puzzle.solution')}</Button>;
  if (brief?.back !== 'puzzles') return <VerdictCard ending={ending} afterLoss={solution} />;

  const { kind, id, theme } = brief;
  if (kind === 'today') {
    return (
      <VerdictCard
        ending={ending}
        afterLoss={solution}
        onward={{ label: t('daily.copy'), act: () => shareDay(services, id) }}
      >
        {record.status === 'won' && [
          <p class="squares">{squaresOf(tables, id)}</p>,
          <p class="about">{dailyWords(tables, id, t)}</p>,
        ]}
      </VerdictCard>
    );
  }
  const next = () => go.to('puzzle', { kind, theme });
  return (
    <VerdictCard
      ending={ending}
      afterLoss={[solution, <Button onClick={next}>{t('puzzle.skip')}</Button>]}
      onward={{ label: t('rated.next'), act: next }}
    >
      {kind === 'mistake' ? <p>{returnWords(tables.get('mistakes', id)?.due, t)}</p> : <RatingChange brief={brief} />}
    </VerdictCard>
  );
}
