// The first minute, and a course of short lessons.

import { LESSONS } from '../../lib/lessons/index.js';

/** @import { Feature, Services, Suggestion } from '../../lib/contract/index.js' */

const STACK = '0000555085888888';

/** @type {(services: Services) => Suggestion[]} The first lesson that isn't done. */
function nextLesson({ t, go, tables }) {
  const names = Object.keys(LESSONS);
  const at = names.findIndex((lesson) => !tables.get('lessons', lesson));
  if (at < 0) return [];
  const [title, line] = [t(`lesson.${names[at]}`), t('today.lesson', { n: at + 1, all: names.length })];
  return [{ name: 'next lesson', icon: STACK, title, line, run: () => go.run('lesson', names[at]) }];
}

/** @type {Feature<'course' | 'firstMinute' | 'lesson' | 'lessonEnded'>} */
export default {
  load: () => import('./course.jsx'),
  usesTables: true,
  actions: {
    course: { at: ['learn'], icon: STACK, address: 'lessons' },
    firstMinute: { at: ['welcome'], address: 'first-minute' },
    lesson: { address: 'lesson', takes: (name) => Object.hasOwn(LESSONS, name) },
    lessonEnded: {},
  },
  suggests: { today: nextLesson, learn: nextLesson },
  callOf: (brief) => ('lesson' in brief ? ['lesson', brief.lesson] : ['firstMinute']),
  addOn: {
    wanted: ({ brief }) => brief?.back === 'course',
    commands: ['hint'],
    tools: ['hint'],
    result: 'lessonEnded',
  },
};
