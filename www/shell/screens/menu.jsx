// The front page: one large way to play, what there is for this player today, and four doors to all the rest.

import { modes } from '#catalog';
import { dayAt } from '#engine';
import { choiceLabels, listed, optionsOf, progressLabel } from '../../lib/games/index.js';
import { ask } from '../../lib/storage/index.js';
import {
  ActionButtons,
  Blocks,
  Button,
  classes,
  Frame,
  Icon,
  useServices,
  useStored,
  useStyles,
} from '../../lib/ui/index.js';
import { keysOf } from '../../lib/values/index.js';
import { DOORS } from '../doors.js';
import { useStanding } from './door.jsx';
import { Hero } from './hero.jsx';
import css from './menu.css';
import { Today } from './today.jsx';

/** @import { Library } from '../../lib/storage/index.js' */
/** @import { Features } from '../features.js' */
/** @import { OwnPage } from '../own-page.js' */

const INSTALL = 'M12 4v11M7 10l5 5 5-5M5 20h14';

/** @param {Library} library */
const hasRecords = ({ database }) =>
  database.transact('readonly', ({ standings }) => ask(standings.count())).then(Boolean, () => false);

/** @param {{ icon: string, label: string, name: string, onClick: () => void }} props Its words give way on a narrow screen. */
const TopButton = ({ icon, label, ...props }) => (
  <Button class="quiet" title={label} {...props}>
    <Icon name={icon} />
    <span>{label}</span>
  </Button>
);

/** @param {{ features: Features, isNewcomer: boolean }} props Starts what the player last played. */
function PlayButton({ features, isNewcomer }) {
  const { t, go, settings } = useServices();
  const { mode, lastCustom, oneSwitch } = settings.values;
  // Only zen waits for a player with one switch.
  const last = oneSwitch ? 'zen' : features.canPlay(mode) ? mode : 'marathon';
  const options = optionsOf(last, settings.values);
  const { best } = useStanding(options);
  const custom = go.has('playCustom') && !oneSwitch && lastCustom;
  const name = custom ? custom.name || t(custom.preset ? `custom.${custom.preset}` : 'customRules') : t(`mode.${last}`);
  const detail = !custom && !isNewcomer && listed(...choiceLabels(options, t), best);
  return (
    <Button
      primary
      data-focus=""
      aria-describedby="last-played"
      onClick={() => (custom ? go.run('playCustom') : go.play(last))}
    >
      {t('menu.play', { mode: name })}
      <small id="last-played" aria-hidden="true">
        {detail}
      </small>
    </Button>
  );
}

function ContinueButton() {
  const { t, go, library } = useServices();
  const [save] = useStored(() => library.saves(1), []) ?? [];
  // An earlier day's game must not pass for today's.
  const day = save && modes[save.mode]?.dated && dayAt(save.date) !== dayAt(Date.now()) && dayAt(save.date);
  return save ? (
    <Button name="continue" onClick={() => go.continue(save.id)}>
      {t('menu.continue')} <small>{listed(save.name || t(`mode.${save.mode}`), day, progressLabel(save, t))}</small>
    </Button>
  ) : null;
}

function Doors() {
  const { t, go } = useServices();
  return (
    <ul class="doors">
      {keysOf(DOORS).map((door) => (
        <li class={`c${DOORS[door].code}`}>
          <Button name={`door ${door}`} onClick={() => go.enter(door)}>
            <Blocks codes={DOORS[door].picture} />
            {t(`door.${door}`)}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** @param {{ ownPage: OwnPage, features: Features }} props */
export function Menu({ ownPage, features }) {
  const { t, library, settings, offers } = useServices();
  useStyles(css);
  // Release 1 didn't note a welcome, and an import may bring games without it.
  const hasPlayed = useStored(async () => settings.values.welcomed || hasRecords(library), []);
  const isNewcomer = !settings.values.welcomed && !hasPlayed;
  // A reload would lose what a full disk has kept in memory.
  const update = library.hasUnsaved ? undefined : ownPage.update;
  const { install } = ownPage;
  return (
    <Frame class="page">
      <div class={classes('menu', isNewcomer && 'newcomer')}>
        <div class="top">
          {offers('menu', undefined).map(({ name, icon = '', run }) => (
            <TopButton name={name} icon={icon} label={t(name)} onClick={run} />
          ))}
          {install && <TopButton name="install" icon={INSTALL} label={t('install')} onClick={install} />}
        </div>
        <Hero />
        <div class="offers">
          <PlayButton features={features} isNewcomer={isNewcomer} />
          {isNewcomer && <ActionButtons at="welcome" subject={undefined} />}
          <ContinueButton />
        </div>
        <p class="update" aria-live="polite">
          {update && [t('update.ready'), <Button onClick={update}>{t('update')}</Button>]}
        </p>
        {!isNewcomer && <Today features={features} />}
        <Doors />
      </div>
    </Frame>
  );
}
