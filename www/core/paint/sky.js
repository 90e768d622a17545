// The backdrop: dusk over hills of blocks. `sky.css` turns it to night as `--level` rises.

import { h } from '../dom.js';

const SUN = 'M2 0h4v1h1v1h1v4H7v1H6v1H2V7H1V6H0V2h1V1h1z';

/** @param {string} heights A digit for each column of blocks. */
const hills = (heights) =>
  h('path', { d: `M0 9${[...heights.repeat(3)].map((height) => `V${9 - Number(height)}h1`).join('')}V9` });

export const sky = () =>
  h(
    'div.sky',
    { 'aria-hidden': 'true' },
    h('svg.sun', { viewBox: '0 0 8 8' }, h('path', { d: SUN })),
    h(
      'svg.land',
      { viewBox: '0 0 60 9', preserveAspectRatio: 'xMidYMax slice' },
      hills('45566754434456887654'),
      hills('23321122344321123322'),
    ),
  );
