// Deleting a feature's line here, and its folder, removes it.

export { default as club } from './club/index.js';
export { default as course } from './course/index.js';
export { default as custom } from './custom/index.js';
export { default as drills } from './drills/index.js';
export { default as duo } from './duo/index.js';
export { default as editor } from './editor/index.js';
export { default as fullscreen } from './fullscreen/index.js';
export { default as ghost } from './ghost/index.js';
export { default as hints } from './hints/index.js';
export { default as online } from './online/index.js';
export { default as open } from './open/index.js';
export { default as options } from './options/index.js';
export { default as puzzles } from './puzzles/index.js';
export { default as records } from './records/index.js';
export { default as result } from './result/index.js';
export { default as review } from './review/index.js';
export { default as scanning } from './scanning/index.js';
export { default as settings } from './settings/index.js';
export { default as share } from './share/index.js';
export { default as speech } from './speech/index.js';
export { default as versus } from './versus/index.js';
export { default as viewer } from './viewer/index.js';
