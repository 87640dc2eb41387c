// A chequered board, and a crown for a piece.

import { fillCells, gridGround } from "../../render/grid.js";

/** @import { Ground, Pen } from "../view.js" */

/** The outline of a crown, in cells from the centre. */
const CROWN = new Path2D(
  "M-.25 .16-.33-.19-.14-.02 0-.29 .14-.02 .33-.19 .25 .16zM-.25 .21h.5v.08h-.5z",
);

/** @type {NonNullable<Ground["piece"]>} */
function piece({ context, colours, unit }, x, y, role) {
  context.fillStyle = role === "pin" ? colours.accent : colours.piece;
  if (unit < 10 && role !== "ghost") {
    const side = Math.max(2, unit);
    return context.fillRect(x - side / 2, y - side / 2, side, side);
  }
  context.save();
  context.transform(unit, 0, 0, unit, x, y);
  if (role === "ghost") {
    Object.assign(context, { strokeStyle: colours.bad, lineWidth: 0.035 });
    context.stroke(CROWN);
  } else {
    context.fill(CROWN);
  }
  if (role === "pin") {
    context.fillStyle = colours.surface;
    context.beginPath();
    context.arc(0, 0.05, 0.065, 0, 2 * Math.PI);
    context.fill();
  }
  context.restore();
}

/**
 * @param {number} size
 * @returns {Ground}
 */
export function chessboard(size) {
  const grid = gridGround(size);
  // It lies over the shading, so that attacked cells keep their pattern.
  const paintOver = (/** @type {Pen} */ pen) => {
    Object.assign(pen.context, { fillStyle: pen.colours.ink, globalAlpha: 0.035 });
    for (let cell = 0; pen.unit >= 20 && size <= 100 && cell < size * size; cell++) {
      const [row, column] = [Math.floor(cell / size), cell % size];
      if ((row + column) % 2 === 1) fillCells(pen, row, column);
    }
    pen.context.globalAlpha = 1;
    grid.paintOver?.(pen);
  };
  return { ...grid, paintOver, piece };
}
