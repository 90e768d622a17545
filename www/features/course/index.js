// The first minute, and a course of short lessons.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'course' | 'firstMinute' | 'lesson' | 'lessonEnded'>} */
export default {
  load: () => import('./course.jsx'),
  usesTables: true,
  actions: {
    course: { at: ['learn'], icon: '0000555085888888' },
    firstMinute: { at: ['welcome'] },
    lesson: {},
    lessonEnded: {},
  },
  addOn: {
    wanted: ({ brief }) => brief?.back === 'course',
    commands: ['hint'],
    tools: ['hint'],
    result: 'lessonEnded',
  },
};
