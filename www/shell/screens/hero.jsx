// The front page's picture: the word mark, and a quad being built. The compositor moves both, so they cost no frames.

import { useRef } from 'preact/hooks';
import { WORD_MARK } from '../../lib/board/index.js';
import { Blocks, useLife, useServices } from '../../lib/ui/index.js';

/** Four rows of ten pieces, numbered in the order that they fall, and each one's cell code. */
const QUAD = '7776688859337664855903322445190002241119';
const QUAD_CODES = '6234543651';
/** The picture comes to rest after a minute, so that a page left open does no work. */
const LOOP = { duration: 7000, iterations: 8.78, fill: /** @type {const} */ ('both') };

/**
 * @param {Element[]} letters
 * @param {Element[]} pieces
 * @param {AbortSignal} signal
 */
function animate(letters, pieces, signal) {
  const [above, landed] = [
    { translate: '0 -330%', easing: 'ease-in' },
    { translate: '0', opacity: 1, scale: 1 },
  ];
  for (const [at, piece] of pieces.entries()) {
    const frames = [
      above,
      { ...above, offset: at / 14 },
      { ...landed, offset: (at + 1) / 14 },
      { ...landed, offset: 0.82 },
    ];
    const cleared = { translate: '0', opacity: 0, scale: '1.5 0' };
    const fall = piece.animate([...frames, { ...cleared, offset: 0.87 }, cleared], LOOP);
    // An animation whose node has gone would run on the main thread, in every frame.
    signal.addEventListener('abort', () => fall.cancel());
    // The lower word lands first.
    letters[at]?.animate([above, landed], { duration: 300, delay: ((at + 4) % 8) * 50, fill: 'backwards' });
  }
}

export function Hero() {
  const { motion } = useServices();
  const [word, demo] = [
    useRef(/** @type {HTMLHeadingElement | null} */ (null)),
    useRef(/** @type {HTMLDivElement | null} */ (null)),
  ];
  const moves = motion() === 'moving';
  useLife(
    (signal) => moves && animate([...(word.current?.children ?? [])], [...(demo.current?.children ?? [])], signal),
    [moves],
  );
  return (
    <div class="hero">
      <h2 ref={word} aria-label="Fourfall">
        {WORD_MARK.map((codes) => (
          <Blocks codes={codes} width={3} />
        ))}
      </h2>
      <div ref={demo} class="demo">
        {[...QUAD_CODES].map((code, piece) => (
          <Blocks codes={QUAD.replace(/./g, (owner) => (owner === `${piece}` ? code : '0'))} width={10} />
        ))}
      </div>
    </div>
  );
}
