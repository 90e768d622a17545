/** `fourfall/diagram`: importing it defines `<fourfall-diagram>`. */

import type { Goal, Piece } from './engine.js';

export interface FourfallDiagram extends HTMLElement {
  /** A fumen, or a link to one. */
  fumen: string | null;
  /** One page, drawn in text. */
  board: string | null;
  /** These four are the first page's. */
  hold: Piece | null;
  queue: string | null;
  goal: Goal | null;
  caption: string | null;
  /** The page on show, from 0. */
  page: number;
  /** How many there are; 0 if the attributes can't be read. */
  readonly pages: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'fourfall-diagram': FourfallDiagram;
  }
  interface GlobalEventHandlersEventMap {
    'fourfall-page': CustomEvent<{ page: number }>;
  }
}
