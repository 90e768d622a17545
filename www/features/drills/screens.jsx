// The list of drills, and how a try at one ended.

import { useMemo, useRef, useState } from 'preact/hooks';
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
  SureButton,
  Thumbnail,
  useLife,
  useLoaded,
  useScreenState,
  useServices,
  useSignal,
  useStyles,
} from '../../lib/ui/index.js';
import { AddDrill } from './adding.jsx';
import { setupChance } from './dealing.js';
import css from './drills.css';
import { ROUND_PIECES } from './finesse.js';
import { ownDrills, removeDrill } from './own.js';
import { firstBagOf, OPENERS, SETUPS } from './shapes.js';

/** @import { Chance, DrillKind } from '#bot' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Actions, Choice, Ending } from '../../lib/contract/index.js' */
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

/** @param {{ kind: DrillKind, added?: { id: string } }} props The one that was last `added` takes the focus. */
function OwnTiles({ kind, added }) {
  const { t, go, tables } = useScreenState().services;
  const newest = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLife(() => newest.current?.querySelector('button')?.focus(), [added]);
  const tiles = ownDrills(tables)
    .filter(({ drawing }) => drawing.kind === kind)
    .map(({ id, name, picture }) => (
      <li key={id} class="own" ref={id === added?.id ? newest : undefined}>
        <Button name={id} onClick={() => go.to('drill', id)}>
          <Thumbnail board={picture} rows={5} />
          <strong>{name}</strong>
          <span class="about">{kind === 'opener' && <Stars opener={id} />}</span>
        </Button>
        <SureButton label={t('own.delete')} act={() => removeDrill(tables, id)} />
      </li>
    ));
  return <>{tiles}</>;
}

/** @param {{ given?: Actions['drillFrom'] }} props */
export function DrillsScreen({ given }) {
  const { t, go } = useServices();
  const [added, setAdded] = useState(/** @type {{ id: string } | undefined} */ (undefined));
  const life = useSignal();
  const bot = useMemo(() => Bot.until(life), []);
  useStyles(css);
  return (
    <Page title={t('drills')} hasOwnFocus={Boolean(given)}>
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
          <OwnTiles kind="opener" added={added} />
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
          <OwnTiles kind="allClear" added={added} />
        </ul>
      </Section>
      <AddDrill bot={bot} given={given} added={(id) => setAdded({ id })} />
    </Page>
  );
}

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
