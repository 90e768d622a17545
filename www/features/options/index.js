// A mode's choices: its level, its length or its opponent.

/** @type {import('../../app/types.js').Feature} */
export default { load: () => import('./options.js'), actions: { options: {} } };
