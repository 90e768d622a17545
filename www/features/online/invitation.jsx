// The ways into a room: its link, a short code with its QR code, and an address for a stream.

import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { copy, isLocalLink } from '../../lib/share/index.js';
import { Button, Fold, Section, useLife, useServices } from '../../lib/ui/index.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Lobby, ShortCode } from '#engine' */
/** @import { Connection } from './connection.js' */
/** @import { RoomClient } from './room-client.js' */

/** @param {{ client: RoomClient, lobby: Lobby }} props */
export function Invitation({ client: { connection, isHost }, lobby }) {
  const services = useServices();
  const { t, linkBase } = services;
  /** @param {string} key */
  const linkBy = (key) => `${linkBase() ?? ''}#${key}=${connection.ticket.id}`;
  const canStream = linkBase() && !lobby.locked;
  const isAlone = lobby.members.length === 1;
  return (
    <Section title={t('room.invitation')}>
      {lobby.locked ? (
        <p>{t('room.locked')}</p>
      ) : (
        <div class="invitation">
          <label for="invitation">{t(linkBase() ? 'room.invite' : 'room.inviteByCode')}</label>
          <input
            id="invitation"
            name="link"
            readOnly
            value={linkBy('room')}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <Button primary={isAlone} name="copy" onClick={() => copy(services, linkBy('room'))}>
            {t('room.copy')}
          </Button>
          {isLocalLink(linkBy('room')) && <p class="about">{t('room.local')}</p>}
        </div>
      )}
      {isHost && !lobby.locked && !lobby.code && (
        <Button name="code" onClick={() => connection.send('code', true)}>
          {t('room.showCode')}
        </Button>
      )}
      {(isHost || canStream) && (
        <Fold name="invitation" title={t('room.moreWays')} open={isHost && (lobby.locked || lobby.removed > 0)}>
          <div class="row minor">
            {canStream && (
              <Button name="stream" onClick={() => copy(services, linkBy('stream'))}>
                {t('room.streamLink')}
              </Button>
            )}
            {isHost && (
              <Button name="lock" onClick={() => connection.send('lock', !lobby.locked)}>
                {t(lobby.locked ? 'room.unlock' : 'room.lock')}
              </Button>
            )}
            {isHost && lobby.removed > 0 && (
              <Button name="pardon" onClick={() => connection.send('pardon')}>
                {t('room.pardon')}
              </Button>
            )}
          </div>
        </Fold>
      )}
    </Section>
  );
}

/** @param {{ text: string, label: string }} props */
function QrCode({ text, label }) {
  const { data, size } = useMemo(() => encode(text, { ecc: 'M', border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={squares.join('')} />
    </svg>
  );
}

/**
 * A short code and its QR code. That holds the code too and not the room's link, so that a photograph stops working.
 * @param {{ text: string, children?: ComponentChildren }} props The children go under the code.
 */
export function JoiningCode({ text, children }) {
  const { t, linkBase } = useServices();
  const base = linkBase();
  const address = base?.replace(/^https?:\/\/|(\/index\.html|\/)$/g, '');
  return (
    <>
      {base && <QrCode text={`${base}#room=${text}`} label={t('room.qr')} />}
      <div>
        {address && <p class="address">{address}</p>}
        <p>{t('room.typeCode')}</p>
        <p class="code" role="status">
          {text}
        </p>
        {children}
      </div>
    </>
  );
}

/**
 * The code, large enough for a wall. It comes into sight when it is made, and doesn't take a round's result out of sight.
 * @param {{ connection: Connection, code: ShortCode, hidden: boolean }} props
 */
export function Projector({ connection, code: { text, seconds }, hidden }) {
  const { t, linkBase } = useServices();
  const [base, node] = [linkBase(), useRef(/** @type {HTMLDivElement | null} */ (null))];
  useLife(() => node.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div class="section projector" ref={node} hidden={hidden}>
      <JoiningCode text={text}>
        <p class="about">
          {t(base && isLocalLink(base) ? 'room.local' : 'room.codeLasts', { n: Math.ceil(seconds / 60) })}
        </p>
        <Button name="hide" onClick={() => connection.send('code', false)}>
          {t('room.hideCode')}
        </Button>
      </JoiningCode>
    </div>
  );
}
