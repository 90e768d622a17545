// The ways on from a review: watching the game, playing on from a piece, and sharing.

import { positionToPlayOn } from '../../lib/games/index.js';
import { Button, Section, useServices } from '../../lib/ui/index.js';

/** @import { Study } from './walk.js' */

/** @param {{ study: Study, id?: string, index: number }} props */
export function Onward({ study, id, index }) {
  const { t, go } = useServices();
  const [{ replay }, { time }] = [study, study.turns[index]];
  return (
    <div class="row onward">
      {go.has('watch') && <Button onClick={() => go.run('watch', { replay, id, time })}>{t('review.watch')}</Button>}
      <Button onClick={() => go.start({ options: positionToPlayOn(study, time) })}>{t('viewer.playOn')}</Button>
    </div>
  );
}

/** @param {{ study: Study, id?: string }} props */
export function Sharing({ study: { replay, game, setup }, id }) {
  const { t, go } = useServices();
  return (
    <Section title={t('review.share')}>
      <div class="row">
        <Button onClick={() => go.run('share', { setup, options: setup.options, game, replay, id })}>
          {t('share')}
        </Button>
      </div>
    </Section>
  );
}
