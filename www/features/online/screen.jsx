// The room's screen.

import { useState } from 'preact/hooks';
import { hasAttacks } from '../../lib/round/index.js';
import { TermsForm, termsLabel } from '../../lib/round-ui/index.js';
import { Button, Page, Section, useServices } from '../../lib/ui/index.js';
import { ConnectionNews } from './connection-news.jsx';
import { Invitation, Projector } from './invitation.jsx';
import { Launcher } from './launcher.jsx';
import { LeavingQuestion } from './leaving.jsx';
import { Players } from './players.jsx';
import { RoundView } from './round-view.jsx';

/** @import { RoomMembership } from './membership.js' */

/** @param {{ membership: RoomMembership }} props */
export function RoomScreen({ membership }) {
  const { t } = useServices();
  const { client } = membership;
  const { connection, round, isHost } = client;
  const lobby = connection.state === 'closed' ? undefined : client.lobby;
  const isOn = Boolean(round && !round.referee.isOver);
  const [isAsking, setAsking] = useState(false);

  const leave = membership.goHome;
  return (
    // Escape also pauses a game, and a press that comes just after a round shouldn't cost the seat.
    <Page
      class="room"
      title={t('room')}
      back={lobby ? () => setAsking(!isAsking) : leave}
      takesBrowserBack
      inGame
      leave={!isAsking && <Button onClick={leave}>{t('leave')}</Button>}
    >
      {isAsking && <LeavingQuestion question={t('room.leaving')} leave={leave} stay={() => setAsking(false)} />}
      {connection.state !== 'open' && <ConnectionNews connection={connection} />}
      {round && <RoundView key={round.referee} client={client} round={round} />}
      {lobby?.code && isHost && <Projector connection={connection} code={lobby.code} hidden={isOn} />}
      {lobby && !round && <Players client={client} lobby={lobby} />}
      {lobby && !isOn && (
        <div class="starter">
          <Launcher client={client} lobby={lobby} />
        </div>
      )}
      {lobby && round && <Players client={client} lobby={lobby} />}
      {lobby && (
        <div class="pair">
          <Invitation client={client} lobby={lobby} />
          <Section class="terms" title={t('round.rules')}>
            {isHost && !isOn ? (
              <TermsForm terms={lobby.terms} change={(changes) => connection.send('terms', changes)} />
            ) : (
              [
                <p>{termsLabel(lobby.terms, t)}</p>,
                <p class="about">{t(hasAttacks(lobby.terms) ? 'round.about.attacks' : 'round.about.race')}</p>,
              ]
            )}
            {!isHost && <p class="about">{t('room.hostSets')}</p>}
          </Section>
        </div>
      )}
    </Page>
  );
}
