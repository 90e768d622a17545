// Play with one switch: choices are shown in turn, and a press takes the one on show.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature} */
export default { load: () => import('./scanning.js'), companion: ({ settings }) => settings.values.oneSwitch };
