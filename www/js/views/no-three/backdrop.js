// A pegboard. A hole shows only where a peg could go.

import { cellsInView, gridBackdrop, ruleGrid } from "../../render/grid.js";
import { ROOMY_UNIT } from "../../render/marks.js";

/** @import { Layer } from "../../../lib/pegboard.js" */
/** @import { Backdrop, Pen } from "../../render/types.js" */

/** More holes would run together, and take long to paint. */
const MOST_ACROSS = 80;

/**
 * @param {Pen} pen
 * @param {Layer[]} layers
 * @param {number} size
 */
function paintHoles(pen, layers, size) {
  const { context, colours, unit, weight, x, y } = pen;
  if (unit < ROOMY_UNIT) ruleGrid(pen, size, size, colours.grid);
  if (unit < 7 || Math.min(size, pen.height / unit) > MOST_ACROSS) return;
  const isCovered = new Uint8Array(size * size);
  for (const layer of layers) {
    const closes = layer.type === "marks" && ["blocked", "excluded"].includes(layer.role);
    if (closes || layer.type === "labels")
      for (const [row, column] of layer.at) if (column < size) isCovered[row * size + column] = 1;
  }
  const holes = cellsInView(pen, size).filter(([row, column]) => !isCovered[row * size + column]);
  const fill = (/** @type {number} */ radius, /** @type {string} */ colour, rise = 0) => {
    context.beginPath();
    for (const [row, column] of holes) {
      context.moveTo(x(column) + radius, y(row) - rise);
      context.arc(x(column), y(row) - rise, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = colour;
    if (holes.length > 0) context.fill();
  };
  const radius = Math.min(unit * 0.125, 4 + unit * 0.05);
  fill(radius, colours.edge);
  // The light catches the lower rim.
  if (radius >= 3) fill(radius - 0.9 * weight, colours.hole, 0.35);
}

/**
 * @param {number} size
 * @returns {Backdrop}
 */
export const pegboard = (size) => ({
  ...gridBackdrop(size),
  paintOver: (pen, layers) => paintHoles(pen, layers, size),
});
