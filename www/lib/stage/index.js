// From a game to what a stage shows of it.

export { Sandbox } from './sandbox.js';
export { lookOf, sceneOf, stagePainter } from './scene.js';
export { artOf } from './skins.js';
