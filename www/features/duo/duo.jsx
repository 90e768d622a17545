// Two players on one keyboard, or on two pads.

import { briefOf } from '../../lib/games/index.js';
import { Standings, winnerWords } from '../../lib/round-ui/index.js';
import { Button, Card, useLife, useScreenState } from '../../lib/ui/index.js';
import { Duel } from './duel.js';
import { DuelSetupScreen } from './setup.jsx';

/** @import { Handlers } from '../../lib/contract/index.js' */

/** @param {{ duel: Duel, outcome: NonNullable<Duel['outcome']> }} props */
function DuelResult({ duel, outcome: { round, set, replay } }) {
  const { services, isShown } = useScreenState();
  const { t, go } = services;
  const { setup } = duel;
  const isSet = setup.terms.firstTo > 1;
  // A visit to the replay takes the names off the stage.
  useLife(() => isShown && duel.showPlayers(), [isShown]);
  const again = () => go.start(new Duel(services, { ...setup, score: set.next }).choice);
  return (
    <Card title={winnerWords(round, t, (isSet && set.isWon) || undefined)} back={go.back} inGame resting>
      <p class="headline">{set.score.join(' – ')}</p>
      <Standings round={round} mode={setup.terms.mode} />
      <Button primary onClick={again}>
        {t(isSet && !set.isWon ? 'duo.next' : 'again')}
      </Button>
      <div class="row">
        {go.has('watch') && <Button onClick={() => go.run('watch', { replay })}>{t('watch')}</Button>}
        <Button onClick={go.back}>{t('back')}</Button>
      </div>
    </Card>
  );
}

/** @type {Handlers<'duo' | 'duelEnded'>} */
export const actions = {
  duo: () => ({ screen: <DuelSetupScreen /> }),
  duelEnded(_, { setup }) {
    const { duel } = briefOf(setup, 'duo');
    return duel.outcome && { screen: <DuelResult duel={duel} outcome={duel.outcome} /> };
  },
};
