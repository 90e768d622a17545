// How a puzzle went, and what that has done to the player's progress.

import { useMemo } from 'preact/hooks';
import { VerdictCard } from '../../lib/puzzle-ui/index.js';
import { Button, useServices } from '../../lib/ui/index.js';
import { daysUntil } from './calendar.js';
import { dailyWords, daySharing, ratingAfter, squaresOf } from './progress.js';
import { useStreak } from './use-streak.js';

/** @import { VNode } from 'preact' */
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

/** @param {{ ending: Ending, day: string, afterLoss: VNode }} props */
function DailyVerdict({ ending, day, afterLoss }) {
  const services = useServices();
  const { t, tables } = services;
  const streak = useStreak(day);
  return (
    <VerdictCard ending={ending} afterLoss={afterLoss} onward={daySharing(services, day, streak)}>
      {ending.record.status === 'won' && streak
        ? [
            <p class="squares">{squaresOf(tables, day, streak)}</p>,
            <p class="about">{dailyWords(tables, day, streak, t)}</p>,
          ]
        : null}
    </VerdictCard>
  );
}

/** @param {{ ending: Ending }} props */
export function PuzzleVerdict({ ending }) {
  const { t, go, tables } = useServices();
  const { options, name, setup } = ending;
  const { brief } = setup;
  const choice = { options: { ...options, goal: setup.options.goal }, name, brief };
  const solution = <Button onClick={() => go.to('solution', choice)}>{t('puzzle.solution')}</Button>;
  if (brief?.back !== 'puzzles') return <VerdictCard ending={ending} afterLoss={solution} />;

  const { kind, id, theme, needsBuilding } = brief;
  if (kind === 'today') return <DailyVerdict ending={ending} day={id} afterLoss={solution} />;
  const next = () => go.to('puzzle', { kind, theme, needsBuilding });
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
