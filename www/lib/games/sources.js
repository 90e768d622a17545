// Games that were played in other programs.

import { setupOfVariant } from './variants.js';

/** @import { Site, Source } from '#engine' */

/** @type {Record<Site, string>} */
export const SITES = { tetrio: 'TETR.IO', jstris: 'Jstris' };

/** @type {(source: Source) => string} Whose game it is, and where it was played. */
export const sourceLabel = ({ site, name }) => (name ? `${name} · ${SITES[site]}` : SITES[site]);

/** @param {string} variant A series will do too. */
export const isImported = (variant) => Boolean(setupOfVariant(variant)?.options.source);
