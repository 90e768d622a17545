// What takes a player back to their seat: after a reload, or by the link once their tab has been closed.

/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Ticket } from './connection.js' */

/** @typedef {Ticket & { isFree?: boolean }} KeptTicket It is free once its page has gone. A duplicated tab's isn't. */

const MOST_RECENT = 8;

/**
 * Names the items that hold an element's own ticket, and the browser's last few secrets. Each belongs to one storage key
 * and one server.
 * @param {Services} services
 */
function itemsOf({ library, server, surface }) {
  const { host } = /** @type {ShadowRoot} */ (surface.root.getRootNode());
  const element = host.id || [...document.getElementsByTagName(host.localName)].indexOf(host);
  const scope = `${library.key}:rooms ${new URL(`${server()}`, document.baseURI)}`;
  return { own: `${scope} ${element}`, recent: scope };
}

/** @type {(services: Services) => { own?: KeptTicket, recent: string[] }} */
function read(services) {
  try {
    const items = itemsOf(services);
    const [own, recent] = [sessionStorage[items.own], localStorage[items.recent]];
    return { own: own && JSON.parse(own), recent: recent?.split(' ').slice(0, MOST_RECENT) ?? [] };
  } catch {
    return { recent: [] };
  }
}

/** @param {Services} services The ticket of the room that this element was in. */
export const ownTicket = (services) => read(services).own;

/** @type {(services: Services, id?: string, isStream?: boolean) => Ticket} */
export function ticketFor(services, id, isStream = false) {
  const { own, recent } = read(services);
  const isOwn = id && own && [own.id, own.cameBy].includes(id) && own.isStream === isStream;
  if (isOwn && own.isFree) return { ...own, spares: recent };
  return { ...(isOwn ? { ...own, secret: undefined } : { id, isStream }), spares: id ? recent : [] };
}

/**
 * @param {Services} services
 * @param {KeptTicket} [ticket] Without one, a reload leads to the menu.
 * @returns {boolean} Whether it could be kept.
 */
export function keepTicket(services, ticket) {
  try {
    const items = itemsOf(services);
    if (!ticket) return delete sessionStorage[items.own];
    sessionStorage[items.own] = JSON.stringify(ticket);
    localStorage[items.recent] = [...new Set([ticket.secret, ...read(services).recent])]
      .slice(0, MOST_RECENT)
      .join(' ');
    return true;
  } catch {
    return false;
  }
}
