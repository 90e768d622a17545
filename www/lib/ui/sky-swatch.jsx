// A small picture of a sky, in the present theme.

import { useMemo } from 'preact/hooks';
import { outlinesOf } from '../../core/paint/sky.js';
import { LAYERS } from '../../core/paint/sky-scenes.js';
import { useStyles } from './hooks.js';

/** @param {{ sky: string }} props */
function Swatch({ sky }) {
  useStyles(useMemo(() => outlinesOf(sky), [sky]));
  return (
    <span class="sky-swatch" data-sky={sky}>
      {LAYERS.map((layer) => (
        <i data-layer={layer} />
      ))}
    </span>
  );
}

/** @param {{ sky: string }} props A component keeps its first styles, so each sky has its own. */
export const SkySwatch = ({ sky }) => <Swatch key={sky} sky={sky} />;
