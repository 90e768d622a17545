// The first minute, and a course of short lessons.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./course.js'),
  labels: { course: 'Lessons', 'about.course': 'From rows to T-spins.', firstMinute: 'New? Start here' },
  translations: () => import('./labels.js'),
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
