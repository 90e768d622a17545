// A player's rating and recent matches.

import { Asked, dateLabel, signed, useAsked, useCompetition, useDoing } from '../../lib/competition-ui/index.js';
import { listed } from '../../lib/games/index.js';
import { Button, Page, Problem, Section, Tiles, useServices, useStyles } from '../../lib/ui/index.js';
import { NoAccount, OwnSettings } from './account.jsx';
import css from './profile.css';

/** @import { OwnAccount, PlayerProfile, RatedMatch } from '#engine' */
/** @import { Handlers } from '../../lib/contract/index.js' */

/** @param {{ match: RatedMatch }} props */
function MatchRow({ match: { rival, outcome, wins, rivalWins, wasLeft, change, ended } }) {
  const { t, go } = useServices();
  return (
    <li>
      <Button class="entry" disabled={!rival} onClick={() => go.run('profile', rival?.id)}>
        <span class={`outcome-of ${outcome}`}>{t(`profile.${outcome}`)}</span>{' '}
        <span class="met">
          <bdi>{rival?.name ?? t('profile.gone')}</bdi>{' '}
          <span class="about">{listed(wasLeft ? t('profile.left') : `${wins}–${rivalWins}`, dateLabel(ended, t))}</span>
        </span>{' '}
        <span class="figure">{signed(change)}</span>
      </Button>
    </li>
  );
}

/** @param {{ player: string, own: OwnAccount, changed: () => void }} props */
function Avoiding({ player, own, changed }) {
  const { t } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const isAvoided = own.avoided.some(({ id }) => id === player);
  const turn = () =>
    doing.run(() => competition.call(`me/avoided/${player}`, { method: isAvoided ? 'DELETE' : 'PUT' }).then(changed));
  return (
    <div class="row">
      <Button name="avoid" onClick={turn}>
        {t(isAvoided ? 'profile.unavoid' : 'profile.avoid')}
      </Button>
      <span class="about" role="status">
        {isAvoided && t('profile.avoiding')}
      </span>
      {doing.problem && <Problem>{doing.problem}</Problem>}
    </div>
  );
}

/** @param {{ id: string }} props */
function Profile({ id }) {
  const { t } = useServices();
  const competition = useCompetition();
  const { account } = competition;
  /** @type {() => Promise<[PlayerProfile, OwnAccount | undefined]>} */
  const ask = async () => {
    /** @type {OwnAccount | undefined} Someone else's profile can be seen without it. */
    const own =
      account &&
      (await competition.call('me').catch((error) => (id === account.id ? Promise.reject(error) : undefined)));
    if (own) competition.learn(own.player);
    return [await competition.ask(`players/${id}`), own];
  };
  const answer = useAsked(ask, [id], account?.name);
  return (
    <Asked answer={answer}>
      {([{ player, rating, isProvisional, played, won, matches }, own]) => (
        <>
          <Section>
            <h3 class="player-name">
              <bdi>{player.name}</bdi>
            </h3>
            <Tiles
              figures={[
                [t(played && isProvisional ? 'profile.provisional' : 'profile.rating'), played ? rating : '–'],
                [t('profile.played'), t.number(played)],
                [t('profile.wins'), t.number(won)],
              ]}
            />
            {matches.length > 0 && (
              <ul class="entries" aria-label={t('profile.recent')}>
                {matches.map((match) => (
                  <MatchRow match={match} />
                ))}
              </ul>
            )}
            {own && id !== own.player.id && <Avoiding player={id} own={own} changed={answer.again} />}
          </Section>
          {own && id === own.player.id && <OwnSettings own={own} changed={answer.again} />}
        </>
      )}
    </Asked>
  );
}

/** @param {{ id?: string }} props */
function ProfileScreen({ id }) {
  const { t } = useServices();
  const { account } = useCompetition();
  useStyles(css);
  const shown = id ?? account?.id;
  return (
    <Page class="profile-page" title={t(shown === account?.id ? 'profile.own' : 'profile')}>
      {shown ? <Profile id={shown} /> : <NoAccount />}
    </Page>
  );
}

/** @type {Handlers<'profile'>} */
export const actions = { profile: (_, id) => ({ screen: <ProfileScreen id={id} /> }) };
