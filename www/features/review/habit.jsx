// The one habit that a player should work on, with a way to drill it.

import { Button, Section, useServices } from '../../lib/ui/index.js';
import { costliest, RECENT_GAMES, recentReviews } from './findings.js';
import { useCoach } from './use-coach.js';

/** @import { Review } from '#bot' */
/** @import { GoalKind } from '#engine' */
/** @import { PhaseChanges } from '../../lib/contract/index.js' */
/** @import { Habit } from './findings.js' */

/** @typedef {{ needs?: 'puzzle' | 'drill', label: string, start: (go: PhaseChanges) => void }} Drill */

/** @type {(theme: GoalKind, wish?: { needsBuilding: boolean }) => Drill} */
const puzzles = (theme, wish) => ({
  needs: 'puzzle',
  label: theme,
  start: (go) => go.run('puzzle', { kind: 'rated', theme, ...wish }),
});
/** @type {Drill} */
const DIG = { label: 'dig', start: (go) => go.start({ options: { mode: 'dig', lines: 'endless' } }) };
/** @type {Drill} Without a hold, each piece needs a clean place as it comes. */
const STACKING = {
  label: 'stacking',
  start: (go) => go.start({ options: { mode: 'sprint', lines: 20, rules: { gravity: 'none', hold: false } } }),
};
/** @type {Drill} */
const PRESSURE = {
  label: 'pressure',
  start: (go) => go.start({ options: { mode: 'marathon', lines: 'endless', rules: { garbageEvery: 4000 } } }),
};

/** @type {Record<Habit, Drill>} */
const DRILLS = {
  hole: STACKING,
  noPlace: STACKING,
  tower: STACKING,
  well: puzzles('quad', { needsBuilding: true }),
  quadReady: puzzles('quad'),
  spinSpoilt: puzzles('spin'),
  spinReady: puzzles('spin'),
  slotReady: puzzles('spin', { needsBuilding: true }),
  wastedT: puzzles('spin', { needsBuilding: true }),
  wastedI: puzzles('quad', { needsBuilding: true }),
  allClearReady: puzzles('allClear'),
  attack: puzzles('attack'),
  backToBack: puzzles('attack'),
  finish: puzzles('lines'),
  cancel: PRESSURE,
  dig: DIG,
  garbage: DIG,
  topOut: PRESSURE,
  finesse: { needs: 'drill', label: 'finesse', start: (go) => go.run('drill', 'finesse') },
  hesitation: { label: 'sprint', start: (go) => go.start({ options: { mode: 'sprint', lines: 20 } }) },
};

/** @param {{ reviews: Review[], isMain?: boolean }} props `isMain` makes the drill the screen's main button. */
export function HabitWords({ reviews, isMain }) {
  const services = useServices();
  const { t, go } = services;
  if (reviews.length < RECENT_GAMES.least) return <p class="about">{t('review.tooFew', { n: RECENT_GAMES.least })}</p>;
  const habit = costliest(reviews, services);
  if (!habit) return <p>{t('review.noHabit', { n: reviews.length })}</p>;
  const { needs, label, start } = DRILLS[habit];
  return (
    <div class="stack">
      <p class="habit">{t(`habit.${habit}`)}</p>
      <p>{t(`cure.${habit}`)}</p>
      <p class="about">
        {t('review.habitIn', { games: reviews.filter(({ costs }) => costs[habit]).length, n: reviews.length })}
      </p>
      {(!needs || go.has(needs)) && (
        <Button name="drill" primary={isMain} onClick={() => start(go)}>
          {t('habit.drill', { drill: t(`habit.drill.${label}`) })}
        </Button>
      )}
    </div>
  );
}

/** @param {{ series?: string }} props It is of the games that were played here, unless an imported series is named. */
export function HabitSection({ series }) {
  const { t, go, library, settings } = useServices();
  const { result, progress, failure, retry } = useCoach((bot, onProgress) =>
    recentReviews({ library, settings, bot }, { series, most: RECENT_GAMES.most }, onProgress),
  );
  return (
    <Section title={t('review.habit')}>
      {result && <HabitWords reviews={result.map(({ review }) => review)} />}
      {result && result.length > 1 && <Button onClick={() => go.run('trends', series)}>{t('trends')}</Button>}
      {failure && [<p class="problem">{failure}</p>, <Button onClick={retry}>{t('retry')}</Button>]}
      {!result && !failure && <progress value={progress} aria-label={t('review.recent')} />}
    </Section>
  );
}
