// The day's puzzle, the rated ones, and the player's own mistakes.

import { goals } from '#catalog';
import { dayAt, ratingOf, readPuzzle } from '#engine';
import { dayLabel, goalLabel, listed } from '../../lib/games/index.js';
import { gatherMistakes, mistakesAt } from '../../lib/mistakes/index.js';
import {
  Button,
  Fold,
  Page,
  Section,
  Thumbnail,
  Tiles,
  useLoaded,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import { keysOf } from '../../lib/values/index.js';
import { dailyWords, daySharing, ratedTries, squaresOf, waitingPuzzle } from './progress.js';
import css from './puzzles.css';
import { useStreak } from './use-streak.js';

/** @import { PuzzleCollection } from '#engine' */

/** @param {{ puzzles: PuzzleCollection }} props */
function DailySection({ puzzles }) {
  const services = useServices();
  const { t, go, tables } = services;
  const day = dayAt(Date.now());
  const { options, goal } = readPuzzle(puzzles.daily(day).text);
  const [isSolved, streak] = [Boolean(tables.get('daily', day)), useStreak(day)];
  const sharing = daySharing(services, day, streak);
  const unsolved = streak ? `🔥 ${t('today.streak', { n: streak })}` : t('daily.about');
  return (
    <Section title={t('today.puzzle')}>
      <div class="pictured">
        <Thumbnail board={`${options.board}`} rows={8} />
        <div class="stack">
          <strong>{goalLabel(goal, t)}</strong>
          <p class="about">
            {isSolved && streak ? listed(squaresOf(tables, day, streak), dailyWords(tables, day, streak, t)) : unsolved}
          </p>
          <div class="row">
            {isSolved && <Button onClick={sharing.act}>{sharing.label}</Button>}
            <Button
              primary={!isSolved}
              class={isSolved ? 'quiet' : undefined}
              onClick={() => go.to('puzzle', { kind: 'today' })}
            >
              {t(isSolved ? 'puzzle.redo' : 'daily.play')}
            </Button>
          </div>
        </div>
      </div>
    </Section>
  );
}

/** @param {{ puzzles: PuzzleCollection }} props Its button is the main one once the day's puzzle is solved. */
function RatedSection({ puzzles }) {
  const { t, go, tables } = useServices();
  const [tries, waiting] = [ratedTries(tables), waitingPuzzle(tables)];
  const themes = keysOf(goals).sort().reverse();
  return (
    <Section title={t('rated')}>
      <Tiles
        figures={[
          [t('rated.rating'), ratingOf(tries)],
          [t('rated.solved'), `${tries.filter(({ solved }) => solved).length} / ${tries.length}`],
          [t('rated.left'), t.number(Math.max(puzzles.size - tries.length, 0))],
        ]}
      />
      <p class="about">{t('rated.about')}</p>
      <Button
        primary={Boolean(tables.get('daily', dayAt(Date.now())))}
        onClick={() => go.to('puzzle', { kind: 'rated' })}
      >
        {waiting ? t('rated.resume', { id: waiting }) : t('rated.next')}
      </Button>
      {waiting ? (
        <p class="about">{t('rated.waiting')}</p>
      ) : (
        <Fold name="themes" title={t('rated.theme')}>
          <div class="row themes">
            {themes.map((theme) => (
              <Button onClick={() => go.to('puzzle', { kind: 'rated', theme })}>{t(`theme.${theme}`)}</Button>
            ))}
          </div>
        </Fold>
      )}
    </Section>
  );
}

function MistakesSection() {
  const services = useServices();
  const { t, go, warn } = services;
  const hasLooked = useLoaded(async (signal) => {
    await gatherMistakes(services, signal).catch((error) => signal.aborted || warn(error));
    return true;
  }, []);
  const { due, first } = mistakesAt(services.tables, Date.now());
  const idle = first?.due ? t('mistakes.later', { day: dayLabel(first.due, t) }) : t('mistakes.none');
  return (
    <Section title={t('mistakes')}>
      <p class="about">{t('mistakes.about')}</p>
      <p role="status">{due ? t('mistakes.due', { n: due }) : hasLooked ? idle : t('mistakes.looking')}</p>
      {due > 0 && <Button onClick={() => go.to('puzzle', { kind: 'mistake' })}>{t('mistakes.play')}</Button>}
    </Section>
  );
}

/** @param {{ puzzles: PuzzleCollection }} props */
export function PuzzlesScreen({ puzzles }) {
  const { t } = useServices();
  useStyles(css);
  return (
    <Page title={t('puzzles')}>
      <DailySection puzzles={puzzles} />
      <RatedSection puzzles={puzzles} />
      <MistakesSection />
    </Page>
  );
}
