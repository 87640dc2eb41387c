// A magic square by hand: choose a cell and a number, or drag two numbers to swap them.

import * as wasm from "../../../lib/pegboard.js";
import { gridBackdrop, ruleGrid } from "../../render/grid.js";
import { sizeOf } from "../../state/document.js";
import { mountClueGrid } from "../shared/clue-grid.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** @type {View["backdrop"]} */
export function backdrop(setup) {
  const order = sizeOf(setup);
  // The sums stand in a border of cells around the square.
  const border = { left: -1.5, top: -0.7, width: order + 2, height: order + 1.2, numbered: false };
  /** @type {(spot: Spot, coordinates: string) => string} */
  const rename = ([row, column], coordinates) => {
    const isBeside = column < 0 || column === order;
    if (row < order) return isBeside ? `Beside row ${row + 1}` : coordinates;
    if (!isBeside) return `Under column ${column + 1}`;
    return `End of the ${column < 0 ? "rising" : "falling"} diagonal`;
  };
  return {
    ...gridBackdrop(order),
    ...border,
    rename,
    hasDigits: true,
    paintOver: (pen) => ruleGrid(pen, order, 1, pen.colours.edge),
  };
}

/** @type {View["mount"]} */
export const mount = (host) =>
  mountClueGrid(host, {
    cells: wasm.magicSquareCells,
    position: wasm.magicSquarePosition,
    usesEachOnce: true,
    words: { number: "number", keypad: "Numbers", eraser: "Empty the cell" },
  });
