// From a game to what the stage shows of it, and the add-on that keeps the stage up to date.

import { LOOKS } from '../../core/paint/looks.js';
import { BEAT_MS, figuresOf, titleOf } from '../games/index.js';
import { portraitOf } from '../opponents/index.js';

/** @import { Game } from '#engine' */
/** @import { Skin } from '../../core/paint/sprites.js' */
/** @import { Scene, Stage } from '../../core/paint/stage.js' */
/** @import { Session } from '../../core/session.js' */
/** @import { Sound } from '../../core/sound.js' */
/** @import { AddOn, GameSetup, StagedGame } from '../contract/index.js' */
/** @import { KeyScheme } from '../keys/index.js' */

/** @param {GameSetup} setup A classic look has no room for what other rules add. */
export const lookOf = ({ options, custom }) => (custom ? undefined : LOOKS[options.mode]) ?? LOOKS.modern;

/**
 * What the stage shows of a game, apart from its controls.
 * @param {Omit<StagedGame, 'close'>} staged
 * @param {Pick<KeyScheme, 't' | 'settings'> & { skin: Skin, effects: Scene['effects'] }} style
 * @returns {Scene}
 */
export function sceneOf(staged, { t, settings, skin, effects }) {
  const { game, setup, run } = staged;
  const { opponent, source } = setup.options;
  const own = figuresOf(setup);
  const chosen = setup.rules.classic || setup.options.goal ? [] : settings.figures;
  /** @type {Scene['figures']} */
  const set = run && run.firstTo > 1 ? ['set'] : [];
  return {
    game,
    rules: setup.rules,
    lineGoal: setup.lineGoal,
    hasAttacks: setup.rank?.countsWins,
    look: lookOf(setup),
    skin,
    // A small stage drops the last ones.
    figures: [...new Set([own[0], ...set, ...chosen, ...own])].filter((name) => run || name !== 'tries'),
    given: { tries: `${run?.tries}`, set: `${run?.score.join('–')}` },
    splits: () => staged.bestSplits,
    effects,
    title: `Fourfall: ${titleOf(staged, t)}`,
    opponentName: opponent ? t(`opponent.${opponent}`) : source?.rival,
    opponentFace: opponent ? (status) => portraitOf(opponent, status) : undefined,
  };
}

/**
 * Shows and sounds a game.
 * @param {{ game: Game, session: Session }} play
 * @param {Stage} stage
 * @param {Pick<Sound, 'beat'>} sound
 * @param {() => void} rolledOver The stage needs the game that has taken this one's place.
 * @returns {AddOn}
 */
export function stagePainter(play, stage, sound, rolledOver) {
  let beat = 0;
  return {
    follow: (events) => stage.update(events),
    frame(time) {
      if (stage.game !== play.game) rolledOver();
      const now = play.session.status === 'countdown' ? Math.ceil((play.game.time - time) / BEAT_MS) : 0;
      if (now !== beat) sound.beat(now);
      beat = now;
      stage.countdown(beat);
      if (!beat) stage.hud.runTenths(play.session.origin);
      return stage.hud.update(play.game, false);
    },
  };
}
