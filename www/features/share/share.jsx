// The sheet: a preview, a row of formats, and the way to send the chosen one.

import { useMemo, useState } from 'preact/hooks';
import { listed } from '../../lib/games/index.js';
import {
  BackButton,
  Button,
  Card,
  Icon,
  Segments,
  Tabs,
  useLoaded,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import { artFor } from './art.jsx';
import { drawCard } from './card.js';
import { FilePanel, FumenPanel, GifMaker, PicturePanel } from './files.jsx';
import { formatsOf, ICONS } from './formats.js';
import { ChallengePanel, LinkPanel } from './links.jsx';
import { Picture, Screening, Still } from './previews.jsx';
import { Waiting } from './send-buttons.jsx';
import css from './share.css';
import { lineClip, shotOf } from './shots.js';
import { storyOf } from './story.js';

/** @import { Handlers, Recorded, Shared } from '../../lib/contract/index.js' */

/** @param {Shared} shared A long game takes a while to play through, and its link doesn't wait for that. */
function usePictures(shared) {
  const services = useServices();
  const { t, skin } = services;
  return useLoaded(
    async (signal) => {
      const { width, height, skyRows } = shared.game;
      const [size, onShow] = [{ width, height, skyRows }, shotOf(shared.game)];
      const story = await storyOf(services, shared, signal);
      const art = await artFor(services, story);
      const setting = { title: listed(story.words.title, story.words.outcome), size, art, t };
      const better = shared.line && { setting: { ...setting, title: t('share.line') }, clip: lineClip(shared.line, t) };
      return { card: drawCard(story, size, art, t), onShow, played: { setting, clip: story.clip }, better };
    },
    [t.language, skin()],
  );
}

/** @param {{ game: Shared }} props */
function ShareSheet({ game }) {
  const { t, go, linkBase } = useServices();
  const isLinked = linkBase() !== undefined;
  const formats = useMemo(() => formatsOf(game, isLinked), [isLinked]);
  const [wanted, setWanted] = useState(/** @type {string | undefined} */ (game.format));
  const [take, setTake] = useState(game.format === 'gif' && game.line ? 'line' : 'played');
  const format = formats.find((each) => each === wanted) ?? formats[0];
  const { card, onShow, played, better } = usePictures(game) ?? {};
  const footage = take === 'line' ? better : played;
  const recorded = /** @type {Shared & Recorded} */ (game);
  const panels = {
    link: <LinkPanel game={recorded} />,
    challenge: <ChallengePanel game={recorded} />,
    picture: <PicturePanel game={game} card={card} />,
    gif: (
      <>
        {game.line ? (
          <Segments
            name="take"
            title={t('share.take')}
            values={['played', 'line']}
            chosen={take}
            label={(each) => t(`share.${each}`)}
            choose={setTake}
          />
        ) : (
          <p class="about">{t(game.piece === undefined ? 'share.gif.best' : 'share.gif.piece')}</p>
        )}
        {footage ? <GifMaker key={footage} game={game} {...footage} /> : <Waiting label="share.saveGif" />}
      </>
    ),
    fumen: <FumenPanel game={game} />,
    file: <FilePanel game={recorded} />,
  };
  useStyles(css);
  return (
    <Card class="sharing" title={t('share')} back={go.back} above={<BackButton onClick={go.back} />}>
      <div class="preview">
        {format === 'gif' && footage ? (
          <Screening key={footage} {...footage} />
        ) : format === 'fumen' && played && onShow ? (
          <Still setting={played.setting} shot={onShow} />
        ) : (
          <Picture canvas={card} label={played?.setting.title ?? t('loading')} />
        )}
      </div>
      <Tabs
        name="share"
        title={t('share.as')}
        values={formats}
        chosen={format}
        label={(each) => [
          <Icon name={ICONS[each]} />,
          t(each === 'link' && !isLinked ? 'share.code' : `share.${each}`),
        ]}
        choose={setWanted}
      >
        {panels[format]}
      </Tabs>
      {'record' in game && go.has('watch') && (
        <Button
          class="quiet watch"
          onClick={() => go.run('watch', { replay: game.replay, name: game.name, id: game.id })}
        >
          {t('watch')}
        </Button>
      )}
    </Card>
  );
}

/** @type {Handlers<'share'>} */
export const actions = { share: (_, game) => ({ screen: <ShareSheet game={game} /> }) };
