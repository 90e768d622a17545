// What a sky or a block style looks like, and the setting that it goes in.

import { Well } from '../../core/paint/well.js';
import { artOf } from '../stage/index.js';
import { SkySwatch, useFilled, useServices } from '../ui/index.js';

/** @import { Reward } from '#engine' */

/** @satisfies {Record<Reward['kind'], string>} */
export const SETTING_OF = /** @type {const} */ ({ sky: 'sky', skin: 'blocks' });

/** A T with a colour for each of its blocks, as cell codes. */
const SAMPLE = [0, 5, 0, 1, 3, 4];
const SAMPLE_SIZE = { width: 3, height: 2, skyRows: 0 };

/** @param {{ blocks: string, cell: number }} props `cell` is a block's side in CSS pixels. */
function BlockSample({ blocks, cell }) {
  const { settings, skin } = useServices();
  const ref = useFilled(
    (holder) => {
      const well = new Well();
      const art = { ...skin(), ...artOf({ ...settings.values, blocks }), grout: undefined, grid: false };
      well.fit(SAMPLE_SIZE, Math.round(cell * devicePixelRatio), art);
      well.paint(SAMPLE);
      holder.replaceChildren(well.canvas);
    },
    [skin(), blocks],
  );
  return <div class="block-sample" ref={ref} />;
}

/** @param {Pick<Reward, 'kind' | 'name'> & { cell: number }} props */
export const RewardPicture = ({ kind, name, cell }) => (
  <span class="reward-picture" aria-hidden="true">
    {kind === 'sky' ? <SkySwatch sky={name} /> : <BlockSample blocks={name} cell={cell} />}
  </span>
);
