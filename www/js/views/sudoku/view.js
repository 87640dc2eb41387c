// Sudoku by hand: set the clues, or play between them with digits and pencil marks.

import * as wasm from "../../../lib/pegboard.js";
import { button } from "../../base/dom.js";
import { gridBackdrop, ruleGrid } from "../../render/grid.js";
import { edit } from "../../state/actions.js";
import { sizeOf } from "../../state/document.js";
import { store } from "../../state/store.js";
import { mountClueGrid } from "../shared/clue-grid.js";

/** @import { View } from "../view.js" */

/** @type {View["backdrop"]} */
export function backdrop(setup) {
  const size = sizeOf(setup);
  return {
    ...gridBackdrop(size),
    hasDigits: true,
    paintOver(pen) {
      ruleGrid(pen, size, 1, pen.colours.grid);
      ruleGrid(pen, size, Math.sqrt(size), pen.colours.edge, 2);
    },
  };
}

/** @type {View["mount"]} */
export function mount(host) {
  host.tools.append(button("New puzzle", () => edit(wasm.sudokuNewPuzzle(store.size, "easy"))));
  return mountClueGrid(host, {
    cells: wasm.sudokuDigits,
    position: (_, cells) => wasm.sudokuPosition(cells),
    usesEachOnce: false,
    words: { number: "digit", keypad: "Digits", eraser: "Erase" },
  });
}
