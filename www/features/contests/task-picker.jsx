// Choosing the lessons and puzzles of some homework.

import { useState } from 'preact/hooks';
import { goals } from '#catalog';
import { CHAPTERS } from '../../lib/lessons/index.js';
import { loadCollection } from '../../lib/puzzle/index.js';
import { Button, Labelled, Select, useServices } from '../../lib/ui/index.js';
import { keysOf } from '../../lib/values/index.js';
import { TaskPicture } from './homework.jsx';
import { taskName } from './playing.js';

/** @import { GoalKind, HomeworkTask } from '#engine' */

const MOST_TASKS = 40;
/** The rating that each stands for. */
const LEVELS = { easy: 700, medium: 1100, hard: 1600 };

/** @param {{ tasks: HomeworkTask[], change: (tasks: HomeworkTask[]) => void }} props */
export function TaskPicker({ tasks, change }) {
  const { t, warn } = useServices();
  const [chapter, setChapter] = useState(Object.keys(CHAPTERS)[0]);
  const [theme, setTheme] = useState(/** @type {GoalKind | 'all'} */ ('all'));
  const [level, setLevel] = useState(/** @type {keyof typeof LEVELS} */ ('easy'));
  /** @param {HomeworkTask[]} more */
  const add = (more) =>
    change([...tasks, ...more.filter(({ id }) => tasks.every((task) => task.id !== id))].slice(0, MOST_TASKS));
  const addLessons = () =>
    add(Object.entries(CHAPTERS[chapter]).map(([id, puzzle]) => ({ kind: 'lesson', id, puzzle })));
  const addPuzzle = async () => {
    const had = Uint32Array.from(tasks, ({ id }) => Number(id));
    const { id, text } = (await loadCollection()).near(
      LEVELS[level],
      had,
      Math.random(),
      theme === 'all' ? undefined : theme,
    );
    add([{ kind: 'puzzle', id: `${id}`, puzzle: text }]);
  };
  const isFull = tasks.length >= MOST_TASKS;
  return (
    <>
      <div class="adding">
        <Labelled label={t('course')}>
          <Select
            name="chapter"
            values={Object.keys(CHAPTERS)}
            chosen={chapter}
            label={(each) => t(`chapter.${each}`)}
            choose={setChapter}
          />
        </Labelled>
        <Button name="addLessons" disabled={isFull} onClick={addLessons}>
          {t('contest.addLessons')}
        </Button>
      </div>
      <div class="adding">
        <Labelled label={t('puzzles')}>
          <Select
            name="theme"
            values={/** @type {(typeof theme)[]} */ (['all', ...keysOf(goals)])}
            chosen={theme}
            label={(each) => t(each === 'all' ? 'contest.anyTheme' : `theme.${each}`)}
            choose={setTheme}
          />
        </Labelled>
        <Labelled label={t('contest.level')}>
          <Select
            name="level"
            values={keysOf(LEVELS)}
            chosen={level}
            label={(each) => t(`contest.level.${each}`)}
            choose={setLevel}
          />
        </Labelled>
        <Button name="addPuzzle" disabled={isFull} onClick={() => addPuzzle().catch(warn)}>
          {t('contest.addPuzzle')}
        </Button>
      </div>
      <p class="about" role="status">
        {tasks.length ? t('contest.picked', { n: tasks.length, of: MOST_TASKS }) : ''}
      </p>
      {tasks.length > 0 && (
        <ul class="pictured-list picked">
          {tasks.map((task) => (
            <li key={task.id}>
              <Button onClick={() => change(tasks.filter((other) => other !== task))}>
                <TaskPicture task={task} />
                <strong>{taskName(task, t)}</strong>
                <span class="about">{t('contest.remove')}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
