// What sets a triumph apart from a defeat at a glance.

import { useState } from 'preact/hooks';
import { Face } from '../../lib/opponents/index.js';
import { CUES, playNotes } from '../../lib/sound/index.js';
import { Blocks, useFilled, useLife, useServices } from '../../lib/ui/index.js';

/** @import { Ending } from '../../lib/contract/index.js' */

/** A crown, a cup and a fallen stack, seven blocks wide. */
const EMBLEMS = {
  best: '3003003330303333333333423243',
  won: '7777777077777000070000077700',
  lost: '0000000008000008880048888088',
};
const CONFETTI = 36;

/** @type {WeakSet<Ending>} A classic card and the full one that follows it share one cheer. */
const cheered = new WeakSet();

/** @param {{ mood: keyof typeof EMBLEMS, opponent?: number }} props After a match, it is the opponent's face. */
export const Emblem = ({ mood, opponent }) =>
  opponent ? (
    <Face opponent={opponent} mood={mood === 'lost' ? 'glad' : 'beaten'} />
  ) : (
    <div class="emblem">
      <Blocks codes={EMBLEMS[mood]} width={7} />
    </div>
  );

/** @param {Element} piece */
function fall(piece) {
  const end = `translate(${Math.random() * 120 - 60}px, 110cqh) rotate(${Math.random() * 900 - 450}deg)`;
  const timing = { duration: 1600 + Math.random() * 1400, delay: Math.random() * 700, easing: 'ease-in' };
  return piece.animate({ transform: ['none', end] }, timing).finished;
}

/** @param {{ ending: Ending }} props A fanfare, and blocks that rain down behind the card. It happens once. */
export function Cheer({ ending }) {
  const { sound, motion } = useServices();
  const [isFalling, setFalling] = useState(!cheered.has(ending) && motion() === 'moving');
  const ref = useFilled((node) => Promise.allSettled([...node.children].map(fall)).then(() => setFalling(false)), []);
  useLife(() => {
    if (!cheered.has(ending)) playNotes(sound, CUES.best);
    cheered.add(ending);
  }, []);
  return isFalling ? (
    <div class="confetti" aria-hidden="true" ref={ref}>
      {Array.from({ length: CONFETTI }, (_, at) => (
        <i class={`c${1 + (at % 7)}`} style={{ left: `${(at * 61.8) % 100}%` }} />
      ))}
    </div>
  ) : null;
}
