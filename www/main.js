// Joins the shell to the list of features, so that the shell itself imports none of them.

import features from './features/index.js';
import { startEngine } from './lib/loading/index.js';
import { createApp } from './shell/app.js';

/** @import { Mounting } from './shell/app.js' */

/** @param {Mounting} mounting */
export const mount = (mounting) => createApp(mounting, features);

/** @param {Promise<Response>} [pending] The engine's file, if it has been asked for already. */
export const init = (pending) => startEngine(undefined, pending);
