// The room's screen.

import { useRef } from 'preact/hooks';
import { NicknameField, TermsForm, termsLabel } from '../../lib/round-ui/index.js';
import { copy } from '../../lib/share/index.js';
import { Button, Page, Problem, Section, useLife, useRerender, useServices, useStyles } from '../../lib/ui/index.js';
import { Launcher } from './launcher.jsx';
import { MemberList } from './members.jsx';
import css from './online.css';
import { RoundView } from './round-view.jsx';
import { noticeOf } from './words.js';

/** @import { Connection } from './connection.js' */
/** @import { RoomMembership } from './membership.js' */
/** @import { RoomClient } from './room-client.js' */

/** A connection that has closed for one of these reasons is worth another try. Otherwise, a new room is offered. */
const PASSING = ['lost', 'unreachable', 'moved', 'roomFull', 'roomLocked', 'serverFull'];

/** @param {{ connection: Connection }} props */
function ConnectionNews({ connection }) {
  const { t, go } = useServices();
  const { state, why } = connection;
  const remedy = PASSING.includes(why) ? (
    <Button primary onClick={() => connection.connect()}>
      {t('retry')}
    </Button>
  ) : (
    <Button primary onClick={() => go.to('online', { fresh: true })}>
      {t('room.new')}
    </Button>
  );
  return (
    <div class="section news">
      {state === 'closed'
        ? [<Problem>{t(`fault.${why}`)}</Problem>, why !== 'version' && remedy]
        : [<p>{t(`room.${state}`)}</p>, <progress aria-label={t('loading')} />]}
    </div>
  );
}

/** @param {{ id?: string, isAlone: boolean }} props */
function Invitation({ id, isAlone }) {
  const services = useServices();
  const { t, linkBase } = services;
  const link = `${linkBase() ?? ''}#room=${id}`;
  return (
    <div class="section">
      <label for="invitation">{t(linkBase() ? 'room.invite' : 'room.inviteByCode')}</label>
      <div class="invitation">
        <input
          id="invitation"
          name="link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button primary={isAlone} name="copy" onClick={() => copy(services, link)}>
          {t('room.copy')}
        </Button>
      </div>
      {/^https?:\/\/(localhost|127\.|\[::1\])/.test(link) && <p class="about">{t('room.local')}</p>}
    </div>
  );
}

/** @param {RoomClient} client Renders the screen again once in each frame in which the room has had news. */
function useRoomNews(client) {
  const rerender = useRerender();
  useLife(
    (signal) => {
      let request = 0;
      const show = () => {
        request = 0;
        rerender();
      };
      const changed = () => {
        request ||= requestAnimationFrame(show);
      };
      client.addEventListener('change', changed, { signal });
      signal.addEventListener('abort', () => cancelAnimationFrame(request));
    },
    [client],
  );
}

/** @param {{ membership: RoomMembership }} props */
export function RoomScreen({ membership }) {
  const { t, go, notify } = useServices();
  const { client } = membership;
  const { connection, round, isHost } = client;
  const lobby = connection.state === 'closed' ? undefined : client.lobby;
  const isOn = Boolean(round && !round.referee.isOver);
  const [shown, leaveButton] = [useRef(lobby), useRef(/** @type {HTMLButtonElement | null} */ (null))];
  useStyles(css);
  useRoomNews(client);
  useLife((signal) => membership.hold(signal), []);
  useLife(() => {
    const notice = shown.current && lobby && noticeOf(shown.current, lobby, connection.me);
    if (notice) notify(t(notice));
    shown.current = lobby;
  }, [lobby]);

  const leave = () => {
    membership.leave();
    go.home();
  };
  return (
    // Escape also pauses a game, and a press that comes just after a round shouldn't cost the seat.
    <Page
      class="room"
      title={t('room')}
      back={() => leaveButton.current?.focus()}
      inGame
      leave={
        <Button ref={leaveButton} onClick={leave}>
          {t('leave')}
        </Button>
      }
    >
      {connection.state !== 'open' && <ConnectionNews connection={connection} />}
      {round && <RoundView key={round.id} client={client} round={round} />}
      {lobby && !isOn && (
        <div class="starter">
          <Launcher client={client} lobby={lobby} />
        </div>
      )}
      {lobby && !lobby.locked && <Invitation id={connection.ticket.id} isAlone={lobby.members.length === 1} />}
      {lobby && (
        <div class="pair">
          <Section title={t('room.players')}>
            <NicknameField changed={(name) => connection.send('name', name)} />
            <MemberList client={client} lobby={lobby} />
          </Section>
          <Section class="terms" title={t('round.rules')}>
            {isHost && !isOn ? (
              <TermsForm terms={lobby.terms} change={(changes) => connection.send('terms', changes)} />
            ) : (
              <p>{termsLabel(lobby.terms, t)}</p>
            )}
            {!isHost && <p class="about">{t('room.hostSets')}</p>}
          </Section>
        </div>
      )}
    </Page>
  );
}
