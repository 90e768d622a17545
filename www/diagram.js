// `fourfall/diagram`: it defines <fourfall-diagram>. Importing it on a server, or twice, does no harm.

import { diagramClass } from './diagram/element.js';
import { script } from './lib/loading/index.js';

const registry = globalThis.customElements;
// This file also runs as a plain script, which needs no CORS. The game's modules do need it, but its frame doesn't.
const { src = '' } = /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript) ?? {};
const frame = src && new URL(src).origin !== location.origin ? new URL('embed.html', src).href : undefined;
// The build leaves this import as it is, so that the game is fetched only when someone tries a position.
if (registry && !registry.get('fourfall-diagram'))
  registry.define(
    'fourfall-diagram',
    diagramClass(
      script(() => import('./fourfall.js')),
      frame,
    ),
  );
