// How a try at a drill ended.

import { briefOf } from '../../lib/games/index.js';
import { spell } from '../../lib/keys/index.js';
import { VerdictCard } from '../../lib/puzzle-ui/index.js';
import { Button, KeyCaps, Page, PlacementPicture, Section, useServices, useStyles } from '../../lib/ui/index.js';
import css from './drills.css';
import { ROUND_PIECES } from './finesse.js';
import { Stars } from './list.jsx';

/** @import { Choice, Ending } from '../../lib/contract/index.js' */
/** @import { Target } from './targets.js' */

/** @param {{ opener: string }} props */
function StarsWon({ opener }) {
  const { t } = useServices();
  return (
    <>
      <p>
        <Stars opener={opener} />
      </p>
      <p class="about">{t('opener.fades')}</p>
    </>
  );
}

/** @param {{ choice: Choice }} props The verdict of an opener that is won by its shape. */
export function ShapeBuilt({ choice }) {
  const { t, go } = useServices();
  const { drill } = briefOf(choice, 'drills');
  const again = () => go.start(choice);
  useStyles(css);
  return (
    <Page title={choice.name ?? t('drills')} back={() => go.to('drills')} commands={{ restart: again }} inGame>
      <div class="section rounded built">
        <p class="headline">{t('puzzle.solved')}</p>
        <StarsWon opener={drill} />
        <Button primary onClick={() => go.to('drill', drill)}>
          {t('drill.next')}
        </Button>
        <Button onClick={again}>{t('puzzle.redo')}</Button>
      </div>
    </Page>
  );
}

/** @param {{ ending: Ending }} props */
export function DrillVerdict({ ending }) {
  const { t, go } = useServices();
  const { options, name, setup } = ending;
  const brief = briefOf(setup, 'drills');
  const next = { label: t('drill.next'), act: () => go.to('drill', brief.drill) };
  const afterLoss = (
    <>
      <Button onClick={() => go.to('drillShown', { options, name, brief })}>{t('puzzle.showMe')}</Button>
      <Button onClick={next.act}>{next.label}</Button>
    </>
  );
  return (
    <VerdictCard ending={ending} onward={next} afterLoss={afterLoss}>
      {brief.tiles && <StarsWon opener={brief.drill} />}
    </VerdictCard>
  );
}

/** @param {{ missed: Target[] }} props */
export function FinesseScore({ missed }) {
  const services = useServices();
  const { t, go } = services;
  useStyles(css);
  return (
    <Page title={t('finesse')} back={() => go.to('drills')} inGame>
      <div class="section rounded">
        <p class="headline">{`${ROUND_PIECES - missed.length}/${ROUND_PIECES}`}</p>
        <p>{t(missed.length ? 'finesse.score' : 'finesse.perfect')}</p>
        <Button primary onClick={() => go.to('drill', 'finesse')}>
          {t('finesse.again')}
        </Button>
      </div>
      {missed.length > 0 && (
        <Section title={t('finesse.missed')}>
          <ul class="missed">
            {missed.map(({ piece, cells, keys }) => (
              <li>
                <span class="thumbnail">
                  <PlacementPicture piece={piece} cells={cells} />
                </span>
                <span class="row">
                  <span class="unseen">{piece}</span>
                  <KeyCaps caps={spell(keys, services).caps} />
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}
