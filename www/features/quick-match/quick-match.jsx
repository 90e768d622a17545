// The screen of a search for a rated match, and the line over a game against the bot meanwhile.

import { useMemo } from 'preact/hooks';
import { clock } from '../../core/clock.js';
import { h, setText } from '../../core/dom.js';
import { competitionOf, isPassing } from '../../lib/competition/index.js';
import { NameForm, ProfileButton, useAsked, useCompetition } from '../../lib/competition-ui/index.js';
import { describeFault } from '../../lib/faults/index.js';
import {
  Blocks,
  Button,
  Page,
  Problem,
  Section,
  useEvents,
  useLife,
  useScreenState,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import css from './quick-match.css';
import { searchOf } from './search.js';

/** @import { PlayerProfile } from '#engine' */
/** @import { AddOn, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */

/** A T in each of its turns. It turns once a second, so the wait costs one frame a second. */
const TURNS = ['050555000', '050055050', '000555050', '050550050'];

/** @param {{ bot: number }} props */
function BotOffer({ bot }) {
  const { t, go } = useServices();
  const name = t(`opponent.${bot}`);
  const play = () =>
    go.start({
      options: { mode: 'versus', opponent: bot },
      name: t('quick.botGame', { name }),
      brief: { back: 'quickMatch' },
    });
  return (
    <Section class="meanwhile">
      <p role="status">{t('quick.nobody')}</p>
      <Button primary name="bot" onClick={play}>
        {t('quick.bot', { name })}
      </Button>
      <p class="about">{t('quick.bot.about')}</p>
    </Section>
  );
}

function Searching() {
  const services = useServices();
  const { t } = services;
  const competition = useCompetition();
  const search = useMemo(() => searchOf(services), []);
  useLife((signal) => search.hold(signal), []);
  useEvents(search, 'change');
  const id = competition.account?.id;
  /** @type {() => Promise<PlayerProfile | undefined>} */
  const ask = async () => (id ? competition.ask(`players/${id}`) : undefined);
  const { value: profile } = useAsked(ask, [id]);
  const { began, bot, error, isIdle } = search;
  const waited = performance.now() - began;
  if (error && !isPassing(error))
    return (
      <Section class="searching">
        <Problem>{t.fault(describeFault(error))}</Problem>
      </Section>
    );
  return (
    <>
      <Section class="searching">
        <Blocks codes={TURNS[isIdle ? 0 : Math.round(waited / 1000) % TURNS.length]} width={3} />
        <p class="doing" role="status">
          {t(isIdle ? 'quick.idle' : 'quick.searching')}
        </p>
        {isIdle ? <Button onClick={search.touch}>{t('quick.goOn')}</Button> : <p class="waited">{clock(waited, 0)}</p>}
        {Boolean(error) && <Problem>{t.fault(describeFault(error))}</Problem>}
        <p class="about">{t('quick.terms')}</p>
        {profile && profile.played > 0 && <p>{t('quick.rating', { n: profile.rating })}</p>}
      </Section>
      {bot && <BotOffer bot={bot} />}
    </>
  );
}

function QuickMatchScreen() {
  const { t, go } = useServices();
  const { isNamed } = useCompetition();
  // A screen that lies over this one ends the search, so that nobody is pulled out of their settings.
  const { isShown } = useScreenState();
  useStyles(css);
  return (
    <Page class="quick" title={t('quickMatch')} beside={<ProfileButton />} back={go.home} hasOwnFocus={!isNamed}>
      {isNamed ? (
        isShown && <Searching />
      ) : (
        <Section class="searching">
          <p>{t('quick.terms')}</p>
          <NameForm action={t('quick.find')} about={t('quick.seen')} takesFocus />
        </Section>
      )}
    </Page>
  );
}

/** @type {Handlers<'quickMatch'>} */
export const actions = {
  quickMatch(services) {
    // This refuses an address that won't do, before any screen needs it.
    competitionOf(services);
    return { screen: <QuickMatchScreen /> };
  },
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, { signal }) {
  const [search, line] = [searchOf(services), h('p.banner-line')];
  const show = () => setText(line, services.t(search.error ? 'quick.botOnly' : 'quick.botLine'));
  search.hold(signal);
  search.addEventListener('change', show, { signal });
  show();
  services.slots.banner.append(line);
  return { release: search.touch };
}
