// Figures as tiles, as a table and as a chart.

/** @import { ComponentChildren } from 'preact' */

/** @param {{ figures: [label: string, value: string | number][] }} props */
export const Tiles = ({ figures }) => (
  <dl class="tiles">
    {figures.map(([label, value]) => (
      <div>
        <dt class="label">{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** @param {{ columns: string[], rows: ComponentChildren[][] }} props Each row starts with its own name. */
export const FigureTable = ({ columns, rows }) => (
  <table>
    <thead>
      <tr>
        <td />
        {columns.map((name) => (
          <th class="label">{name}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name, ...cells]) => (
        <tr>
          <th class="label" scope="row">
            {name}
          </th>
          {cells.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/**
 * A small line chart that stretches to its box.
 * @param {object} props
 * @param {string} props.title
 * @param {number[][]} props.points As `[x, y]`, in order of x.
 * @param {[string, string]} props.ends What the first and last x are.
 * @param {(y: number) => string} props.format
 * @param {number} [props.floor] The lowest y to show, if not the least.
 */
export function LineChart({ title, points, ends, format, floor }) {
  const ys = points.map(([, y]) => y);
  const [low, high] = [floor ?? ys.reduce((a, b) => Math.min(a, b)), ys.reduce((a, b) => Math.max(a, b))];
  const [first, last] = [points[0][0], points[points.length - 1][0]];
  const spots = points.map(([x, y]) => [
    last > first ? ((x - first) / (last - first)) * 100 : 0,
    high > low ? 94 - ((y - low) / (high - low)) * 88 : low ? 50 : 94,
  ]);
  // One point is a level line.
  const line = `M${spots.join('L')}H100`;
  return (
    <div class="chart" role="img" aria-label={`${title}: ${format(low)} – ${format(high)}`}>
      <span class="label">{title}</span>
      <div class="scale">
        <span>{high > low ? format(high) : ''}</span>
        <span>{format(low)}</span>
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`${line}V100H0z`} />
          <path class="line" d={line} />
        </svg>
      </div>
      <div class="ends">
        {ends.map((end) => (
          <span>{end}</span>
        ))}
      </div>
    </div>
  );
}
