// Picks the arrangement and the cell size that fill a box best. `layouts.css` places the parts.

/** @import { Look } from './looks.js' */

/**
 * Panels on both sides of the well; a bar on top and one narrow column; or everything on top, for a phone, with
 * the trays over the highest row of the sky, which a piece hardly ever reaches.
 * `margins` are the cells needed round the well, across and down; `tray` and `opponent` are sizes beside the
 * well's. However small the field, the panels need `columns`, and `rows` with the previews' own on top.
 */
const LAYOUTS = {
  sides: { margins: [11.4, 0.6], tray: 0.8, opponent: 0.72, columns: 0, rows: 6 },
  bar: { margins: [3.8, 2.4], tray: 0.52, opponent: 0.25, columns: 9, rows: 12 },
  top: { margins: [0.5, 2.05], tray: 0.36, opponent: 0, columns: 10, rows: 0 },
};
/** The figures under the held piece need so many rows. */
const LEAST_ROWS = 17;
/** This is in CSS pixels. With smaller cells the figures wouldn't fit over the trays. */
const LEAST_TOP_CELL = 19;
/** The widths that the legend and the tips need beside the board, and the height of tips under it, in CSS pixels. */
const [LEGEND_WIDTH, TIPS_WIDTH, TIPS_HEIGHT] = [230, 130, 38];

/**
 * @param {{ width: number, height: number }} box In CSS pixels.
 * @param {{ width: number, height: number }} field In cells.
 * @param {{ look: Look, previewRows: number, hasOpponent: boolean, needsColumn: boolean, hasTips: boolean }} parts
 */
export function arrange(box, field, parts) {
  const { look, previewRows, hasOpponent, needsColumn, hasTips } = parts;
  /** @param {[layout: string, plan: typeof LAYOUTS.bar]} entry */
  const measure = ([layout, plan]) => {
    const columns = Math.max(field.width, plan.columns);
    const rows = Math.max(field.height, LEAST_ROWS, plan.rows + previewRows * plan.tray);
    const beside = hasOpponent && layout === 'sides' ? field.width * plan.opponent + 1 : 0;
    const across = columns + plan.margins[0] + beside;
    /** @param {number} height */
    const cellIn = (height) => Math.min(box.width / across, height / (rows + plan.margins[1]));
    const spare = (box.width - across * cellIn(box.height)) / 2;
    const tipsUnder = hasTips && spare < TIPS_WIDTH;
    const cell = cellIn(box.height - (tipsUnder ? TIPS_HEIGHT : 0));
    return { ...plan, layout, columns, rows, cell, spare, tipsUnder };
  };
  const plans = look.margins ? { [look.name]: { ...LAYOUTS.sides, margins: look.margins } } : LAYOUTS;
  const { cell, spare, tray, opponent, ...best } = Object.entries(plans)
    .map(measure)
    .filter(({ layout, cell }) => layout !== 'top' || (!needsColumn && cell >= LEAST_TOP_CELL))
    .reduce((roomier, tighter) => (tighter.cell > roomier.cell * 1.04 ? tighter : roomier));
  // Whole device pixels keep every edge sharp.
  const pixels = Math.max(3, Math.floor(cell * devicePixelRatio));
  /** @param {number} scale */
  const scaled = (scale) => Math.max(2, Math.floor(pixels * scale));
  const legend = spare > LEGEND_WIDTH && box.height > 420;
  return { ...best, pixels, trayPixels: scaled(tray), opponentPixels: scaled(opponent), spare, legend };
}
