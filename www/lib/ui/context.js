// What every screen is given by the shell, and the hooks that read it.

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** @import { ScreenBehaviour, Services } from '../contract/index.js' */

/**
 * @typedef {object} ScreenState It is a new object whenever anything that a screen may show has changed.
 * @property {Services} services
 * @property {number} revision Rises when stored games have changed, in any tab, and when a new day begins.
 * @property {boolean} isShown It is false while another screen lies over this one.
 * @property {(behaviour: ScreenBehaviour) => void} behave
 */

export const ScreenContext = createContext(/** @type {ScreenState | undefined} */ (undefined));

export function useScreenState() {
  const state = useContext(ScreenContext);
  if (!state) throw new Error('a screen must be shown by the shell');
  return state;
}

export const useServices = () => useScreenState().services;
