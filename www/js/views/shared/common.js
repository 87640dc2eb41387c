// What the puzzles' views share.

import { button } from "../../base/dom.js";
import { counted } from "../../base/figures.js";
import { store } from "../../state/store.js";

/** @import { Frame, Layer, Spot } from "../../../lib/pegboard.js" */

/** An edit in the middle of a run leaves the solver's pieces out. After its end, it takes them over. */
export const editStart = () => (store.isInRun ? store.doc.hand : store.doc.position);

/**
 * Such as "17 of 20". A full board that is no solution must not read like one.
 * @param {number} count
 * @param {number} goal
 * @param {string} noun
 */
export function scoreOf(count, goal, noun) {
  if (count < goal || store.isSolved) return `${count} of ${goal}`;
  return `${counted(count, noun)}${store.isPlaying ? "" : ", unsolved"}`;
}

/**
 * A run that the puzzle cuts short, as with two queens in a row, has no picture of its own.
 * @param {Frame | undefined} frame
 */
export const pictureOf = (frame) => (frame?.layers.length ? frame.layers : undefined);

/**
 * Lights the cells of a clause.
 * @param {Spot[]} cells
 * @returns {Layer[]}
 */
export const lit = (cells) => [{ type: "marks", role: "active", label: "Pointed at", at: cells }];

/** @param {string} key */
export const isEraser = (key) => key === "Delete" || key === "Backspace";

/**
 * A button that stays down until it is pressed again.
 * @param {string} label
 * @param {string} title
 * @param {(isDown: boolean) => void} onChange
 */
export function toggleButton(label, title, onChange) {
  const flip = () => {
    const isDown = made.ariaPressed !== "true";
    made.ariaPressed = `${isDown}`;
    onChange(isDown);
  };
  const made = button(label, flip, { title, "aria-pressed": "false" });
  return made;
}
