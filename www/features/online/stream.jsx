// A room as a stream shows it: the round or the players, with no controls and no invitation.

import { termsLabel } from '../../lib/round-ui/index.js';
import { Frame, useServices } from '../../lib/ui/index.js';
import { PlayerCards } from './cards.jsx';
import { ConnectionNews } from './connection-news.jsx';
import { RoundView } from './round-view.jsx';

/** @import { RoomMembership } from './membership.js' */

/** @param {{ membership: RoomMembership }} props */
export function StreamScreen({ membership }) {
  const { t } = useServices();
  const { client } = membership;
  const { connection, round, lobby } = client;
  return (
    <Frame class="page room stream" back={membership.goHome}>
      <div class="sheet" tabIndex={-1} data-focus="">
        {connection.state !== 'open' && <ConnectionNews connection={connection} />}
        {round && <RoundView key={round.referee} client={client} round={round} />}
        {lobby && !round && (
          <div class="waiting">
            <h2>{termsLabel(lobby.terms, t)}</h2>
            <PlayerCards client={client} lobby={lobby} />
            <p role="status">{t(lobby.starting ? 'room.starting' : 'room.waitHost')}</p>
          </div>
        )}
      </div>
    </Frame>
  );
}
