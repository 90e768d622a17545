// An opponent's face. It needs no style sheet and no context, so the stage can show it too.

import { ladder } from '#catalog';
import { CAST } from './cast.js';
import { EYES, MOUTHS } from './expressions.js';

/** @import { Drawing } from './expressions.js' */

/** @typedef {'calm' | 'glad' | 'beaten'} Mood */

/** The side of the square that every head fits, in blocks. */
const SIDE = 11.6;
/** The mouths that a mood leaves as they are: a beak can't bend, and a grin is glad already. */
const KEPT_MOUTHS = {
  glad: ['beak', 'hook', 'grin', 'teeth', 'muzzle', 'grille', 'smirk', 'tusks', 'fangs'],
  beaten: ['beak', 'hook', 'grille', 'snout', 'tusks'],
};

/** @type {(share: number, other: string) => string} Eyes and teeth must not swap with the theme, as its text does. */
const tint = (share, other) => `color-mix(in srgb, var(--c) ${share}%, ${other})`;
const [INK, WHITE, PALE, SEAM] = [tint(14, 'black'), tint(4, 'white'), tint(24, 'white'), tint(72, 'black')];

/** @param {{ drawing: Drawing, transform?: string }} props */
function Part({ drawing: { hollow, white, gold, orange, ink, line, glint }, transform }) {
  return (
    <g transform={transform}>
      {hollow && <path d={hollow} style={{ fill: INK }} />}
      {white && <path d={white} style={{ fill: WHITE }} />}
      {gold && <path d={gold} class="c3" style={{ fill: 'var(--c)' }} />}
      {orange && <path d={orange} class="c2" style={{ fill: 'var(--c)' }} />}
      {ink && <path d={ink} style={{ fill: INK }} />}
      {line && <path d={line} fill="none" stroke-width={0.48} style={{ stroke: INK }} />}
      {glint && <path d={glint} style={{ fill: WHITE }} />}
    </g>
  );
}

/** @param {{ rows: string[] }} props The seams are filled, so that a small head reads as one shape. */
function Head({ rows }) {
  const cells = rows.flatMap((row, y) => [...row].map((code, x) => ({ code, x: x - row.length / 2, y })));
  const codes = [...new Set(rows.join('').replaceAll('.', ''))];
  /** @type {(code: string, paint: string, rounding: number) => import('preact').VNode} */
  const layer = (code, paint, rounding) => (
    <path
      class={code === 'w' ? undefined : `c${code}`}
      d={cells.map((cell) => (cell.code === code ? `M${cell.x + 0.22} ${cell.y + 0.22}h.56v.56h-.56z` : '')).join('')}
      stroke-width={rounding}
      style={{ fill: paint, stroke: paint }}
    />
  );
  return (
    <>
      {codes.map((code) => layer(code, code === 'w' ? `color-mix(in srgb, ${PALE} 78%, black)` : SEAM, 0.72))}
      {codes.map((code) => layer(code, code === 'w' ? PALE : 'var(--c)', 0.36))}
    </>
  );
}

/**
 * It is square, and 1em wide unless a style sheet sizes `.face`. Screen readers pass it by, so put the name near it.
 * @param {{ opponent: number, mood?: Mood }} props `opponent` is the option's number, and not the step on the ladder.
 */
export function Face({ opponent, mood = 'calm' }) {
  const character = CAST[ladder.indexOf(opponent)];
  if (!character) return null;
  const { blocks, color, marks } = character;
  const [eyes, across, down] = character.eyes;
  const [mouth, mouthDown] = character.mouth;
  const rows = blocks.trim().split(/\s+/);
  const eye = EYES[mood === 'calm' ? eyes : mood];
  return (
    <svg
      class={`face c${color}`}
      viewBox={`${-SIDE / 2} ${(rows.length - SIDE) / 2} ${SIDE} ${SIDE}`}
      width="1em"
      height="1em"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      data-opponent={opponent}
      data-mood={mood}
    >
      <Head rows={rows} />
      {marks && <Part drawing={marks} />}
      <Part drawing={eye} transform={`translate(${across} ${down})`} />
      <Part drawing={eye} transform={`translate(${-across} ${down}) scale(-1 1)`} />
      <Part
        drawing={MOUTHS[mood === 'calm' || KEPT_MOUTHS[mood].includes(mouth) ? mouth : mood]}
        transform={`translate(0 ${mouthDown})`}
      />
    </svg>
  );
}
