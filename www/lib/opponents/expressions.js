// Eyes and mouths, as paths in blocks about their own middles. An eye is the right-hand one, and is mirrored.

/**
 * @typedef {object} Drawing Its parts are painted in this order.
 * @property {string} [hollow] Filled with ink.
 * @property {string} [white]
 * @property {string} [gold]
 * @property {string} [orange]
 * @property {string} [ink]
 * @property {string} [line] Drawn in ink.
 * @property {string} [glint] Filled with white.
 */

/** @type {(x: number, y: number, radius: number) => string} */
const dot = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @satisfies {Record<string, Drawing>} */
export const EYES = {
  asleep: { line: 'M-.8-.1q.8.9 1.6 0' },
  bead: { ink: dot(0, 0, 0.72), glint: dot(0.2, -0.25, 0.24) },
  wide: { white: dot(0, 0, 1.12), ink: dot(-0.15, 0.05, 0.66), glint: dot(0.08, -0.2, 0.22) },
  shades: { ink: 'M-2.1-1h4.2v.6l-.5.2q0 1.3-1.5 1.3T-1.5-.3h-.6z', glint: 'M.2-.6h.5l-.7 1.1h-.5z' },
  lamp: { hollow: 'M-2.1-1.2h2.7q.9 0 .9.9v.6q0 .9-.9.9h-2.7z', gold: 'M-.6-.65H.6v1.3H-.6z' },
  keen: { ink: 'M-.7-.3L.7-.7v.7a.7.7 0 0 1-1.4 0z', line: 'M-1-.2l2.2-.7', glint: dot(0.2, 0.05, 0.18) },
  stern: { white: 'M-1.1-.3h2.2a1.1 1.1 0 0 1-2.2 0z', ink: `${dot(-0.1, 0.05, 0.52)}M-1.4-.9l2.8-.5v.9l-2.8.4z` },
  owl: {
    hollow: dot(0, 0, 1.75),
    gold: dot(0, 0, 1.4),
    ink: `${dot(-0.15, 0.15, 0.72)}M-2.4.1L-1.6-1.2 2.2-2.3 1.6-1.2z`,
    glint: dot(0.15, 0.05, 0.2),
  },
  fierce: {
    hollow: 'M-1.7-.1L1.9-1.7Q1.9 1.2 0 1.2-1.3 1.2-1.7-.1z',
    white: 'M-1.1.25L1.35-.8Q1.2.8 0 .8-.8.8-1.1.25z',
    ink: dot(0, 0.05, 0.46),
  },
  blazing: {
    hollow: 'M-2.1.4L2.4-2Q2.2 1.3.1 1.3-1.2 1.3-2.1.4z',
    gold: 'M-1.2.5L1.7-1Q1.4.85.1.85-.7.85-1.2.5z',
    ink: 'M.2-.5q.5.7 0 1.4-.5-.7 0-1.4z',
  },
  glad: { line: 'M-.9.4q.9-1.5 1.8 0' },
  beaten: { line: 'M-.65-.65l1.3 1.3m0-1.3l-1.3 1.3' },
};

/** @satisfies {Record<string, Drawing>} */
export const MOUTHS = {
  snore: { ink: dot(0, 0, 0.42) },
  beak: { hollow: 'M-1.25-.1L0-.85 1.25-.1 0 1.15z', orange: 'M-.9-.07L0-.6.9-.07 0 .8z' },
  grin: { line: 'M-2.6-.3q2.6 1.9 5.2 0' },
  teeth: {
    hollow: 'M-.8.1H.8v1.4H-.8zM-.55-.9h1.1L0-.1z',
    white: 'M-.55.3h.45v.95h-.45zM.1.3h.45v.95H.1z',
    line: 'M-1.2 0q.6.4 1.2 0 .6.4 1.2 0',
  },
  muzzle: { ink: 'M-.6-.6H.6L0 .2z', line: 'M-1.4.5Q-.6 1.3 0 .3q.6 1 1.4.2' },
  grille: {
    hollow: 'M-2.3-.7h4.6V.7h-4.6z',
    white: 'M-2-.4h.8v.8H-2zM-.93-.4h.8v.8h-.8zM.13-.4h.8v.8h-.8zM1.2-.4H2v.8h-.8z',
  },
  smirk: { ink: 'M-.75-1.2h1.5L0-.2z', line: 'M-1.1.5q1.7.6 2.9-.6' },
  snout: { ink: 'M-1-1.3h2Q1-.1 0-.1T-1-1.3z', line: 'M0-.3v.8M-1.3 1.1Q0 .1 1.3 1.1' },
  hook: { hollow: 'M-1.1-.3L0-1.3 1.1-.3 0 2z', orange: 'M-.75-.25L0-.9.75-.25 0 1.35z' },
  tusks: { hollow: 'M-2.9.9q0-1.5 2.9-1.5T2.9.9z', white: 'M-2.5.6l.1-2.1L-1.2.6zM2.5.6L2.4-1.5 1.2.6z' },
  fangs: {
    hollow: 'M-3.9-1.1Q0-.2 3.9-1.1 3.4 1.8 0 1.8T-3.9-1.1z',
    white: 'M-3.3-.7l.8 1.7.7-1.45.6.85.6-.75L0 .45l.6-.8.6.75.6-.85L2.5 1l.8-1.7Q0 0-3.3-.7z',
    orange: 'M-1.4 1.35Q0 .4 1.4 1.35q-1.4.4-2.8 0z',
  },
  glad: { hollow: 'M-1.3-.3h2.6a1.3 1.3 0 0 1-2.6 0z', orange: 'M-.65.6Q0 0 .65.6 0 1-.65.6z' },
  beaten: { line: 'M-1.3.4q.43-.7.87 0t.86 0 .87 0' },
};
