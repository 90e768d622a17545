// The list of drills, and how a try at one ended.

import { useMemo } from 'preact/hooks';
import { mostStars } from '#catalog';
import { starsOf } from '#engine';
import { Bot } from '../../lib/bot/index.js';
import { briefOf } from '../../lib/games/index.js';
import { spell } from '../../lib/keys/index.js';
import { VerdictCard } from '../../lib/puzzle-ui/index.js';
import {
  Button,
  KeyCaps,
  Page,
  PlacementPicture,
  Section,
  Thumbnail,
  useLoaded,
  useServices,
  useSignal,
  useStyles,
} from '../../lib/ui/index.js';
import { setupChance } from './dealing.js';
import css from './drills.css';
import { ROUND_PIECES } from './finesse.js';
import { firstBagOf, OPENERS, SETUPS } from './shapes.js';

/** @import { Chance } from '#bot' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { Target } from './targets.js' */

/** @type {(chance: Chance, t: Translate) => string} */
export const chanceLabel = ({ solved, all }, t) =>
  t('setup.chance', { percent: ((100 * solved) / all).toFixed(1), solved, all });

/** @param {{ opener: string }} props */
function Stars({ opener }) {
  const { t, tables } = useServices();
  const stars = starsOf(tables.get('openers', opener));
  return (
    <span class="mastery" role="img" aria-label={t('opener.level', { n: stars, all: mostStars })}>
      {'★'.repeat(stars).padEnd(mostStars, '☆')}
    </span>
  );
}

/** @param {{ setup: string, bot: Bot }} props */
function SetupChance({ setup, bot }) {
  const { t } = useServices();
  // The drill itself says so if the bot can't be had.
  const chance = useLoaded(() => setupChance(bot, setup).catch(() => undefined), []);
  return <span>{chance ? chanceLabel(chance, t) : '…'}</span>;
}

/** @param {{ name: string, picture: string, children: ComponentChildren }} props */
function DrillTile({ name, picture, children }) {
  const { t, go } = useServices();
  return (
    <li>
      <Button name={name} onClick={() => go.to('drill', name)}>
        <Thumbnail board={firstBagOf(picture)} rows={5} />
        <strong>{t(`drill.${name}`)}</strong>
        <span class="about">{children}</span>
      </Button>
    </li>
  );
}

export function DrillsScreen() {
  const { t, go } = useServices();
  const life = useSignal();
  const bot = useMemo(() => Bot.until(life), []);
  useStyles(css);
  return (
    <Page title={t('drills')}>
      <Section title={t('finesse')}>
        <p class="about">{t('finesse.about')}</p>
        <Button primary onClick={() => go.to('drill', 'finesse')}>
          {t('finesse.start', { n: ROUND_PIECES })}
        </Button>
      </Section>
      <Section title={t('openers')}>
        <p class="about">{t('openers.about')}</p>
        <ul class="pictured-list">
          {Object.entries(OPENERS).map(([name, { pictures }]) => (
            <DrillTile name={name} picture={pictures[0]}>
              <Stars opener={name} />
            </DrillTile>
          ))}
        </ul>
      </Section>
      <Section title={t('setups')}>
        <p class="about">{t('setups.about')}</p>
        <ul class="pictured-list">
          {Object.entries(SETUPS).map(([name, { board }]) => (
            <DrillTile name={name} picture={board}>
              <SetupChance setup={name} bot={bot} />
            </DrillTile>
          ))}
        </ul>
      </Section>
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
      {brief.drill in OPENERS && (
        <>
          <p>
            <Stars opener={brief.drill} />
          </p>
          <p class="about">{t('opener.fades')}</p>
        </>
      )}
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
