// Keeps a screen up to date with its room.

import { useRef } from 'preact/hooks';
import { useLife, useRerender, useServices, useStyles } from '../../lib/ui/index.js';
import css from './online.css';
import { noticeOf } from './words.js';

/** @import { RoomMembership } from './membership.js' */

/** @param {RoomMembership} membership Holds its place, and renders the screen once in each frame that has had news. */
export function useRoom(membership) {
  const rerender = useRerender();
  useStyles(css);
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
      membership.hold(signal);
      membership.client.addEventListener('change', changed, { signal });
      signal.addEventListener('abort', () => cancelAnimationFrame(request));
    },
    [membership],
  );
}

/** @param {RoomMembership} membership Tells the player of changes to the lobby that they might miss. */
export function useNotices({ client }) {
  const { t, notify } = useServices();
  const { connection } = client;
  const lobby = connection.state === 'closed' ? undefined : client.lobby;
  const shown = useRef(lobby);
  useLife(() => {
    const notice = shown.current && lobby && noticeOf(shown.current, lobby, connection.me);
    if (notice) notify(t(notice));
    shown.current = lobby;
  }, [lobby]);
}
