// Medals. What each one takes is the engine's to say.

import { aimLabel } from '../games/index.js';
import { useServices } from './context.js';
import { classes } from './hooks.js';

/** @import { Setup } from '#engine' */

/**
 * The outline of a shape with so many points, on a 32 by 32 grid.
 * @type {(points: number, outer: number, inner: number, y: number, x?: number) => string}
 */
function burst(points, outer, inner, y, x = 16) {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [angle, radius] = [(Math.PI * at) / points, at % 2 ? inner : outer];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {(...corners: string[]) => string} */
const blocks = (...corners) => corners.map((corner) => `M${corner}h4.6v4.6h-4.6z`).join('');

const RIBBON = 'M6 1h7l3 5 3-5h7l-6 12h-8z';
const COIN = disc(16, 19.5, 11.5);

/**
 * Each medal differs in its outline or its count of blocks, so colour isn't needed. `behind` is drawn first, then the
 * `body`, its `shine` and its `mark`.
 * @type {{ behind?: string, body: string, shine: string, mark?: string }[]}
 */
const SHAPES = [
  ...[blocks('13.7 17.2'), blocks('10.9 17.2', '16.5 17.2'), blocks('13.7 13.6', '10.9 19.2', '16.5 19.2')].map(
    (mark) => ({ behind: RIBBON, body: COIN, shine: 'M8.2 27.3A11 11 0 0 1 23.8 11.7z', mark }),
  ),
  {
    body: 'M8 4h16l7 9-15 17L1 13z',
    shine: 'M8.3 4.6H16L10 13H1.8zM16 4.6 22 13h8.2L23.7 4.6zM10 13h12l-6 16z',
  },
  {
    body: burst(5, 16, 7.6, 17.4),
    shine:
      'M16 3v14.4L12 11.6zM29.7 13 16 17.4l4-5.8zM24.4 29 16 17.4l6.6 2.2zM7.6 29 16 17.4v7zM2.3 13 16 17.4l-6.6 2.2z',
  },
  {
    behind: 'M4.5 13.5 19 1l-3 7L31 1l-7 15 7-3-12.5 14.5z',
    body: disc(11.5, 20.5, 10),
    shine: 'M4.8 27.2A9.5 9.5 0 0 1 18.2 13.8z',
    mark: burst(4, 7, 2.4, 20.5, 11.5),
  },
  { behind: burst(16, 13, 9, 16), body: burst(8, 15.6, 8, 16), shine: disc(16, 16, 7), mark: burst(4, 5.5, 1.9, 16) },
  {
    behind: disc(16, 16, 15.3),
    body: 'M29 16C29 8 22 2.5 14.5 3.2 21 5 23.5 9 23 13 20 5.5 4 5 3 16c0 8 7 13.5 14.5 12.8C11 27 8.5 23 9 19c3 7.5 19 8 20-3z',
    shine: disc(16, 16, 6),
    mark: burst(4, 5, 1.7, 16),
  },
];

/** @param {{ medal: number, isWon: boolean }} props */
export function Medal({ medal, isWon }) {
  const { t } = useServices();
  const label = t(isWon ? `medal.${medal}` : 'medal.notYet', { medal: t(`medal.${medal}`) });
  return (
    <span class={classes(`medal medal${medal}`, !isWon && 'notYet')} role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        {Object.entries(SHAPES[medal - 1]).map(([part, outline]) => (
          <path class={`medal-${part}`} d={outline} />
        ))}
      </svg>
    </span>
  );
}

/** @param {{ setup: Setup, held: number }} props */
function NextAim({ setup: { medals }, held }) {
  const { t } = useServices();
  const aim = medals?.[held];
  return <p>{aim ? t('medal.next', { medal: t(`medal.${held + 1}`), aim: aimLabel(aim, t) }) : t('medal.all')}</p>;
}

/** @param {{ setup: Setup, held: number }} props All of a mode's medals, and the next to aim for. */
export const MedalRow = ({ setup, held }) =>
  setup.medals ? (
    <div class="medals">
      <span>
        {setup.medals.map((_, at) => (
          <Medal medal={at + 1} isWon={at < held} />
        ))}
      </span>
      <NextAim setup={setup} held={held} />
    </div>
  ) : null;

/**
 * The highest medal that is held, and the next to aim for.
 * @param {{ setup: Setup, held: number, isNew?: boolean }} props `isNew` if it has just been won.
 */
export function NextMedal({ setup, held, isNew }) {
  const { t } = useServices();
  if (!setup.medals) return null;
  // The picture is of the medal that the words begin with.
  const isHeld = isNew || held === setup.medals.length;
  return (
    <div class={classes('medals brief', isNew && 'just-won')}>
      <Medal medal={isHeld ? held : held + 1} isWon={isHeld} />
      <div>
        {isNew && <strong>{t('medal.won', { medal: t(`medal.${held}`) })}</strong>}
        <NextAim setup={setup} held={held} />
      </div>
    </div>
  );
}
