// The room's players, with this player's own name and seat.

import { useState } from 'preact/hooks';
import { ladder } from '#catalog';
import { NicknameField } from '../../lib/round-ui/index.js';
import { Button, Select, useServices } from '../../lib/ui/index.js';
import { PlayerCards, seatsTaken } from './cards.jsx';

/** @import { Lobby } from '#engine' */
/** @import { Connection } from './connection.js' */
/** @import { RoomClient } from './room-client.js' */

/** @param {{ connection: Connection }} props The host can put a bot in it. */
function FreeSeat({ connection }) {
  const { t } = useServices();
  // Arrow keys change a closed list, so choosing a level adds nothing by itself.
  const [level, setLevel] = useState(ladder[0]);
  return (
    <li class="free">
      <Select
        name="level"
        aria-label={t('room.botLevel')}
        values={ladder}
        chosen={level}
        label={(strength) => t(`opponent.${strength}`)}
        choose={setLevel}
      />
      <Button name="bot" onClick={() => connection.send('bot', level)}>
        {t('room.addBot')}
      </Button>
    </li>
  );
}

/** @param {{ client: RoomClient, lobby: Lobby }} props */
export function Players({ client, lobby }) {
  const { t } = useServices();
  const { connection, self, isHost } = client;
  const hasSeat = seatsTaken(lobby) < lobby.seats;
  return (
    <div class="section players" part="panel" tabIndex={-1}>
      <div class="top">
        <h3>
          {t('room.players')} <span class="about">{`${seatsTaken(lobby)} / ${lobby.seats}`}</span>
        </h3>
        <div class="row">
          <NicknameField changed={(name) => connection.send('name', name)} />
          {(self?.seated || (hasSeat && (isHost || !self?.benched))) && (
            <Button name="seat" onClick={() => connection.send('member', { seated: !self?.seated })}>
              {t(self?.seated ? 'room.watch' : 'room.sit')}
            </Button>
          )}
        </div>
      </div>
      <PlayerCards client={client} lobby={lobby}>
        {isHost && hasSeat && !lobby.arena && <FreeSeat connection={connection} />}
      </PlayerCards>
    </div>
  );
}
