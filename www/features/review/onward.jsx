// The ways on from a review: watching the game, playing on from a piece, and sharing.

import { positionToPlayOn } from '../../lib/games/index.js';
import { ActionButtons, Button, Section, useServices } from '../../lib/ui/index.js';

/** @import { Study } from './walk.js' */

/** @param {{ study: Study, id?: string, index: number }} props */
export function Onward({ study: { replay, turns, playback, game, setup }, id, index }) {
  const { t, go } = useServices();
  const { time } = turns[index];
  const playOn = () => go.start({ options: positionToPlayOn({ playback, game }, time) });
  return (
    <Section title={t('review.piece', { n: index + 1 })}>
      <div class="row">
        {go.has('watch') && <Button onClick={() => go.run('watch', { replay, id, time })}>{t('review.watch')}</Button>}
        <Button onClick={playOn}>{t('viewer.playOn')}</Button>
      </div>
      <div class="row">
        <ActionButtons at="share" subject={{ setup, options: setup.options, game, replay, id }} />
      </div>
    </Section>
  );
}
