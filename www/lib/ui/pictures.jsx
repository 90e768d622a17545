// Small pictures made of blocks.

import { buffer } from '#catalog';
import { codeOf, codesOf } from '../board/index.js';
import { toNode } from './hooks.js';

/** @import { LegendRows } from '../keys/index.js' */

/** @param {{ codes: string, width?: number }} props `codes` are cell codes, row by row. */
export const Blocks = ({ codes, width = 4 }) => (
  <svg class="blocks" viewBox={`0 0 ${width} ${codes.length / width}`} aria-hidden="true">
    {[...codes].map(
      (code, at) =>
        code !== '0' && (
          <rect class={`c${code}`} x={at % width} y={Math.floor(at / width)} width={0.92} height={0.92} rx={0.2} />
        ),
    )}
  </svg>
);

/** @param {{ board: string, rows?: number }} props It shows at least so many rows. */
export const BoardPicture = ({ board, rows = 0 }) => (
  <Blocks
    codes={codesOf(board)
      .join('')
      .padStart(rows * buffer.width, '0')}
    width={buffer.width}
  />
);

/** @param {{ board: string, rows: number }} props */
export const Thumbnail = (props) => (
  <span class="thumbnail">
    <BoardPicture {...props} />
  </span>
);

/** @param {{ piece: string, cells: number[][] }} props A piece alone, in its columns. */
export function PlacementPicture({ piece, cells }) {
  const floor = Math.max(...cells.map(([, y]) => y));
  const codes = Array(4 * buffer.width).fill(0);
  for (const [x, y] of cells) codes[(3 - floor + y) * buffer.width + x] = codeOf(piece);
  return <Blocks codes={codes.join('')} width={buffer.width} />;
}

/** @param {{ caps: string[] }} props Keys, with spaces between them so that a line can break. */
export const KeyCaps = ({ caps }) => <>{caps.flatMap((cap) => [<kbd>{cap}</kbd>, ' '])}</>;

/** @param {{ rows: LegendRows }} props */
export const Legend = ({ rows }) =>
  rows.length ? (
    <dl class="legend">
      {rows.map(({ label, caps }) => (
        <div>
          <dt>{`${label} `}</dt>
          <dd>
            <KeyCaps caps={caps} />
          </dd>
        </div>
      ))}
    </dl>
  ) : null;

/** @param {LegendRows} rows The same legend, for the stage. */
export const legendNode = (rows) => toNode(<Legend rows={rows} />);
