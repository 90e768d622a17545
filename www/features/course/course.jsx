// The list of lessons, and the way through one: it is shown, then tried.

import { useMemo } from 'preact/hooks';
import { readPuzzle } from '#engine';
import { briefOf, goalLabel } from '../../lib/games/index.js';
import { CHAPTERS, LESSONS } from '../../lib/lessons/index.js';
import { demonstrate, Guide, VerdictCard } from '../../lib/puzzle-ui/index.js';
import { Button, classes, Page, Section, Thumbnail, useServices, useStyles } from '../../lib/ui/index.js';
import css from './course.css';
import { AfterStep, firstStep, teachStep } from './first-minute.jsx';

/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, Ending, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */

const NAMES = Object.keys(LESSONS);
const PICTURE_ROWS = 6;

/** @type {(lesson: string, t: Translate) => { title: string, line: string, note: string }} */
const lessonWords = (lesson, t) => ({
  title: `${NAMES.indexOf(lesson) + 1}/${NAMES.length} · ${t(`lesson.${lesson}`)}`,
  line: goalLabel(readPuzzle(LESSONS[lesson]).goal, t),
  note: t(`lesson.${lesson}.how`),
});

/** @param {{ lesson: string, isDone: boolean }} props */
function LessonTile({ lesson, isDone }) {
  const { t, go } = useServices();
  const board = useMemo(() => readPuzzle(LESSONS[lesson]).solved.split('/').slice(-PICTURE_ROWS).join('/'), [lesson]);
  return (
    <li>
      <Button class={classes(isDone && 'done')} name={lesson} onClick={() => go.to('lesson', lesson)}>
        <Thumbnail board={board} rows={PICTURE_ROWS} />
        <strong>{t(`lesson.${lesson}`)}</strong>
        {isDone && <span class="unseen">{t('puzzle.solved')}</span>}
      </Button>
    </li>
  );
}

function CourseScreen() {
  const { t, go, tables } = useServices();
  useStyles(css);
  const done = tables.table('lessons');
  const count = NAMES.filter((lesson) => done[lesson]).length;
  const next = NAMES.find((lesson) => !done[lesson]);
  const tally = t('course.count', { n: count, all: NAMES.length });
  return (
    <Page title={t('course')}>
      <div class="section onward">
        <p>{tally}</p>
        <progress max={NAMES.length} value={count} aria-label={tally} />
        <div class="row">
          {next && (
            <Button primary onClick={() => go.to('lesson', next)}>
              {t('course.next', { lesson: t(`lesson.${next}`) })}
            </Button>
          )}
          <Button onClick={() => go.run('firstMinute')}>{t('first.title')}</Button>
        </div>
      </div>
      {Object.entries(CHAPTERS).map(([chapter, lessons]) => (
        <Section title={t(`chapter.${chapter}`)}>
          <ul class="pictured-list">
            {Object.keys(lessons).map((lesson) => (
              <LessonTile lesson={lesson} isDone={lesson in done} />
            ))}
          </ul>
        </Section>
      ))}
    </Page>
  );
}

/** @param {{ ending: Ending, lesson: string }} props */
function LessonVerdict({ ending, lesson }) {
  const { t, go } = useServices();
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
    />
  );
}

/** @type {Handlers<'course' | 'firstMinute' | 'lesson' | 'lessonEnded'>} */
export const actions = {
  course: () => ({ screen: <CourseScreen /> }),
  firstMinute: ({ t }) => ({ start: firstStep(0, t) }),

  lesson(services, lesson) {
    const { t, go } = services;
    const { options, tiles } = readPuzzle(LESSONS[lesson]);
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
    if (won) tables.put('lessons', brief.lesson, {});
    return { screen: <LessonVerdict ending={ending} lesson={brief.lesson} /> };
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
