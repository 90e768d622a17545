// The list of drills.

import { useMemo, useRef, useState } from 'preact/hooks';
import { mostStars } from '#catalog';
import { starsOf } from '#engine';
import { Bot } from '../../lib/bot/index.js';
import {
  Button,
  Page,
  Section,
  SureButton,
  Tabs,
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
import { KINDS, ownDrills, removeDrill } from './own.js';
import { firstBagOf, OPENERS, SETUPS } from './shapes.js';

/** @import { Chance, DrillKind } from '#bot' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Actions, Services } from '../../lib/contract/index.js' */

/** The string that names each kind's tab. */
const KIND_NAMES = { opener: 'openers', allClear: 'setups' };

/** @type {WeakMap<Services, DrillKind>} Each element's open tab, so that Back from a drill finds it as it was. */
const lastKinds = new WeakMap();

/** @type {(chance: Chance, t: Translate) => string} */
export const chanceLabel = ({ solved, all }, t) =>
  t('setup.chance', { percent: ((100 * solved) / all).toFixed(1), solved, all });

/** @param {{ opener: string }} props */
export function Stars({ opener }) {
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

const OpenerTiles = () => (
  <>
    {Object.entries(OPENERS).map(([name, { pictures }]) => (
      <DrillTile name={name} picture={pictures[0]}>
        <Stars opener={name} />
      </DrillTile>
    ))}
  </>
);

/** @param {{ bot: Bot }} props */
const SetupTiles = ({ bot }) => (
  <>
    {Object.entries(SETUPS).map(([name, { board }]) => (
      <DrillTile name={name} picture={board}>
        <SetupChance setup={name} bot={bot} />
      </DrillTile>
    ))}
  </>
);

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
  const services = useServices();
  const { t, go } = services;
  const [kind, setKind] = useState(lastKinds.get(services) ?? KINDS[0]);
  lastKinds.set(services, kind);
  const [added, setAdded] = useState(/** @type {{ id: string } | undefined} */ (undefined));
  const life = useSignal();
  const bot = useMemo(() => Bot.until(life), []);
  useStyles(css);
  /** @param {{ id: string, kind: DrillKind }} drill */
  const show = (drill) => {
    setKind(drill.kind);
    setAdded(drill);
  };
  return (
    <Page title={t('drills')} hasOwnFocus={Boolean(given)}>
      <Section title={t('finesse')}>
        <p class="about">{t('finesse.about')}</p>
        <Button primary onClick={() => go.to('drill', 'finesse')}>
          {t('finesse.start', { n: ROUND_PIECES })}
        </Button>
      </Section>
      <Tabs
        name="drills"
        title={t('drills')}
        values={KINDS}
        chosen={kind}
        label={(each) => t(KIND_NAMES[each])}
        choose={setKind}
      >
        <Section>
          <p class="about">{t(`${KIND_NAMES[kind]}.about`)}</p>
          <ul class="pictured-list" key={kind}>
            {kind === 'opener' ? <OpenerTiles /> : <SetupTiles bot={bot} />}
            <OwnTiles kind={kind} added={added} />
          </ul>
        </Section>
      </Tabs>
      <AddDrill bot={bot} given={given} added={show} />
    </Page>
  );
}
