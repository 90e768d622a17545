// Opens a replay, and offers what else can be done with one.

import { readReplay } from '../../lib/share/index.js';
import { playbackOf } from '../../lib/storage/index.js';
import { ActionButtons, Button, Card, useServices } from '../../lib/ui/index.js';
import { Others } from './others.js';
import { ReplayViewer } from './replay-viewer.jsx';

/** @import { Actions, Handlers } from '../../lib/contract/index.js' */

/** @param {{ game: Actions['replayMenu'] }} props */
function ReplayMenu({ game }) {
  const { t, go } = useServices();
  const { setup, position } = game;
  return (
    <Card title={t('viewer.title')} back={go.back}>
      {!setup.rules.classic && <Button onClick={() => go.start({ options: position })}>{t('viewer.playOn')}</Button>}
      {go.has('race') && setup.canRace && <Button onClick={() => go.run('race', game)}>{t('race.ghost')}</Button>}
      <ActionButtons at="replay" subject={game} />
      {go.has('share') && <Button onClick={() => go.run('share', game)}>{t('share')}</Button>}
      <Button primary onClick={go.back}>
        {t('back')}
      </Button>
    </Card>
  );
}

/** @type {Handlers<'watch' | 'replayMenu'>} */
export const actions = {
  async watch(services, { replay: bytes, source = '', name, id, waits, time }, task) {
    const replay = bytes ?? (await (typeof source === 'string' ? readReplay(source) : source()));
    const playback = await playbackOf(replay, task);
    const others = await Others.of(replay, task).catch((error) => {
      playback.free();
      throw error;
    });
    return { viewer: new ReplayViewer(services, playback, { replay, name, id, others, time }), playing: !waits };
  },
  replayMenu: (_, game) => ({ screen: <ReplayMenu game={game} /> }),
};
