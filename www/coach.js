// `fourfall/coach`: the coach without the page. `types/coach.d.ts` is its contract.

import startCoach, * as coach from '#bot';
import startImporter, * as importer from '#importer';
import { afterInit, compile, once } from './lib/loading/index.js';

let [hasStarted, hasImporter] = [false, false];
const isStarted = () => hasStarted;

/** @type {typeof import('./types/coach.js').init} */
export const init = once(async (source, importerSource) => {
  // A program that says where the coach's module is may have nothing beside this script.
  const wanted = importerSource ?? (source ? undefined : new URL(IMPORTER_WASM, import.meta.url));
  const modules = await Promise.all([compile(source ?? new URL(BOT_WASM, import.meta.url)), wanted && compile(wanted)]);
  await startCoach({ module_or_path: modules[0] });
  if (modules[1]) await startImporter({ module_or_path: modules[1] });
  [hasStarted, hasImporter] = [true, Boolean(modules[1])];
});

export const review = afterInit(coach.review, isStarted, 'coach');
export const hint = afterInit(coach.hint, isStarted, 'coach');
export const solve = afterInit(coach.solve, isStarted, 'coach');
export const importReplay = afterInit(importer.importReplay, () => hasImporter, 'importer');
