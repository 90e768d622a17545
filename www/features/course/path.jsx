// The course as a path: its chapters in order, with the one that the player has reached open.

import { useMemo } from 'preact/hooks';
import { readPuzzle } from '#engine';
import { CHAPTERS, LESSONS } from '../../lib/lessons/index.js';
import { Button, classes, Fold, Page, Section, Thumbnail, useServices, useStyles } from '../../lib/ui/index.js';
import css from './path.css';

/** @import { Services } from '../../lib/contract/index.js' */

/** @type {WeakMap<Services, string>} Each element's latest lesson. Its chapter is open when the player comes back. */
export const lastOpened = new WeakMap();

const NAMES = Object.keys(LESSONS);
const PICTURE_ROWS = 6;

/** @param {{ lesson: string, isDone: boolean, isNext: boolean }} props */
function LessonTile({ lesson, isDone, isNext }) {
  const { t, go } = useServices();
  const board = useMemo(() => readPuzzle(LESSONS[lesson]).solved.split('/').slice(-PICTURE_ROWS).join('/'), [lesson]);
  return (
    <li>
      <Button
        class={classes(isDone && 'done')}
        name={lesson}
        aria-current={isNext ? 'step' : undefined}
        onClick={() => go.to('lesson', lesson)}
      >
        <Thumbnail board={board} rows={PICTURE_ROWS} />
        <strong>{t(`lesson.${lesson}`)}</strong>
        {isDone && <span class="unseen">{t('puzzle.solved')}</span>}
      </Button>
    </li>
  );
}

/** @param {{ chapter: string, number: number, done: Record<string, unknown>, next?: string }} props */
function Chapter({ chapter, number, done, next }) {
  const services = useServices();
  const { t } = services;
  const lessons = Object.keys(CHAPTERS[chapter]);
  const count = lessons.filter((lesson) => lesson in done).length;
  const has = (lesson = '') => lessons.includes(lesson);
  const [isDone, isReached] = [count === lessons.length, has(next)];
  return (
    <li class={classes('chapter', isDone && 'passed', isReached && 'reached')}>
      <span class="station" style={{ '--share': count / lessons.length }} aria-hidden="true">
        <span>{isDone ? '✓' : number}</span>
      </span>
      <Fold
        name={chapter}
        title={t(`chapter.${chapter}`)}
        note={`${count} / ${lessons.length}`}
        open={isReached || has(lastOpened.get(services))}
      >
        <ul class="pictured-list">
          {lessons.map((lesson) => (
            <LessonTile lesson={lesson} isDone={lesson in done} isNext={lesson === next} />
          ))}
        </ul>
      </Fold>
    </li>
  );
}

export function CourseScreen() {
  const { t, go, tables } = useServices();
  useStyles(css);
  const done = tables.table('lessons');
  const count = NAMES.filter((lesson) => done[lesson]).length;
  const next = NAMES.find((lesson) => !done[lesson]);
  const tally = t('course.count', { n: count, all: NAMES.length });
  return (
    <Page title={t('course')}>
      <Section class="onward">
        <p>{tally}</p>
        <progress max={NAMES.length} value={count} aria-label={tally} />
        <div class="row">
          {next && (
            <Button primary onClick={() => go.to('lesson', next)}>
              {t('course.next', { lesson: t(`lesson.${next}`) })}
            </Button>
          )}
          <Button class="quiet" onClick={() => go.run('firstMinute')}>
            {t('first.title')}
          </Button>
        </div>
      </Section>
      <Section>
        <ol class="path">
          {Object.keys(CHAPTERS).map((chapter, at) => (
            <Chapter chapter={chapter} number={at + 1} done={done} next={next} />
          ))}
        </ol>
      </Section>
    </Page>
  );
}
