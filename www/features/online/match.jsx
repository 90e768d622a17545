// The screen of a rated match: its two players, its last round, and its verdict.

import { useState } from 'preact/hooks';
import { competitionOf } from '../../lib/competition/index.js';
import { seatName } from '../../lib/round/index.js';
import { Avatar } from '../../lib/round-ui/index.js';
import { Button, classes, Page, Problem, useServices } from '../../lib/ui/index.js';
import { ConnectionNews, PASSING } from './connection-news.jsx';
import { LeavingQuestion } from './leaving.jsx';
import { RatingChange } from './rating-change.jsx';
import { RoundView } from './round-view.jsx';

/** @import { Lobby, Rated } from '#engine' */
/** @import { Connection } from './connection.js' */
/** @import { RoomMembership } from './membership.js' */

/** @param {{ lobby: Lobby, connection: Connection }} props */
function Contenders({ lobby: { members }, connection }) {
  const services = useServices();
  const { t } = services;
  const { pairing } = competitionOf(services);
  const rating = pairing && pairing.room === connection.ticket.id && pairing.rivalRating;
  const [one, other] = members.map((member) => (
    <div class={classes('contender', member.away && 'absent')}>
      <Avatar entrant={member} />
      <strong>
        {seatName(member, t)}
        <span class="about">
          {member.id === connection.me ? t('race.you') : rating && t('match.rating', { n: rating })}
        </span>
      </strong>
    </div>
  ));
  return (
    <div class="contenders">
      {one}
      <span class="about">{t('match.versus')}</span>
      {other}
    </div>
  );
}

/** @param {{ lobby: Lobby }} props What an undecided match is waiting for. */
function MatchStatus({ lobby: { members, starting } }) {
  const { t } = useServices();
  const absent = members.find(({ away }) => away);
  return (
    <div class="starter">
      <p class={classes(!absent && 'starting')} role="status">
        {absent ? t('match.waiting', { name: seatName(absent, t) }) : starting && t('room.starting')}
      </p>
    </div>
  );
}

/** @param {{ membership: RoomMembership }} props */
function Onward({ membership }) {
  const { t, go } = useServices();
  const another = () => {
    membership.leave();
    go.to('quickMatch');
  };
  return (
    <div class="row">
      {go.has('quickMatch') && (
        <Button primary name="another" onClick={another}>
          {t('match.another')}
        </Button>
      )}
      <Button onClick={membership.goHome}>{t('menu')}</Button>
    </div>
  );
}

/** @param {{ membership: RoomMembership, lobby: Lobby, rated: Rated }} props */
function MatchVerdict({ membership, lobby, rated: { state, winner, wasLeft } }) {
  const { t } = useServices();
  const { me } = membership.client.connection;
  const [rival] = lobby.members.filter(({ id }) => id !== me);
  const outcome = state === 'void' ? 'void' : !winner ? 'drawn' : winner === me ? 'won' : 'lost';
  const leaving = wasLeft && t(outcome === 'won' ? 'match.theyLeft' : 'match.youLeft', { name: seatName(rival, t) });
  const note = outcome === 'void' ? t('match.unrated') : leaving;
  return (
    <div class={classes('section', 'match-verdict', outcome)} part="panel">
      <div role="status">
        <p class="verdict">{t(`match.${outcome}`)}</p>
        {note && <p>{note}</p>}
      </div>
      {outcome !== 'void' && <RatingChange match={`${membership.client.connection.ticket.id}`} />}
      <Onward membership={membership} />
    </div>
  );
}

/** @param {{ membership: RoomMembership }} props The connection has closed before the match's end was heard of. */
function CutOff({ membership }) {
  const { t } = useServices();
  const { connection } = membership.client;
  return (
    <div class="section news">
      <Problem>{t('match.cut')}</Problem>
      <p>{t('match.cut.rating')}</p>
      {PASSING.includes(connection.why ?? '') && (
        <Button primary onClick={() => connection.connect()}>
          {t('retry')}
        </Button>
      )}
      <Onward membership={membership} />
    </div>
  );
}

/** @param {{ membership: RoomMembership }} props */
export function MatchScreen({ membership }) {
  const { t } = useServices();
  const { client, goHome } = membership;
  const { connection, lobby, round } = client;
  const rated = lobby?.rated;
  const isOver = rated?.state === 'decided' || rated?.state === 'void';
  const isCut = !isOver && connection.state === 'closed';
  const isOn = !isOver && !isCut;
  const [isAsking, setAsking] = useState(false);
  const ask = () => setAsking(!isAsking);
  const question = t(rated?.state === 'playing' ? 'match.leaving' : 'room.leaving');
  return (
    <Page
      class="room match"
      title={t('match.title')}
      back={isOn ? ask : goHome}
      takesBrowserBack
      inGame
      leave={isOn && !isAsking && <Button onClick={ask}>{t('leave')}</Button>}
    >
      {isOn && isAsking && <LeavingQuestion question={question} leave={goHome} stay={ask} />}
      {isOn && connection.state !== 'open' && <ConnectionNews connection={connection} />}
      {isCut && <CutOff membership={membership} />}
      {lobby && <Contenders lobby={lobby} connection={connection} />}
      {lobby && isOn && <MatchStatus lobby={lobby} />}
      {lobby && isOver && <MatchVerdict membership={membership} lobby={lobby} rated={rated} />}
      {/* The last round of a void match would name a winner. */}
      {round && !isCut && rated?.state !== 'void' && <RoundView key={round.referee} client={client} round={round} />}
    </Page>
  );
}
