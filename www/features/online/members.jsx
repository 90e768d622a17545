// The people in a room, as a list with the host's controls.

import { useState } from 'preact/hooks';
import { ladder, maxSeats } from '#catalog';
import { listed } from '../../lib/games/index.js';
import { hasAttacks, TEAMS } from '../../lib/round/index.js';
import { HandicapSelect } from '../../lib/round-ui/index.js';
import { Button, classes, Select, SureButton, useServices } from '../../lib/ui/index.js';
import { memberName } from './words.js';

/** @import { Lobby, Member } from '../../lib/round/index.js' */
/** @import { RoomClient } from './room-client.js' */

/** @param {Lobby} lobby */
const seatsTaken = ({ members }) => members.filter(({ seated }) => seated).length;

/** @param {{ client: RoomClient, lobby: Lobby, member: Member }} props */
function MemberRow({ client: { connection, isHost }, lobby, member }) {
  const { t } = useServices();
  const { id, team, handicap, seated, ready, away, wins, bot } = member;
  const [name, isMe] = [memberName(member, t), id === connection.me];
  const hasTeams = seated && hasAttacks(lobby.terms) && (team > 0 || seatsTaken(lobby) > 2);
  const notes = listed(
    isMe && t('room.you'),
    id === lobby.host && t('room.host'),
    !seated && t('room.watching'),
    away && t('room.away'),
    hasTeams && team > 0 && !isHost && !isMe && t(`team.${team}`),
    seated && handicap > 0 && !isHost && t('round.handicapOf', { n: handicap }),
  );
  /** @param {string} control */
  const named = (control) => ({ name: `${control} ${id}`, 'aria-label': t(`room.${control}`, { name }) });
  /** @param {Partial<Member>} changes */
  const change = (changes) => connection.send(isHost ? 'member' : 'self', { id, ...changes });
  const remove = () => connection.send('remove', id);
  const [picksTeam, picksHandicap, removes] = [
    hasTeams && (isHost || isMe),
    isHost && seated && seatsTaken(lobby) > 1,
    isHost && !isMe,
  ];
  return (
    <li>
      <div class={classes('who', away && 'away')}>
        <strong class={`team${hasTeams ? team : 0}`}>{name}</strong>
        <span class="about">{notes}</span>
      </div>
      {ready && <span class="ready">{`✓ ${t('room.ready')}`}</span>}
      {wins > 0 && <span class="figure">{t('menu.wins', { n: wins })}</span>}
      {(picksTeam || picksHandicap || removes) && (
        <div class="row">
          {picksTeam && (
            <Select
              {...named('team')}
              values={TEAMS}
              chosen={team}
              label={(n) => t(`team.${n}`)}
              choose={(n) => change({ team: n })}
            />
          )}
          {picksHandicap && (
            <HandicapSelect {...named('handicap')} chosen={handicap} choose={(n) => change({ handicap: n })} />
          )}
          {removes && bot && (
            <Button name={`remove ${id}`} onClick={remove}>
              {t('room.removal')}
            </Button>
          )}
          {removes && !bot && <SureButton name={`remove ${id}`} label={t('room.removal')} act={remove} />}
        </div>
      )}
    </li>
  );
}

/** @param {{ client: RoomClient, lobby: Lobby }} props */
export function MemberList({ client, lobby }) {
  const { t } = useServices();
  const { connection, self, isHost } = client;
  // Arrow keys change a closed list, so choosing a level adds nothing by itself.
  const [level, setLevel] = useState(ladder[0]);
  const hasSeat = seatsTaken(lobby) < maxSeats;
  return (
    <div class="stack" tabIndex={-1}>
      <ul class="members" tabIndex={-1}>
        {lobby.members.map((member) => (
          <MemberRow key={member.id} client={client} lobby={lobby} member={member} />
        ))}
      </ul>
      <div class="row">
        {isHost && hasSeat && (
          <div class="row">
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
          </div>
        )}
        {(self?.seated || hasSeat) && (
          <Button name="seat" onClick={() => connection.send('self', { seated: !self?.seated })}>
            {t(self?.seated ? 'room.watch' : 'room.sit')}
          </Button>
        )}
        {isHost && (
          <Button name="lock" onClick={() => connection.send('lock', !lobby.locked)}>
            {t(lobby.locked ? 'room.unlock' : 'room.lock')}
          </Button>
        )}
      </div>
    </div>
  );
}
