// Sets a puzzle, guides the player through it, and says how it went.

import { dayAt, readPuzzle, resolve } from '#engine';
import { Bot } from '../../lib/bot/index.js';
import { dayLabel, goalLabel } from '../../lib/games/index.js';
import { mistakesAt } from '../../lib/mistakes/index.js';
import { loadCollection, solveFromStart, whyUnsolved } from '../../lib/puzzle/index.js';
import { demonstrate, Guide } from '../../lib/puzzle-ui/index.js';
import { dealRated } from './dealing.js';
import { notePuzzleStep, ratedTries, waitingPuzzle } from './progress.js';
import css from './puzzles.css';
import { PuzzlesScreen } from './screen.jsx';
import { PuzzleVerdict } from './verdicts.jsx';

/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, Brief, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */
/** @import { PlannedTile } from '../../lib/puzzle/index.js' */
/** @import { Tables } from '../../lib/storage/index.js' */
/** @import { PuzzleBrief, PuzzleWish } from '../actions.js' */

/** @type {(brief: PuzzleBrief, t: Translate) => string} */
const puzzleTitle = ({ kind, id, rating }, t) => t(`${kind}.title`, { id, rating: rating ?? '' });

/** @type {(tables: Tables, wish: PuzzleWish) => Promise<Pick<PuzzleBrief, 'id' | 'text' | 'rating'> | undefined>} */
async function choosePuzzle(tables, wish) {
  const { kind } = wish;
  if (kind === 'mistake') {
    const { due, first } = mistakesAt(tables, Date.now());
    return due && first ? { id: first.id, text: first.puzzle } : undefined;
  }
  const [puzzles, day] = [await loadCollection(), dayAt(Date.now())];
  if (kind === 'today') return { id: day, text: puzzles.daily(day).text };
  const { id, text, rating } = puzzles.get(waitingPuzzle(tables) ?? 0) ?? dealRated(puzzles, ratedTries(tables), wish);
  tables.put('trying', 'rated', { id });
  return { id: `${id}`, text, rating };
}

/** @type {Handlers<'puzzles' | 'puzzle' | 'puzzleEnded' | 'solution'>} */
export const actions = {
  puzzles: async () => ({ screen: <PuzzlesScreen puzzles={await loadCollection()} /> }),

  async puzzle({ t, tables }, wish) {
    const chosen = await choosePuzzle(tables, wish);
    if (!chosen) return { run: ['puzzles'] };
    /** @type {Brief<'puzzles'>} */
    const brief = { back: 'puzzles', ...wish, ...chosen, since: Date.now() };
    return { start: { options: readPuzzle(brief.text).options, name: puzzleTitle(brief, t), brief } };
  },

  async solution(services, choice, task) {
    const { t, go, tables, settings, notify } = services;
    const { options, brief } = choice;
    const { puzzle } = resolve(options);
    const words = () => ({ title: t('puzzle.solution'), line: puzzle ? goalLabel(puzzle, t) : '' });
    /** @param {PlannedTile[]} tiles */
    const show = (tiles) =>
      demonstrate(services, { choice, tiles, css, words, again: () => go.to('solution', choice) });
    if (brief?.back === 'puzzles') {
      notePuzzleStep(tables, brief, 'helped');
      return show(readPuzzle(brief.text).tiles);
    }
    const answer = await solveFromStart(
      Bot.until(task.signal),
      { rotation: settings.values.rotation, ...options },
      task.progress,
    );
    return answer.outcome === 'solved' ? show(answer.tiles) : void notify(t(whyUnsolved(answer)));
  },

  puzzleEnded: (_, ending) => ({ screen: <PuzzleVerdict ending={ending} /> }),
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, handle) {
  const { t, tables } = services;
  const { brief, caption } = handle.setup;
  services.adopt(css, handle.signal);
  if (brief?.back !== 'puzzles') {
    const guide = new Guide(services, handle, { words: () => ({ note: caption }) });
    guide.check();
    return guide;
  }
  const mistake = brief.kind === 'mistake' ? tables.get('mistakes', brief.id) : undefined;
  const note = () =>
    mistake && t('mistake.then', { day: dayLabel(mistake.date, t), what: t(`mistake.${mistake.reason}`) });
  return new Guide(services, handle, {
    tiles: readPuzzle(brief.text).tiles,
    words: () => ({ title: puzzleTitle(brief, t), note: note() }),
    stepped: (step) => notePuzzleStep(tables, brief, step),
  });
}
