// Buttons that lead on to a feature's action, leaving nothing open behind them.

/** @import { Services } from '../types.js' */

/** @type {(services: Pick<Services, 'go' | 'warn'>, action: string, subject?: unknown) => () => Promise<void>} */
export const leadsTo =
  ({ go, warn }, action, subject) =>
  () =>
    go.replace(action, subject).catch(warn);
