// From a game to what the stage shows of it, and the add-ons that every game in play has.

import { LOOKS } from '../core/paint/looks.js';
import { BEAT_MS, figuresOf } from './modes.js';
import { titleOf } from './titles.js';
import { legend, tips } from './ui/legend.js';

/** @import { Setup } from '#engine' */
/** @import { Skin } from '../core/paint/sprites.js' */
/** @import { Scene, Stage } from '../core/paint/stage.js' */
/** @import { Sound } from '../core/sound.js' */
/** @import { Play } from './play.js' */
/** @import { Controls } from './ui/legend.js' */
/** @import { AddOn, Command, Exhibit } from './types.js' */

/** @param {Setup} setup A classic look has no room for what other rules add. */
export const lookOf = ({ options, custom }) => (custom ? undefined : LOOKS[options.mode]) ?? LOOKS.modern;

/**
 * A game with nothing to press.
 * @param {Omit<Exhibit, 'close'>} exhibit
 * @param {Pick<Controls, 't' | 'settings'> & { skin: Skin, effects: Scene['effects'] }} style
 * @returns {Scene}
 */
export function sceneOf(exhibit, { t, settings, skin, effects }) {
  const { game, setup, run } = exhibit;
  const { opponent } = setup.options;
  const own = figuresOf(setup);
  const chosen = setup.rules.classic || setup.options.goal ? [] : settings.figures;
  /** @type {Scene['figures']} */
  const set = run && run.firstTo > 1 ? ['set'] : [];
  return {
    game,
    rules: setup.rules,
    look: lookOf(setup),
    skin,
    // A small stage drops the last ones.
    figures: [...new Set([own[0], ...set, ...chosen, ...own])].filter((name) => run || name !== 'tries'),
    given: { tries: `${run?.tries}`, set: `${run?.score.join('–')}` },
    splits: () => exhibit.best?.splits,
    effects,
    title: `Fourfall: ${titleOf(exhibit, t)}`,
    opponentName: opponent ? t(`opponent.${opponent}`) : undefined,
  };
}

/**
 * What a player's own game has besides.
 * @param {Setup} setup
 * @param {Command[]} commands Those round the game that it takes.
 * @param {Controls} controls
 * @returns {Partial<Scene>}
 */
export function controlsOf({ rules, options }, commands, controls) {
  const { t, touch } = controls;
  const names = commands.map(({ command }) => command);
  const tools = commands
    .filter(({ tool }) => tool)
    .sort((a, b) => Number(b.command === 'pause') - Number(a.command === 'pause'));
  return {
    tools: tools.map(({ command, refused }) => ({ command, refusal: refused ? t('botRules') : undefined })),
    legend: touch ? undefined : legend(controls, rules, names),
    tips: tips(controls, rules, options.goal),
    description: rules.undo ? (legend(controls, rules, names)?.textContent ?? '') : undefined,
  };
}

/**
 * Shows and sounds a game.
 * @param {Pick<Play, 'game' | 'session'>} play
 * @param {Stage} stage
 * @param {Pick<Sound, 'beat'>} sound
 * @param {() => void} rolledOver The stage needs the game that has taken this one's place.
 * @returns {AddOn}
 */
export function presenter(play, stage, sound, rolledOver) {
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
