// Picks the arrangement and the cell size that fill a box best. `styles/stage.css` places the parts.

/**
 * Cells needed round the well, as `[across, down]`: with panels on both sides, with a bar on top,
 * and in each classic look.
 * @type {Record<string, number[]>}
 */
const MARGINS = { sides: [11.4, 0.8], bar: [4.1, 3], tall: [6.2, 1], wide: [1, 3.2] };
/** The other field's size beside the player's, where there is room; under the bar it fits the side column. */
const RIVAL_SCALE = { sides: 0.72, bar: 0.27 };
const LEGEND_WIDTH = 230;

/**
 * @param {{ width: number, height: number }} box In CSS pixels.
 * @param {{ width: number, height: number }} field In cells.
 * @param {string} look
 * @param {boolean} hasRival
 */
export function arrange(box, field, look, hasRival) {
  /** @param {string} layout */
  const measure = (layout) => {
    const rival = hasRival && layout === 'sides' ? field.width * RIVAL_SCALE.sides + 1 : 0;
    const across = field.width + MARGINS[layout][0] + rival;
    return { layout, across, cell: Math.min(box.width / across, box.height / (field.height + MARGINS[layout][1])) };
  };
  const [sides, bar] = [measure('sides'), measure('bar')];
  const { layout, across, cell } = look === 'modern' ? (bar.cell > sides.cell * 1.04 ? bar : sides) : measure(look);
  // Whole device pixels keep every edge sharp.
  const pixels = Math.max(3, Math.floor(cell * devicePixelRatio));
  /** @param {number} scale */
  const scaled = (scale) => Math.max(2, Math.floor(pixels * scale));
  return {
    layout,
    pixels,
    trayPixels: scaled(layout === 'bar' ? 0.6 : 0.85),
    rivalPixels: scaled(layout === 'bar' ? RIVAL_SCALE.bar : RIVAL_SCALE.sides),
    legend: box.width - across * cell > 2 * LEGEND_WIDTH && box.height > 420,
  };
}
