// The app with its features. Neither knows of the other's list.

import { createApp } from './app/app.js';
import * as features from './features/index.js';

/** @param {import('./app/app.js').Mounting} mounting */
export const mount = (mounting) => createApp(mounting, Object.values(features));
