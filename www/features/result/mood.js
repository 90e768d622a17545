// What sets a triumph apart from a defeat at a glance.

import { blocks } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';

/** @typedef {'best' | 'won' | 'lost'} Mood */

/** @type {Record<Mood, string>} A crown, a cup and a fallen stack, seven blocks wide. */
const EMBLEMS = {
  best: '3003003330303333333333423243',
  won: '7777777077777000070000077700',
  lost: '0000000008000008880048888088',
};
const CONFETTI = 36;

/** @param {Mood} mood */
export const emblem = (mood) => h('div.emblem', {}, blocks(EMBLEMS[mood], 7));

/** @param {HTMLElement} veil Blocks rain down behind its card, once. */
export function throwConfetti(veil) {
  const node = h('div.confetti', { 'aria-hidden': 'true' });
  veil.append(node);
  const falls = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = node.appendChild(h(`i.c${1 + (at % 7)}`));
    piece.style.left = `${(at * 61.8) % 100}%`;
    const end = `translate(${Math.random() * 120 - 60}px, 110cqh) rotate(${Math.random() * 900 - 450}deg)`;
    const timing = { duration: 1600 + Math.random() * 1400, delay: Math.random() * 700, easing: 'ease-in' };
    return piece.animate({ transform: ['none', end] }, timing).finished;
  });
  Promise.allSettled(falls).then(() => node.remove());
}
