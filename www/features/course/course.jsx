// The way through a lesson: it is shown, then tried.

import { readPuzzle } from '#engine';
import { briefOf, goalLabel } from '../../lib/games/index.js';
import { LESSONS } from '../../lib/lessons/index.js';
import { demonstrate, Guide, VerdictCard } from '../../lib/puzzle-ui/index.js';
import { NewRewards } from '../../lib/rewards/index.js';
import { lessonRewards } from '../../lib/storage/index.js';
import { Button, useLoaded, useServices, useStyles } from '../../lib/ui/index.js';
import css from './course.css';
import { AfterStep, firstStep, teachStep } from './first-minute.jsx';
import { CourseScreen, lastOpened } from './path.jsx';

/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, Ending, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */

const NAMES = Object.keys(LESSONS);

/** @type {(lesson: string, t: Translate) => { title: string, line: string, note: string }} */
const lessonWords = (lesson, t) => ({
  title: `${NAMES.indexOf(lesson) + 1}/${NAMES.length} · ${t(`lesson.${lesson}`)}`,
  line: goalLabel(readPuzzle(LESSONS[lesson]).goal, t),
  note: t(`lesson.${lesson}.how`),
});

/** @param {{ ending: Ending, lesson: string, isFirstWin: boolean }} props */
function LessonVerdict({ ending, lesson, isFirstWin }) {
  const { t, go, library } = useServices();
  const rewards = useLoaded(async () => (isFirstWin ? lessonRewards(library) : []), []);
  useStyles(css);
  const [won, next] = [ending.record.status === 'won', NAMES.at(NAMES.indexOf(lesson) + 1)];
  return (
    <VerdictCard
      ending={ending}
      title={t(won ? (next ? 'puzzle.solved' : 'course.finished') : 'course.notYet')}
      onward={
        next
          ? { label: t('course.next', { lesson: t(`lesson.${next}`) }), act: () => go.to('lesson', next) }
          : undefined
      }
      afterLoss={<Button onClick={() => go.to('lesson', lesson)}>{t('puzzle.showMe')}</Button>}
    >
      {rewards && <NewRewards rewards={rewards} />}
    </VerdictCard>
  );
}

/** @type {Handlers<'course' | 'firstMinute' | 'lesson' | 'lessonEnded'>} */
export const actions = {
  course: () => ({ screen: <CourseScreen /> }),
  firstMinute: ({ t }) => ({ start: firstStep(0, t) }),

  lesson(services, lesson) {
    const { t, go } = services;
    const { options, tiles } = readPuzzle(LESSONS[lesson]);
    lastOpened.set(services, lesson);
    return demonstrate(services, {
      choice: { options, name: t(`lesson.${lesson}`), brief: { back: 'course', lesson } },
      tiles,
      css,
      words: () => lessonWords(lesson, t),
      again: () => go.to('lesson', lesson),
    });
  },

  lessonEnded({ tables }, ending) {
    const brief = briefOf(ending.setup, 'course');
    const won = ending.record.status === 'won';
    if ('step' in brief) return { screen: <AfterStep next={won ? brief.step + 1 : brief.step} /> };
    const isFirstWin = won && !tables.get('lessons', brief.lesson);
    if (won) tables.put('lessons', brief.lesson, {});
    return { screen: <LessonVerdict ending={ending} lesson={brief.lesson} isFirstWin={isFirstWin} /> };
  },
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, handle) {
  const brief = briefOf(handle.setup, 'course');
  services.adopt(css, handle.signal);
  if ('step' in brief) return teachStep(services, handle, brief.step);
  const { lesson } = brief;
  return new Guide(services, handle, {
    tiles: readPuzzle(LESSONS[lesson]).tiles,
    words: () => lessonWords(lesson, services.t),
  });
}
