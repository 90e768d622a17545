// What takes a player back to their seat: after a reload, or by the link once their tab has been closed.

/** @import { Ticket } from './connection.js' */

/** The items that hold the tab's own ticket, and the browser's last few. */
const [OWN, RECENT] = ['fourfall:room', 'fourfall:seats'];
const MOST_RECENT = 4;

/** @type {(storage: 'localStorage' | 'sessionStorage', item: string) => Ticket[]} */
function read(storage, item) {
  try {
    const tickets = [JSON.parse(window[storage][item])].flat().slice(0, MOST_RECENT);
    return tickets.filter(({ id, secret }) => typeof id === 'string' && /^[\d.]{1,60}$/.test(secret));
  } catch {
    return [];
  }
}

/** The room that this tab was in. */
export const ownRoom = () => read('sessionStorage', OWN)[0]?.id;

/** @type {(room?: string) => Ticket} */
export function ticketFor(room) {
  const [own, recent] = [read('sessionStorage', OWN), read('localStorage', RECENT)].map((tickets) =>
    tickets.flatMap(({ id, secret }) => (id === room ? `${secret}` : [])),
  );
  return { id: room, secret: own[0], spares: recent };
}

/** @param {Ticket} [ticket] Without one, a reload leads to the menu. */
export function keepTicket(ticket) {
  try {
    if (!ticket) return sessionStorage.removeItem(OWN);
    sessionStorage[OWN] = JSON.stringify(ticket);
    const others = read('localStorage', RECENT).filter(({ secret }) => secret !== ticket.secret);
    localStorage[RECENT] = JSON.stringify([ticket, ...others].slice(0, MOST_RECENT));
  } catch {
    // The player then comes back as someone new.
  }
}
