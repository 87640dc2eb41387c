// What the puzzles' views share.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import { button } from "../../base/dom.js";
import { attempt } from "../../base/messages.js";

/** @import { Frame, Scene } from "../../../lib/pegboard.js" */
/** @import { Workbench } from "../../bench/workbench.js" */

/** @param {{ scene: Scene }} bench */
export const sizeOf = ({ scene }) => Number(scene.settings.size);

/**
 * A run that the puzzle cuts short, as with two queens in a row, has no picture of its own.
 * @param {Frame | undefined} frame
 */
export const pictureOf = (frame) => (frame?.layers.length ? frame.layers : undefined);

/** @param {string} key */
export const movesCursor = (key) => /^(Arrow|Home|End|n$)/i.test(key);

/** @param {string} key */
export const isEraser = (key) => key === "Delete" || key === "Backspace";

/**
 * Shows a position in the middle of a drag, unless the puzzle refuses it. The drop says why.
 * @param {Workbench} bench
 * @param {() => string | undefined} make
 */
export function previewIfSound(bench, make) {
  try {
    const position = make();
    if (position) wasm.check(bench.scene.link, position);
    bench.preview(position);
  } catch (error) {
    complaintOf(error);
  }
}

/**
 * Ends a drag: with an edit or, where there is no position, with the board as it was.
 * @param {Workbench} bench
 * @param {() => string | undefined} make
 */
export function putDown(bench, make) {
  bench.preview(undefined);
  attempt(() => {
    const position = make();
    if (position !== undefined) bench.edit(position);
  });
}

/**
 * A button that stays down until it is pressed again.
 * @param {string} label
 * @param {string} title
 * @param {(isDown: boolean) => void} onChange
 */
export function modeButton(label, title, onChange) {
  const flip = () => {
    const isDown = made.ariaPressed !== "true";
    made.ariaPressed = `${isDown}`;
    onChange(isDown);
  };
  const made = button(label, flip, { title, "aria-pressed": "false" });
  return made;
}

/**
 * Works a result out again only where the arguments differ from the last ones.
 * @template {unknown[]} Words
 * @template Result
 * @param {(...words: Words) => Result} make
 * @returns {(...words: Words) => Result}
 */
export function rememberLast(make) {
  /** @type {{ words: Words, result: Result } | undefined} */
  let last;
  return (...words) => {
    if (!last?.words.every((word, index) => word === words[index]))
      last = { words, result: make(...words) };
    return last.result;
  };
}
