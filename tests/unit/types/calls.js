// What a feature may and may not say to the shell. Each wrong line follows a right one that differs only in its fault.

import { briefOf } from '../../../www/lib/games/index.js';

/** @import { Choice, Feature, Handlers, NextStep, Services } from '../../../www/lib/contract/index.js' */

/** @param {Services} services */
export function calls({ go }) {
  go.run('lesson', 'flat');
  // @ts-expect-error No feature has an action of this name.
  go.run('leson', 'flat');
  // @ts-expect-error A lesson is named by a string.
  go.run('lesson', 1);
  // @ts-expect-error This action needs a subject.
  go.run('lesson');

  go.to('puzzle', { kind: 'today' });
  // @ts-expect-error There is no such kind of puzzle.
  go.to('puzzle', { kind: 'tomorrow' });

  go.has('race');
  // @ts-expect-error No feature has an action of this name.
  go.has('rase');
}

/** @type {NextStep[]} */
export const steps = [
  { run: ['watch', { replay: new Uint8Array() }] },
  // @ts-expect-error No feature has an action of this name.
  { run: ['wach', { replay: new Uint8Array() }] },
  // @ts-expect-error The subject is another action's.
  { run: ['lesson', { replay: new Uint8Array() }] },
];

/** @type {Choice[]} */
export const choices = [
  { options: {}, brief: { back: 'drills', drill: 'tki', dealt: 1 } },
  // @ts-expect-error No feature has a brief that leads back there.
  { options: {}, brief: { back: 'drils', drill: 'tki', dealt: 1 } },
  // @ts-expect-error The fields are another feature's.
  { options: {}, brief: { back: 'course', drill: 'tki', dealt: 1 } },
  // @ts-expect-error A drill's brief says when it was dealt.
  { options: {}, brief: { back: 'drills', drill: 'tki' } },
];

/** @param {Choice} choice */
export const fieldsOfBriefs = (choice) => [
  briefOf(choice, 'drills').drill,
  // @ts-expect-error A puzzle's brief has no drill.
  briefOf(choice, 'puzzles').drill,
];

/** @type {Handlers<'lesson'>[]} */
export const handlers = [
  { lesson: (_, name) => void name.length },
  // @ts-expect-error A lesson's subject is no number.
  { lesson: (_, name) => void name.toFixed() },
];

/** @type {Feature<'review'>['actions'][]} */
export const buttons = [
  { review: { at: ['result'] } },
  // @ts-expect-error A button on the menu has no game to give its action.
  { review: { at: ['menu'] } },
];
