// The display face. `@font-face` does nothing in a shadow root, and a font made from bytes needs no file beside the
// scripts and no leave from the host's policy.

import { once } from '../lib/loading/index.js';

/** Adds the face to the document, once for all of its games. */
export const loadDisplayFont = once(async () => {
  const { default: bytes } = await import('@fontsource-variable/baloo-2/files/baloo-2-latin-wght-normal.woff2');
  // At this size its words are as wide as those of Arial Bold, so little moves when it takes a system face's place.
  const size = { weight: '400 800', sizeAdjust: '108%' };
  // Its own ascent and descent leave room for Devanagari.
  const descriptors = { ...size, ascentOverride: '83%', descentOverride: '25%' };
  document.fonts.add(await new FontFace('Fourfall Display', bytes, descriptors).load());
});
