// Sudoku by hand: set the clues, or play between them with digits and pencil marks.

import * as wasm from "../../../lib/pegboard.js";
import { button, firstShown, group } from "../../base/dom.js";
import { showNote } from "../../base/messages.js";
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

/** @type {Record<string, string>} By the techniques that a puzzle needs. */
const GRADES = {
  Easy: "An easy puzzle. There is always a digit with one place, or a cell with one digit.",
  Medium: "A medium puzzle. It needs locked candidates: a digit that a box confines to one line.",
  Hard: "A hard puzzle. It needs pairs or triples: two or three digits that fill as many cells.",
};
let chosenGrade = "Easy";

/** @param {string} grade A 4×4 is always easy. */
function deal(grade) {
  chosenGrade = grade;
  if (!edit(wasm.sudokuNewPuzzle(store.size, grade.toLowerCase())) || store.size < 9) return;
  const offer = (/** @type {string} */ it) =>
    button(it, () => redeal(it), { "aria-pressed": `${it === grade}` });
  showNote(GRADES[grade], group("Grade", "buttons", ...Object.keys(GRADES).map(offer)));
}

/** @param {string} grade Its button is made anew, and keeps the focus. */
function redeal(grade) {
  deal(grade);
  firstShown('#note [aria-pressed="true"]')?.focus();
}

/** @type {View["mount"]} */
export function mount(host) {
  host.tools.append(button("New puzzle", () => deal(chosenGrade)));
  return mountClueGrid(host, {
    cells: wasm.sudokuDigits,
    position: (_, cells) => wasm.sudokuPosition(cells),
    usesEachOnce: false,
    words: { number: "digit", keypad: "Digits", eraser: "Erase" },
  });
}
