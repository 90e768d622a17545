// The ways on from a review: watching the game, playing on from a piece, and sharing it.

import { positionToPlayOn } from '../../lib/games/index.js';
import { Button, useServices } from '../../lib/ui/index.js';
import { afterHold } from './field.js';
import { betterLine } from './walk.js';

/** @import { Spot, Study } from './walk.js' */

/** @typedef {{ study: Study, id?: string, spot: Spot }} Props */

/** @param {Props} props */
export function Onward({ study, id, spot: { index } }) {
  const { t, go } = useServices();
  const [{ replay }, { time }] = [study, study.turns[index]];
  const playOn = () =>
    go.start({
      options: positionToPlayOn(study, time),
      brief: { back: 'backToReview', isSaved: true, from: { replay, id, index } },
    });
  return (
    <div class="row onward">
      {go.has('watch') && <Button onClick={() => go.run('watch', { replay, id, time })}>{t('review.watch')}</Button>}
      <Button onClick={playOn}>{t('viewer.playOn')}</Button>
    </div>
  );
}

/** @param {Props} props It shares the piece on show, and the coach's line from it if there is one. */
export function ShareButton({ study, id, spot }) {
  const { t, go } = useServices();
  const { replay, playback, game, setup, turns } = study;
  const share = () => {
    const { time } = turns[spot.index];
    const line = betterLine(study, spot).map((frame) => ({ ...frame, ...afterHold(frame) }));
    playback.seek(time);
    go.run('share', {
      setup,
      options: setup.options,
      game,
      replay,
      id,
      piece: playback.pieceAt(time),
      line: line.length ? line : undefined,
      format: spot.kind === 'line' ? 'gif' : undefined,
    });
  };
  return go.has('share') ? <Button onClick={share}>{t('share')}</Button> : null;
}
