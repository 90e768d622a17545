// What can be done about an arena: starting and ending it, taking a seat, inviting people and removing them.

import { toCsv } from '../../lib/csv/index.js';
import { seatName } from '../../lib/round/index.js';
import { saveFile } from '../../lib/share/index.js';
import { Button, Section, Select, SureButton, useServices } from '../../lib/ui/index.js';
import { seatsTaken } from './cards.jsx';
import { Invitation } from './invitation.jsx';
import { Players } from './players.jsx';

/** @import { ArenaRow, ArenaView, Lobby } from '#engine' */
/** @import { RoomClient } from './room-client.js' */

/** @typedef {{ client: RoomClient, lobby: Lobby, arena: ArenaView }} ArenaProps */

/** @param {ArenaProps} props */
function HostControls({ client: { connection }, arena: { phase, lengths, minutes } }) {
  const { t } = useServices();
  if (phase === 'running' || phase === 'finishing') {
    const label = t(phase === 'running' ? 'arena.end' : 'arena.endDuels');
    return <SureButton key={phase} name="end" label={label} act={() => connection.send('end')} />;
  }
  return (
    <>
      <Select
        name="minutes"
        aria-label={t('arena.length')}
        values={lengths}
        chosen={minutes}
        label={(n) => t('arena.minutes', { n })}
        choose={(n) => connection.send('minutes', n)}
      />
      {phase === 'gathering' ? (
        <Button primary name="go" onClick={() => connection.send('start')}>
          {t('room.start')}
        </Button>
      ) : (
        // Another arena clears the standings.
        <SureButton name="again" label={t('arena.again')} act={() => connection.send('start')} />
      )}
    </>
  );
}

/** @param {{ rows: ArenaRow[] }} props */
export function SaveStandings({ rows }) {
  const { t } = useServices();
  const save = () => {
    const lines = rows.map((row) => [row.place, seatName(row, t), row.wins, row.losses]);
    saveFile('fourfall-arena.csv', toCsv([['place', 'name', 'wins', 'losses'], ...lines]));
  };
  return (
    <Button name="csv" onClick={save}>
      {t('club.csv')}
    </Button>
  );
}

/** @param {ArenaProps} props The controls that are always in sight. */
export function ArenaControls(props) {
  const { t } = useServices();
  const { connection, self, isHost } = props.client;
  const canSit = self && !self.seated && !self.benched && seatsTaken(props.lobby) < props.lobby.seats;
  return (
    <>
      {isHost && <HostControls {...props} />}
      {canSit && (
        <Button name="sit" onClick={() => connection.send('member', { seated: true })}>
          {t('arena.playToo')}
        </Button>
      )}
    </>
  );
}

/** @param {ArenaProps} props The rest, which takes the place of the standings while it is open. */
export function ArenaOptions({ client, lobby, arena }) {
  const { t } = useServices();
  const leavers = client.isHost ? arena.rows.filter(({ state }) => state === 'left') : [];
  return (
    <div class="stack arena-options">
      <Invitation client={client} lobby={lobby} />
      {client.isHost && lobby.code && (
        <div class="row minor">
          <Button name="hide" onClick={() => client.connection.send('code', false)}>
            {t('room.hideCode')}
          </Button>
        </div>
      )}
      <Players client={client} lobby={lobby} />
      {leavers.length > 0 && (
        <Section title={t('arena.leavers')}>
          <div class="row minor">
            {leavers.map((row) => (
              <SureButton
                key={row.id}
                label={t('arena.removeRow', { name: seatName(row, t) })}
                act={() => client.connection.send('remove', row.id)}
              />
            ))}
          </div>
        </Section>
      )}
    </div>
  );
}
