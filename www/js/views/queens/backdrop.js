// A chequered board, and a peg with a crown for a piece.

import { cellsInView, fillCells, gridBackdrop, ruleGrid } from "../../render/grid.js";
import { paintBadge, paintHead, pegRadius, ROOMY_UNIT } from "../../render/marks.js";

/** @import { Backdrop, Pen } from "../../render/types.js" */

/** The corners of a crown, as x and y in turn, in the peg's radius from its middle. */
const CROWN = [
  -0.48, 0.42, -0.62, -0.36, -0.26, -0.02, 0, -0.56, 0.26, -0.02, 0.62, -0.36, 0.48, 0.42,
];

/** @type {NonNullable<Backdrop["piece"]>} */
function piece(pen, x, y, role, state) {
  if (!paintHead(pen, x, y, role, state)) return;
  const { context, colours, unit } = pen;
  const radius = pegRadius(unit) * (role === "pin" && state !== "plain" ? 0.85 : 1);
  context.beginPath();
  for (let at = 0; at < CROWN.length; at += 2)
    context.lineTo(x + CROWN[at] * radius, y + CROWN[at + 1] * radius);
  context.closePath();
  if (role === "ghost") return context.stroke();
  // A pin has a jewel, as a pinned peg has a dot.
  if (role === "pin") {
    context.moveTo(x + radius * 0.14, y + radius * 0.14);
    context.arc(x, y + radius * 0.14, radius * 0.14, 0, 2 * Math.PI);
  }
  context.fillStyle = colours.surface;
  context.fill("evenodd");
  if (state === "conflict" && unit >= ROOMY_UNIT) paintBadge(pen, x, y);
}

/**
 * @param {number} size
 * @returns {Backdrop}
 */
export function chessboard(size) {
  // Where attacked cells are shaded, a pattern under them would only confuse.
  const paint = (/** @type {Pen} */ pen) => {
    const { context, colours, unit } = pen;
    if (unit < ROOMY_UNIT) return ruleGrid(pen, size, size, colours.grid);
    context.fillStyle = colours["accent-wash"];
    fillCells(pen, 0, 0, size, size);
    Object.assign(context, { fillStyle: colours.edge, globalAlpha: 0.2 });
    for (const [row, column] of cellsInView(pen, size))
      if ((row + column) % 2 === 0) fillCells(pen, row, column);
    context.globalAlpha = 1;
  };
  return { ...gridBackdrop(size), paint, paintOver: undefined, piece };
}
