// What everybody sees of an arena: the way in, the time left or the podium, and the standings.

import { clock } from '../../core/clock.js';
import { seatName } from '../../lib/round/index.js';
import { isLocalLink } from '../../lib/share/index.js';
import { classes, useLife, useRerender, useServices } from '../../lib/ui/index.js';
import { ArenaStandings } from './arena-standings.jsx';
import { JoiningCode } from './invitation.jsx';

/** @import { ArenaRow, ArenaView } from '#engine' */
/** @import { RoomClient } from './room-client.js' */

const TICK_MS = 250;
const LAST_MINUTE_MS = 60_000;
const STEPS = [1, 2, 3];
/** Of more who share a step of the podium, the last are counted and not named. */
const MOST_NAMED = 3;

/** @param {{ endsAt: number }} props That time is by the page's clock. */
function TimeLeft({ endsAt }) {
  const rerender = useRerender();
  useLife((signal) => {
    const timer = setInterval(rerender, TICK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }, []);
  const left = Math.max(endsAt - performance.now(), 0);
  return (
    <p class={classes('time-left', left < LAST_MINUTE_MS && 'urgent')} role="timer">
      {clock(left + 999, 0)}
    </p>
  );
}

/** @param {{ rows: ArenaRow[] }} props */
function Podium({ rows }) {
  const { t } = useServices();
  const steps = STEPS.map((step) => rows.filter(({ place, wins }) => place === step && wins > 0));
  if (!steps[0].length) return <p class="time-left">{t('arena.finishing')}</p>;
  return (
    <ol class="arena-podium" aria-label={t('arena.podium')}>
      {steps
        .filter((sharers) => sharers.length)
        .map((sharers) => {
          const named = sharers.length > MOST_NAMED ? sharers.slice(0, MOST_NAMED - 1) : sharers;
          return (
            <li class={classes(`rank${sharers[0].place}`, sharers.length > 1 && 'shared')}>
              <span class="step">{sharers[0].place}</span>
              {named.map((row) => (
                <strong>{seatName(row, t)}</strong>
              ))}
              {named !== sharers && <strong>{t('arena.more', { n: sharers.length - named.length })}</strong>}
            </li>
          );
        })}
    </ol>
  );
}

/** @param {{ client: RoomClient, arena: ArenaView }} props */
export function ArenaBoard({ client: { connection, lobby, lobbyAt }, arena }) {
  const { t, linkBase } = useServices();
  const { phase, rows, millisLeft } = arena;
  const isLive = connection.state !== 'closed';
  const code = isLive && !connection.ticket.isStream && !lobby?.locked && lobby?.code;
  const playing = rows.filter(({ state }) => state === 'playing').length;
  return (
    <div class="arena-board" data-phase={phase}>
      {code && phase !== 'over' && (
        <div class="way-in">
          <JoiningCode text={code.text}>
            {phase === 'gathering' && isLocalLink(linkBase() ?? '') && <p class="about">{t('room.local')}</p>}
          </JoiningCode>
        </div>
      )}
      {isLive && (phase === 'running' || phase === 'finishing') && (
        <div class="arena-clock">
          {phase === 'running' ? (
            <TimeLeft endsAt={lobbyAt + millisLeft} />
          ) : (
            <p class="time-left">{t('arena.finishing')}</p>
          )}
          <p>
            {playing > 0 && <span class="state playing" />}{' '}
            {playing > 0 ? t('arena.playingNow', { n: playing }) : t('arena.pairing')}
          </p>
        </div>
      )}
      {phase === 'over' && <Podium rows={rows} />}
      <ArenaStandings arena={arena} me={connection.me} seats={lobby?.seats ?? 0} />
    </div>
  );
}
