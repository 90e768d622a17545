// The package's main entry: defines <fourfall-game>. Harmless on a server, and when loaded twice.

import { FourfallGame } from './element.js';

const registry = globalThis.customElements;
if (registry && !registry.get('fourfall-game')) registry.define('fourfall-game', FourfallGame);
