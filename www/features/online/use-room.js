// Keeps a screen up to date with its room.

import { useLife, useRerender, useStyles } from '../../lib/ui/index.js';
import css from './online.css';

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
