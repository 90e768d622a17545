// Picks the arrangement and the cell size that fill a box best. `stage.css` places the parts.

/** @import { Look } from './looks.js' */

/**
 * Panels on both sides of the well, or a bar on top and one narrow column. `margins` are the cells needed round
 * the well, across and down; `tray` and `opponent` are sizes beside the well's. However small the field, the
 * panels need `columns`, and `rows` with the previews' own on top.
 */
const LAYOUTS = {
  sides: { margins: [11.4, 0.8], tray: 0.85, opponent: 0.72, columns: 0, rows: 6 },
  bar: { margins: [4.1, 3], tray: 0.6, opponent: 0.27, columns: 9, rows: 11 },
};
/** For the figures under the held piece. */
const LEAST_ROWS = 17;
const LEGEND_WIDTH = 230;

/**
 * @param {{ width: number, height: number }} box In CSS pixels.
 * @param {{ width: number, height: number }} field In cells.
 * @param {{ look: Look, previewRows: number, hasOpponent: boolean }} parts
 */
export function arrange(box, field, { look, previewRows, hasOpponent }) {
  /** @type {(layout: string, plan: typeof LAYOUTS.bar) => typeof plan & { layout: string, across: number, cell: number }} */
  const measure = (layout, plan) => {
    const columns = Math.max(field.width, plan.columns);
    const rows = Math.max(field.height, LEAST_ROWS, plan.rows + previewRows * plan.tray);
    const beside = hasOpponent && layout === 'sides' ? field.width * plan.opponent + 1 : 0;
    const across = columns + plan.margins[0] + beside;
    const cell = Math.min(box.width / across, box.height / (rows + plan.margins[1]));
    return { ...plan, layout, columns, rows, across, cell };
  };
  const [sides, bar] = [measure('sides', LAYOUTS.sides), measure('bar', LAYOUTS.bar)];
  const own = look.margins && measure(look.name, { ...LAYOUTS.sides, margins: look.margins });
  const { layout, columns, rows, across, cell, tray, opponent } = own ?? (bar.cell > sides.cell * 1.04 ? bar : sides);
  // Whole device pixels keep every edge sharp.
  const pixels = Math.max(3, Math.floor(cell * devicePixelRatio));
  /** @param {number} scale */
  const scaled = (scale) => Math.max(2, Math.floor(pixels * scale));
  return {
    layout,
    columns,
    rows,
    pixels,
    trayPixels: scaled(tray),
    opponentPixels: scaled(opponent),
    legend: box.width - across * cell > 2 * LEGEND_WIDTH && box.height > 420,
  };
}
