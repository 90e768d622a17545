// A game as a picture, a GIF, a fumen or a replay's file.

import { useMemo, useState } from 'preact/hooks';
import { practice } from '#engine';
import { rest, script } from '../../lib/loading/index.js';
import { replayFile } from '../../lib/share/index.js';
import { Button, Problem, useLife, useLoaded, useServices } from '../../lib/ui/index.js';
import { Film } from './film.js';
import { SendFile, SendText, Waiting } from './send-buttons.jsx';

/** @import { Recorded, Shared } from '../../lib/contract/index.js' */
/** @import { Setting } from './previews.jsx' */
/** @import { Clip } from './shots.js' */

const fumens = script(() => import('../../lib/fumen/index.js'));

/** @type {(game: Shared, ending: string) => string} */
const nameOf = ({ setup: { options } }, ending) => `fourfall-${options.mode}-${options.seed}.${ending}`;

/** @type {(canvas: HTMLCanvasElement) => Promise<Blob>} */
const pngOf = (canvas) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('the browser could not make the picture')))),
  );

/** @param {{ game: Shared, card?: HTMLCanvasElement }} props */
export function PicturePanel({ game, card }) {
  const { t } = useServices();
  const file = useLoaded(
    async () => card && new File([await pngOf(card)], nameOf(game, 'png'), { type: 'image/png' }),
    [card],
  );
  return (
    <>
      <p class="about">{t('share.picture.about')}</p>
      {file ? <SendFile file={file} label="share.savePicture" /> : <Waiting label="share.savePicture" />}
    </>
  );
}

/** @param {{ game: Shared, setting: Setting, clip: Clip }} props It starts by itself, so that one press can send it. */
export function GifMaker({ game, setting, clip }) {
  const { t, report } = useServices();
  const [job, setJob] = useState(/** @type {{ progress?: number, file?: File, problem?: string }} */ ({ progress: 0 }));
  const { progress, file, problem } = job;
  const isWorking = progress !== undefined;
  useLife(
    async (signal) => {
      if (!isWorking) return;
      /** @param {typeof job} next */
      const show = (next) => signal.aborted || setJob(next);
      try {
        // The press has drawn the preview already, which is enough for one frame.
        await rest(signal);
        const bytes = await new Film(setting).encode(clip, { signal, progress: (progress) => show({ progress }) });
        show({ file: new File([bytes.slice()], nameOf(game, 'gif'), { type: 'image/gif' }) });
      } catch (error) {
        if (!signal.aborted) show({ problem: report(error) });
      }
    },
    [isWorking],
  );
  if (file) return <SendFile file={file} label="share.saveGif" />;
  return (
    <>
      {problem && <Problem>{problem}</Problem>}
      <div class="row ways">
        {isWorking && <progress value={progress} aria-label={t('share.making')} />}
        <Button key="job" primary={!isWorking} onClick={() => setJob(isWorking ? {} : { progress: 0 })}>
          {t(isWorking ? 'cancel' : problem ? 'retry' : 'share.makeGif')}
        </Button>
      </div>
    </>
  );
}

/** @param {{ game: Shared }} props */
export function FumenPanel({ game: { game } }) {
  const { t } = useServices();
  const position = useMemo(() => practice(game), []);
  const fumen = useLoaded(async () => (await fumens()).toFumen(position), []);
  return (
    <>
      <p class="about">{t('share.fumen.about')}</p>
      {fumen ? <SendText text={() => fumen} label="share.copyFumen" /> : <Waiting label="share.copyFumen" />}
    </>
  );
}

/** @param {{ game: Recorded }} props */
export function FilePanel({ game: { setup, replay } }) {
  const { t } = useServices();
  return (
    <>
      <p class="about">{t('share.file.about')}</p>
      <SendFile file={useMemo(() => replayFile(setup.options, replay), [])} label="share.saveFile" />
    </>
  );
}
