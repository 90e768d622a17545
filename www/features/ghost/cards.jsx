// Before a race, and after it.

import { resolve } from '#engine';
import { briefOf, gameLabel } from '../../lib/games/index.js';
import { outcomeOf, paceOf } from '../../lib/round/index.js';
import {
  ActionButtons,
  Button,
  Card,
  classes,
  FigureTable,
  HomeButton,
  ResultCard,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import css from './ghost.css';
import { gapWords, ghostLabel, raceFigure } from './words.js';

/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { Outcome } from '../../lib/round/index.js' */
/** @import { Ghost } from './rival.js' */

/** @param {{ ghost: Ghost }} props */
export function RaceOffer({ ghost }) {
  const { t, go } = useServices();
  const { options, replay, name, isOwn } = ghost;
  const setup = resolve(options);
  useStyles(css);
  return (
    <Card title={isOwn ? t('race.offer.own') : t('race.offer', { name: ghostLabel(ghost, t) })} back={go.back} resting>
      <p class="about">{gameLabel(setup.options, t)}</p>
      <p class="headline">{raceFigure(ghost.outcome, setup, t)}</p>
      <p>{t('race.about')}</p>
      {isOwn && <p class="about">{t('race.practice')}</p>}
      <Button primary onClick={() => go.start({ options, brief: { back: 'race', ghost } })}>
        {t('race')}
      </Button>
      <div class="row">
        {go.has('watch') && <Button onClick={() => go.run('watch', { replay, name })}>{t('watch')}</Button>}
        {isOwn ? <Button onClick={go.back}>{t('back')}</Button> : <HomeButton />}
      </div>
    </Card>
  );
}

/** @param {{ ending: Ending }} props */
export function RaceVerdict({ ending }) {
  const { t, go } = useServices();
  const { setup } = ending;
  const { ghost } = briefOf(setup, 'race');
  const [ours, theirs, name] = [outcomeOf(ending.game), ghost.outcome, ghostLabel(ghost, t)];
  const hasWon = ours.merit > theirs.merit;
  const title = hasWon ? t('result.win') : ours.merit < theirs.merit ? t('round.wins', { name }) : t('round.tie');
  /** @type {(label: string, measure: (outcome: Outcome) => string | number) => (string | number)[]} */
  const row = (label, measure) => [t(label), measure(ours), measure(theirs)];
  const rows = [
    row('race.result', (outcome) => raceFigure(outcome, setup, t)),
    row('race.pieces', (outcome) => outcome.pieces),
    row('figure.pps', paceOf),
  ];
  const gap = gapWords(ours, theirs, setup, t);
  const leadsOn = hasWon && !ghost.isOwn && go.has('share');
  const ways = [
    <Button primary={!leadsOn} onClick={go.restart}>
      {t('race.again')}
    </Button>,
    go.has('share') && (
      <Button primary={leadsOn} onClick={() => go.run('share', { ...ending, format: 'challenge' })}>
        {t(ghost.isOwn ? 'share' : 'race.sendBack')}
      </Button>
    ),
  ];
  return (
    <ResultCard class={classes('raced', hasWon && 'won')} title={title}>
      {gap && <p class="headline">{gap}</p>}
      <p class="about">{gameLabel(setup.options, t)}</p>
      <FigureTable columns={[t('race.you'), name]} rows={rows} />
      {hasWon && ghost.isOwn && <p class="about">{t('race.practice')}</p>}
      {leadsOn ? ways.reverse() : ways}
      <div class="row">
        <ActionButtons at="result" subject={ending} except={go.has('share') ? 'watch' : undefined} />
        <HomeButton />
      </div>
    </ResultCard>
  );
}
