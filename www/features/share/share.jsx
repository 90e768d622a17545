// The sheet: a row of formats, and the way to send the chosen one.

import { useMemo, useState } from 'preact/hooks';
import { practice } from '#engine';
import { script } from '../../lib/loading/index.js';
import { replayFile } from '../../lib/share/index.js';
import { Button, Card, Tabs, useLoaded, useServices, useStyles } from '../../lib/ui/index.js';
import { formatsOf } from './formats.js';
import { ChallengePanel, LinkPanel } from './links.jsx';
import { SendFile, SendText } from './send-buttons.jsx';
import css from './share.css';

/** @import { Handlers, Recorded, Shared } from '../../lib/contract/index.js' */

const fumens = script(() => import('../../lib/fumen/index.js'));

/** @param {{ game: Shared }} props */
function FumenPanel({ game: { game } }) {
  const fumen = useLoaded(async () => (await fumens()).toFumen(practice(game)), []);
  return fumen ? <SendText text={() => fumen} label="share.copyFumen" /> : null;
}

/** @param {{ game: Recorded }} props */
function FilePanel({ game: { setup, replay } }) {
  return <SendFile file={useMemo(() => replayFile(setup.options, replay), [])} label="share.saveFile" />;
}

const PANELS = { link: LinkPanel, challenge: ChallengePanel, fumen: FumenPanel, file: FilePanel };

/** @param {{ game: Shared }} props */
function ShareSheet({ game }) {
  const { t, go, linkBase } = useServices();
  const formats = formatsOf(game, linkBase() !== undefined);
  const [format, setFormat] = useState(formats.find((each) => each === game.format) ?? formats[0]);
  const Panel = PANELS[format];
  useStyles(css);
  return (
    <Card class="sharing" title={t('share')} back={go.back}>
      <Tabs
        name="share"
        title={t('share.as')}
        values={formats}
        chosen={format}
        label={(each) => t(`share.${each}`)}
        choose={setFormat}
      >
        <Panel game={/** @type {Recorded} */ (game)} />
      </Tabs>
      <div class="row">
        {'record' in game && go.has('watch') && (
          <Button class="quiet" onClick={() => go.run('watch', { replay: game.replay, name: game.name, id: game.id })}>
            {t('watch')}
          </Button>
        )}
        <Button onClick={go.back}>{t('back')}</Button>
      </div>
    </Card>
  );
}

/** @type {Handlers<'share'>} */
export const actions = { share: (_, game) => ({ screen: <ShareSheet game={game} /> }) };
