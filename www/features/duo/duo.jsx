// Two players on one keyboard, or on two pads.

import { briefOf } from '../../lib/games/index.js';
import { Standings, winnerWords } from '../../lib/round-ui/index.js';
import { Button, Card, useLife, useScreenState } from '../../lib/ui/index.js';
import { Duel } from './duel.js';
import { DuelSetupScreen } from './setup.jsx';

/** @import { Ending, Handlers } from '../../lib/contract/index.js' */

/** @param {{ ending: Ending, duel: Duel, outcome: NonNullable<Duel['outcome']> }} props */
function DuelResult({ ending, duel, outcome: { round, set, replay } }) {
  const { services, isShown } = useScreenState();
  const { t, go } = services;
  const { setup } = duel;
  const isSet = setup.terms.firstTo > 1;
  // A visit to the replay takes the names off the stage.
  useLife(() => isShown && duel.showPlayers(), [isShown]);
  const again = () => go.start(new Duel(services, { ...setup, score: set.next }).choice);
  const share = () => go.run('share', { options: ending.options, setup: ending.setup, game: ending.game, replay });
  return (
    <Card title={winnerWords(round, t, (isSet && set.isWon) || undefined)} back={go.back} inGame resting>
      <p class="headline">{set.score.join(' – ')}</p>
      <Standings round={round} mode={setup.terms.mode} />
      <Button primary onClick={again}>
        {t(isSet && !set.isWon ? 'duo.next' : 'again')}
      </Button>
      <div class="row">
        {go.has('watch') && <Button onClick={() => go.run('watch', { replay })}>{t('watch')}</Button>}
        {go.has('share') && <Button onClick={share}>{t('share')}</Button>}
        <Button onClick={go.back}>{t('back')}</Button>
      </div>
    </Card>
  );
}

/** @type {Handlers<'duo' | 'duelEnded'>} */
export const actions = {
  duo: () => ({ screen: <DuelSetupScreen /> }),
  duelEnded(_, ending) {
    const { duel } = briefOf(ending.setup, 'duo');
    return duel.outcome && { screen: <DuelResult ending={ending} duel={duel} outcome={duel.outcome} /> };
  },
};
