// Play with one switch: choices are shown in turn, and a press takes the one on show.

/** @type {import('../../app/types.js').Feature} */
export default { load: () => import('./scanning.js'), companion: 'oneSwitch' };
