// The backdrop of a puzzle on a square grid.

/** @import { Spot } from "../../lib/pegboard.js" */
/** @import { Backdrop, Pen } from "./types.js" */

/**
 * @param {number} size
 * @returns {Backdrop}
 */
export function gridBackdrop(size) {
  return {
    top: -0.5,
    left: -0.5,
    height: size,
    width: size,
    numbered: true,
    paintOver: (pen) => ruleGrid(pen, size, pen.unit >= 5 ? 1 : size, pen.colours.grid),
  };
}

/**
 * @param {Pen} pen
 * @param {number} row
 * @param {number} column
 */
export function fillCells({ context, x, y, snap }, row, column, rows = 1, columns = 1) {
  const [left, top] = [snap(x(column - 0.5)), snap(y(row - 0.5))];
  context.fillRect(
    left,
    top,
    snap(x(column + columns - 0.5)) - left,
    snap(y(row + rows - 0.5)) - top,
  );
}

/**
 * Most of a zoomed board is out of sight, and need not be painted.
 * @param {Pen} pen
 * @param {number} row
 * @param {number} column
 */
export function isInView({ x, y, unit, width, height }, row, column) {
  const [across, down] = [x(column), y(row)];
  return across > -unit && down > -unit && across < width + unit && down < height + unit;
}

/**
 * @param {Pen} pen
 * @param {number} size
 * @returns {Spot[]}
 */
export function cellsInView({ x, y, unit, width, height }, size) {
  const range = (/** @type {number} */ origin, /** @type {number} */ room) => {
    const first = Math.max(0, Math.floor(-origin / unit));
    const length = Math.min(size, Math.ceil((room - origin) / unit) + 1) - first;
    return Array.from({ length }, (_, index) => first + index);
  };
  const columns = range(x(0), width);
  return range(y(0), height).flatMap((row) => columns.map((it) => /** @type {Spot} */ ([row, it])));
}

/**
 * Lines after every `spacing` cells.
 * @param {Pen} pen
 * @param {number} size
 * @param {number} spacing
 * @param {string} colour
 */
export function ruleGrid({ context, weight, x, y, snap }, size, spacing, colour, thickness = 1) {
  const [left, top, width] = [snap(x(-0.5)), snap(y(-0.5)), snap(thickness * weight)];
  const [across, down] = [snap(x(size - 0.5)) - left + width, snap(y(size - 0.5)) - top + width];
  context.fillStyle = colour;
  for (let line = 0; line <= size; line += spacing) {
    context.fillRect(snap(x(line - 0.5)), top, width, down);
    context.fillRect(left, snap(y(line - 0.5)), across, width);
  }
}

/**
 * The cell under a spot, if that is on the board.
 * @param {Spot | undefined} spot
 * @param {number} size
 * @returns {Spot | undefined}
 */
export function cellAt(spot, size) {
  if (!spot) return undefined;
  const [row, column] = spot.map((value) => Math.floor(value + 0.5));
  return Math.min(row, column) >= 0 && Math.max(row, column) < size ? [row, column] : undefined;
}

/**
 * @param {Spot | undefined} a
 * @param {Spot | undefined} b
 */
export function isSameCell(a, b) {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
