// Times as text.

/**
 * Writes a time as `1:23.456`. It is cut and never rounded up, so that every screen shows the same instant.
 * @param {number} ms
 * @param {number} [places]
 */
export function clock(ms, places = 3) {
  /** @type {(value: number, digits?: number) => string} */
  const pad = (value, digits = 2) => `${Math.floor(value)}`.padStart(digits, '0');
  const minutes = ms < 36e5 ? pad(ms / 6e4, 1) : `${pad(ms / 36e5, 1)}:${pad((ms / 6e4) % 60)}`;
  return `${minutes}:${pad((ms / 1000) % 60)}${places ? `.${pad(ms % 1000, 3).slice(0, places)}` : ''}`;
}
