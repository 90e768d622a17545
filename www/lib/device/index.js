// What the player's device has, and how it differs from others.

export { hasSilentMode, isSafari } from './apple.js';
export { connectedPads } from './pads.js';
