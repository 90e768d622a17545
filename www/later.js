// Everything that the first piece doesn't need, in one download.

// Already loaded; importing it lets the bundler keep the first download in one piece, which compresses better.
import './fourfall.js';

export { Rival } from './bot/rival.js';
export { touchPad } from './input/buttons.js';
export { pollPads } from './input/gamepad.js';
export { Zen } from './play/zen.js';
export { readFumen, readReplay } from './share/read.js';
export { default as css } from './styles/later.css';
export { open, openScreen } from './ui/open.js';
export { showRecords } from './ui/records.js';
export { resultScreen } from './ui/result.js';
export { settingsScreen } from './ui/settings.js';
export { copyPosition } from './ui/share.js';
export { Viewer } from './ui/viewer.js';
