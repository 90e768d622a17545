// Between rounds: the button that starts the next, or what it is waiting for.

import { resolve, roundOptions } from '#engine';
import { listed } from '../../lib/games/index.js';
import { seatName } from '../../lib/round/index.js';
import { termsLabel } from '../../lib/round-ui/index.js';
import { Button, useServices } from '../../lib/ui/index.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Lobby, Member } from '#engine' */
/** @import { RoomClient } from './room-client.js' */

/** More people than this are counted, and not named. */
const MOST_NAMED = 4;

/** @param {{ children: ComponentChildren }} props */
const Status = ({ children }) => <p role="status">{children}</p>;

/** @param {{ client: RoomClient, lobby: Lobby }} props */
export function Launcher({ client: { connection, self, isHost, round }, lobby }) {
  const { t } = useServices();
  const { starting, awaited, closing, members, host, terms } = lobby;
  const players = members.filter(({ seated, away }) => seated && !away);
  /** @param {Member[]} some */
  const namesOf = (some) =>
    some.length > MOST_NAMED
      ? t('room.several', { n: some.length })
      : some.map((member) => seatName(member, t)).join(', ');
  if (closing) return <Status>{t('fault.shutdown')}</Status>;
  if (awaited.length)
    return (
      <>
        <Status>{t('room.awaiting', { names: namesOf(members.filter(({ id }) => awaited.includes(id))) })}</Status>
        {isHost && players.length > 1 && <Button onClick={() => connection.send('start')}>{t('room.goOn')}</Button>}
      </>
    );
  if (starting)
    return (
      <p class="starting" role="status">
        {t('room.starting')}
      </p>
    );
  if (!isHost && members.some(({ id, away }) => id === host && away)) return <Status>{t('room.hostAway')}</Status>;
  if (players.length < 2) return <Status>{t(isHost ? 'room.alone' : 'room.tooFew')}</Status>;
  const beyondBot = players.some(({ bot }) => bot) && resolve(roundOptions(terms)).beyondBot;
  if (beyondBot)
    return (
      <p class="problem" role="status">
        {listed(t('botRules'), t(`rule.${beyondBot}`))}
      </p>
    );
  if (!isHost && !self?.seated) return <Status>{t('room.waitHost')}</Status>;

  const isWaiting = !isHost && self?.ready;
  const names = namesOf(players.filter((member) => !member.ready && !member.bot && member !== self));
  const hasPlayed = round && round.seat >= 0 && JSON.stringify(round.terms) === JSON.stringify(terms);
  const label = isWaiting ? 'room.unready' : hasPlayed ? 'room.rematch' : isHost ? 'room.start' : 'room.imReady';
  const hostsNews = names ? t('room.notReady', { names }) : t('room.allReady');
  const act = () => (isHost ? connection.send('start') : connection.send('ready', !self?.ready));
  return (
    <>
      {/* The second half of a double tap mustn't undo the first. */}
      <Button primary={!isWaiting} name="go" onClick={({ detail }) => detail > 1 || act()}>
        {t(label)}
      </Button>
      <Status>{isHost ? hostsNews : isWaiting ? t('room.waitHost') : termsLabel(terms, t)}</Status>
    </>
  );
}
