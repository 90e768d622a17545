// What the sheet shows of the thing that is to be sent. These are canvases, since a host's policy may forbid images.

import { useMemo, useState } from 'preact/hooks';
import { IconButton, useFilled, useLife, useServices } from '../../lib/ui/index.js';
import { Film } from './film.js';

/** @import { Clip, Shot } from './shots.js' */

/** @typedef {ConstructorParameters<typeof Film>[0]} Setting */

/** @param {{ canvas?: HTMLCanvasElement, label: string }} props */
export function Picture({ canvas, label }) {
  const ref = useFilled((node) => node.replaceChildren(canvas ?? ''), [canvas]);
  return <div class="picture" role="img" aria-label={label} aria-busy={!canvas} ref={ref} />;
}

/** @param {{ setting: Setting, shot: Shot }} props */
export function Still({ setting, shot }) {
  const film = useMemo(() => new Film(setting), [setting]);
  useLife(() => film.draw(shot), [film, shot]);
  return <Picture canvas={film.canvas} label={setting.title} />;
}

/**
 * It plays once, unless motion is reduced, and then rests on its telling field until it is asked to play again.
 * @param {{ setting: Setting, clip: Clip }} props
 */
export function Screening({ setting, clip }) {
  const { t, motion } = useServices();
  const [at, setAt] = useState(motion() === 'moving' ? 0 : clip.length);
  const isPlaying = at < clip.length;
  useLife(
    (signal) => {
      const timer = isPlaying ? setTimeout(() => setAt(at + 1), clip[at].millis) : undefined;
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [at],
  );
  const { shot } = clip[at] ?? clip.findLast(({ shot }) => shot.marked) ?? clip[0];
  return (
    <>
      <Still setting={setting} shot={shot} />
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={t(isPlaying ? 'command.pause' : 'play')}
        onClick={() => setAt(isPlaying ? clip.length : 0)}
      />
    </>
  );
}
