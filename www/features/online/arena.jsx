// An arena's screen. It is the same on the projector, on a player's phone and in a stream, apart from its controls.

import { useState } from 'preact/hooks';
import { Button, classes, Frame, Page, useServices } from '../../lib/ui/index.js';
import { ArenaBoard } from './arena-board.jsx';
import { ArenaControls, ArenaOptions, SaveStandings } from './arena-controls.jsx';
import { OwnStanding } from './arena-player.jsx';
import { ConnectionNews } from './connection-news.jsx';
import { LeavingQuestion } from './leaving.jsx';

/** @import { RoomMembership } from './membership.js' */

/** @param {{ membership: RoomMembership }} props */
export function ArenaScreen({ membership: { client, goHome } }) {
  const { t } = useServices();
  const { connection, lobby } = client;
  const [isAsking, setAsking] = useState(false);
  const [showsOptions, setShowsOptions] = useState(false);
  const arena = lobby?.arena;
  // The standings stay on show when the connection has closed, since nothing else has them.
  const isLive = connection.state !== 'closed';
  const own = arena?.rows.find(({ id }) => id === connection.me);
  const news = connection.state !== 'open' && <ConnectionNews connection={connection} />;
  const board = arena && <ArenaBoard client={client} arena={arena} />;
  if (connection.ticket.isStream)
    return (
      <Frame class="page room arena-screen stream" back={goHome}>
        <div class="sheet" tabIndex={-1} data-focus="">
          {news}
          {board}
        </div>
      </Frame>
    );

  const ask = () => setAsking(!isAsking);
  const leave = arena && isLive ? ask : goHome;
  // Once the connection has closed, this page may have the only copy of the standings.
  const canSave = arena && (isLive ? client.isHost && arena.phase === 'over' : arena.phase !== 'gathering');
  const controls = arena && (
    <div class="row arena-controls">
      {canSave && <SaveStandings rows={arena.rows} />}
      {isLive && (
        <>
          <ArenaControls client={client} lobby={lobby} arena={arena} />
          <Button name="options" aria-expanded={showsOptions} onClick={() => setShowsOptions(!showsOptions)}>
            {t(showsOptions ? 'arena.standings' : 'arena.options')}
          </Button>
        </>
      )}
    </div>
  );
  return (
    <Page
      class={classes('room', 'arena-screen', own && 'entered')}
      title={t('arena')}
      beside={controls}
      back={showsOptions ? () => setShowsOptions(false) : leave}
      takesBrowserBack
      inGame
      leave={!isAsking && <Button onClick={leave}>{t('leave')}</Button>}
    >
      {isAsking && <LeavingQuestion question={t('arena.leaving')} leave={goHome} stay={ask} />}
      {news}
      {arena && own && isLive && <OwnStanding client={client} arena={arena} row={own} />}
      {arena && isLive && showsOptions ? <ArenaOptions client={client} lobby={lobby} arena={arena} /> : board}
    </Page>
  );
}
