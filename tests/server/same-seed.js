// Loaded into a server under test, so that every round has the same pieces. Ids come from longer draws, and stay random.

import { SEED } from './kit.js';

const draw = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (bytes) => {
  if (bytes.byteLength !== 4) return draw(bytes);
  bytes.set([SEED, 0, 0, 0]);
  return bytes;
};
