// The games that a player has brought, to choose a player and a round from.

import { useState } from 'preact/hooks';
import { clock } from '../../core/clock.js';
import { listed, SITES } from '../../lib/games/index.js';
import {
  Button,
  classes,
  Fold,
  Labelled,
  Page,
  RefusableButton,
  Section,
  Segments,
  Select,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import css from './bring.css';
import { gamesOf } from './keeping.js';
import { refusalWords } from './reading.js';

/** @import { BroughtPick } from './keeping.js' */
/** @import { Haul, Match } from './reading.js' */

/** With more players than this, they are in a list and not in a row. */
const MOST_IN_A_ROW = 3;
const MATCHES_AT_FIRST = 10;

/** @param {BroughtPick} props */
function RoundButton({ match, game }) {
  const { t, go } = useServices();
  const { round, exact, won, isVersus, time, pieces, attack } = game;
  const perSecond = (/** @type {number} */ count) => (count * 1000) / Math.max(time, 1);
  return (
    <RefusableButton
      class={classes('round', exact && isVersus && (won ? 'won' : 'lost'))}
      name={game.id}
      refusal={!exact && t('bring.inexact')}
      onClick={() => go.run('openBrought', { match, game })}
    >
      <strong>{isVersus ? t('bring.round', { n: round }) : clock(time, 2)}</strong>{' '}
      {exact && isVersus && <span class="outcome">{listed(t(won ? 'bring.won' : 'bring.lost'), clock(time, 0))}</span>}{' '}
      {exact && (
        <span class="about">
          {listed(
            t('bring.pace', { n: perSecond(pieces).toFixed(2) }),
            isVersus && t('bring.attack', { n: Math.round(60 * perSecond(attack)) }),
          )}
        </span>
      )}
    </RefusableButton>
  );
}

/** @param {{ match: Match, player: string }} props */
function MatchSection({ match, player }) {
  const { t } = useServices();
  const own = match.games.filter(({ name }) => name === player);
  const rivals = [...new Set(match.games.map(({ name }) => name))].filter((name) => name !== player);
  const wins = own.filter(({ won }) => won).length;
  const date = new Date(match.date).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Section>
      <div class="heading">
        <h3>{rivals.length ? t('imported.against', { name: rivals.join(', ') }) : SITES[match.source]}</h3>
        {rivals.length > 0 && <span class="figure">{`${wins}–${own.length - wins}`}</span>}
        <span class="about">{listed(rivals.length > 0 && SITES[match.source], date)}</span>
      </div>
      <div class="rounds">
        {own.map((game) => (
          <RoundButton key={game.id} match={match} game={game} />
        ))}
      </div>
    </Section>
  );
}

/** @param {{ matches: Match[], names: string[], kept?: string }} props */
function Matches({ matches, names, kept }) {
  const { t, go } = useServices();
  const [player, setPlayer] = useState(names[0]);
  const [shown, setShown] = useState(MATCHES_AT_FIRST);
  const own = matches.filter(({ games }) => games.some(({ name }) => name === player));
  const picks = gamesOf(own, player);
  const label = (/** @type {string} */ name) => name || t('imported.unnamed');
  const choice = { name: 'player', values: names, chosen: player, label, choose: setPlayer };
  return (
    <>
      <Section>
        {names.length > MOST_IN_A_ROW ? (
          <Labelled label={t('bring.whose')}>
            <Select {...choice} />
          </Labelled>
        ) : (
          names.length > 1 && <Segments title={t('bring.whose')} {...choice} />
        )}
        <div class="lead">
          <p class="about">{player === kept ? t('bring.kept', { n: picks.length }) : t('bring.how')}</p>
          {picks.length > 1 && go.has('trends') && (
            <Button primary={player === kept} onClick={() => go.run('keepBrought', picks)}>
              {player === kept ? t('trends') : t('bring.keepAll', { n: picks.length })}
            </Button>
          )}
        </div>
      </Section>
      {own.slice(0, shown).map((match) => (
        <MatchSection key={match.games[0].id} match={match} player={player} />
      ))}
      {own.length > shown && <Button onClick={() => setShown(shown * 3)}>{t('more')}</Button>}
    </>
  );
}

/**
 * @param {{ matches: Match[], names: string[], problems: Haul['refused'], kept?: string, settings?: Blob }} props
 *   `kept` is whose games are in Records. A settings file that came among other files is only offered.
 */
export function GamesScreen({ matches, names, problems, kept, settings }) {
  const { t, go } = useServices();
  useStyles(css);
  return (
    <Page class="bring" title={t('bring')}>
      {problems.length > 0 && (
        <Fold name="unread" title={t('bring.unread', { n: problems.length })} isPanel open={!matches.length}>
          <ul class="unread">
            {problems.map(({ name, refusal }) => (
              <li>
                <strong>{name}</strong> <span class="about">{refusalWords(refusal, t)}</span>
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {settings && <Button onClick={() => go.run('bring', [settings])}>{t('bring.takeSettings')}</Button>}
      {matches.length > 0 && <Matches matches={matches} names={names} kept={kept} />}
    </Page>
  );
}
