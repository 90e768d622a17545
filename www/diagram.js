// `fourfall/diagram`: defines <fourfall-diagram>. Harmless on a server, and when loaded twice.

import { diagramClass } from './diagram/element.js';

const registry = globalThis.customElements;
// The build leaves this import as it is, so that the game is fetched only when someone tries a position.
if (registry && !registry.get('fourfall-diagram'))
  registry.define(
    'fourfall-diagram',
    diagramClass(() => import('./fourfall.js')),
  );
