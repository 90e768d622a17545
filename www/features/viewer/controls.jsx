// What is under a replay: its caption, and a player's controls.

import { actions } from '#catalog';
import { keysDown } from '#engine';
import { clock } from '../../core/clock.js';
import { PICTURES } from '../../core/input/pictures.js';
import { listed, modeLabel, sourceLabel, titleOf } from '../../lib/games/index.js';
import {
  Button,
  classes,
  Icon,
  IconButton,
  Select,
  useEvents,
  useLife,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import css from './viewer.css';

/** @import { Translate } from '../../core/types.js' */
/** @import { ReplayViewer } from './replay-viewer.jsx' */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** @type {(viewer: ReplayViewer, t: Translate) => [heading: string, about: string]} The game, and how it ends. */
function captionOf(viewer, t) {
  const { options, rank, custom, puzzle } = viewer.setup;
  const { status, score, time } = viewer.ending;
  const round = viewer.others?.words(t);
  if (round) return [round.name, listed(modeLabel(options, t), round.verdict)];
  const { source } = options;
  if (source) {
    const outcome = rank?.countsWins ? t(status === 'won' ? 'bring.won' : 'bring.lost') : t(`viewer.${status}`);
    return [sourceLabel(source), source.exact ? listed(modeLabel(options, t), outcome) : t('bring.inexact')];
  }
  const winner =
    status === 'won' ? t('viewer.playerWins') : t('viewer.wins', { name: t(`opponent.${options.opponent}`) });
  const alone = puzzle ? `puzzle.${status === 'won' ? 'solved' : 'unsolved'}` : `viewer.${rank ? status : 'won'}`;
  const verdict = options.opponent && status !== 'playing' ? winner : t(alone);
  const figure = rank?.figure === 'time' || puzzle ? clock(time) : t.number(score);
  return [viewer.name || custom ? titleOf(viewer, t) : modeLabel(options, t), listed(verdict, figure)];
}

/** @param {{ viewer: ReplayViewer }} props */
function SeekBar({ viewer }) {
  const { t } = useServices();
  useEvents(viewer, 'move');
  return (
    <div class="seek">
      <input
        type="range"
        max={viewer.duration}
        value={Math.round(viewer.time)}
        aria-label={t('viewer.seek')}
        aria-valuetext={clock(viewer.time, 0)}
        onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
      />
      <span>{clock(Math.floor(viewer.time))}</span>
    </div>
  );
}

/** @param {{ viewer: ReplayViewer }} props */
function PressedKeys({ viewer }) {
  const { t } = useServices();
  const down = keysDown(viewer.game);
  useEvents(viewer, 'move');
  return (
    <div class="pressed" role="img" aria-label={t('viewer.keys')}>
      {actions.map((action) => (
        <span class={classes(down.includes(action) && 'down')}>
          <Icon name={PICTURES[action]} />
        </span>
      ))}
    </div>
  );
}

/** @param {{ viewer: ReplayViewer }} props What else can be done with the game. */
function Onward({ viewer }) {
  const { t, go, offers } = useServices();
  const { setup, subject } = viewer;
  /** @type {(label: string, leave: () => unknown) => import('preact').VNode} */
  const way = (label, leave) => <Button onClick={() => viewer.pauseFor(leave)}>{t(label)}</Button>;
  return (
    <div class="row onward">
      {offers('replay', subject)
        .filter(({ when, usesBot }) => (when?.(subject, go.hasMenu()) ?? true) && !(usesBot && setup.beyondBot))
        .map(({ name, run }) => way(name, run))}
      {!setup.rules.classic && way('viewer.playOn', () => go.start({ options: viewer.position() }))}
      {go.has('race') && setup.canRace && way('race', () => go.run('race', subject))}
    </div>
  );
}

/** @param {{ viewer: ReplayViewer }} props */
export function ViewerControls({ viewer }) {
  const services = useServices();
  const { t, go } = services;
  const [heading, about] = captionOf(viewer, t);
  const share = () => go.run('share', { ...viewer.subject, piece: viewer.piece });
  useStyles(css);
  useEvents(viewer, 'change');
  useLife((signal) => viewer.others?.show(services, signal), [t.language]);
  return (
    <>
      <div class="heading">
        <p class="caption">
          <strong>{heading}</strong> <span class="about">{about}</span>
        </p>
        <Onward viewer={viewer} />
      </div>
      <SeekBar viewer={viewer} />
      <div class="controls">
        <div class="row">
          <IconButton icon={PICTURES.left} label={t('viewer.previous')} onClick={() => viewer.step(-1)} />
          <IconButton
            icon={viewer.isPlaying ? 'pause' : 'play'}
            label={t(viewer.isPlaying ? 'command.pause' : 'play')}
            onClick={() => viewer.toggle()}
          />
          <IconButton icon={PICTURES.right} label={t('viewer.next')} onClick={() => viewer.step(1)} />
          <Select
            aria-label={t('viewer.speed')}
            values={SPEEDS}
            chosen={viewer.speed}
            label={(speed) => `${speed}×`}
            choose={(speed) => viewer.setSpeed(speed)}
          />
        </div>
        {!viewer.setup.options.source && <PressedKeys viewer={viewer} />}
        <div class="row">
          {go.has('share') && <Button onClick={() => viewer.pauseFor(share)}>{t('share')}</Button>}
          {go.hasBack() && <Button onClick={go.back}>{t('back')}</Button>}
        </div>
      </div>
    </>
  );
}
