// A sheet is a still copy of parts of the page, laid out afresh so that nothing scrolls or is cut.
// It is what gets printed, and what a picture is traced from.

import { byId, element, firstShown } from "../base/dom.js";
import { boardOf } from "../render/board.js";
import { wholeCopies } from "../render/whole.js";
import { store } from "../state/store.js";
import { VIEWS } from "../views/table.js";
import { pictureOfBoard } from "./svg.js";

/** @import { Colours } from "../render/colours.js" */
/** @import { Stage } from "../shell/stage.js" */

const LEFT_OUT = "[hidden], button, details, .buttons, .field:has(input)";
/** In pixels. Two such boards stand side by side. */
const SMALL_BOARD = 350;

/**
 * @param {Node} node
 * @param {Colours} colours
 * @returns {Node[]} One copy, or none of what only makes sense on screen.
 */
export function copyOf(node, colours) {
  if (!(node instanceof HTMLElement)) return [node.cloneNode(true)];
  if (node.matches(LEFT_OUT)) return [];
  const [whole, board] = [wholeCopies.get(node), boardOf(node)];
  if (whole) return [whole(colours)];
  if (board?.backdrop) return [pictureOfBoard(board.backdrop, board.layers, colours, SMALL_BOARD)];
  if (node instanceof HTMLSelectElement)
    return [element("strong", {}, node.selectedOptions[0]?.text ?? "")];
  // A browser finds a word's place far sooner in a line of its own.
  if (node instanceof HTMLTextAreaElement)
    return [element("pre", {}, ...node.value.split(/^/m), node.readOnly ? " … (cut here)" : "")];
  const copy = /** @type {HTMLElement} */ (node.cloneNode(false));
  copy.removeAttribute("id");
  copy.append(...[...node.childNodes].flatMap((child) => copyOf(child, colours)));
  return [copy];
}

/**
 * Adds an empty sheet to the page, in place of any with that id.
 * @param {"worksheet" | "picture"} id
 */
export function newSheet(id) {
  document.getElementById(id)?.remove();
  return document.body.appendChild(element("article", { id, "data-puzzle": store.setup.puzzle }));
}

/** The parts of the page that tell of the race or the experiment on screen, if there is one. */
export const arenaParts = () =>
  store.mode.hidesBoard ? ["title", "status", "arena", "arena-side"].map(byId) : undefined;

/** The same for the rerun of a published result, which lies over either. */
export function rerunParts() {
  const card = firstShown("#reproduction");
  return card && [...card.children];
}

/**
 * Has the view show some pieces for as long as it takes to copy them.
 * @template T
 * @param {Stage} stage
 * @param {string | undefined} position Nothing for what is on screen, with the solver's marks.
 * @param {(drawing: import("../views/view.js").Shown & { backdrop?: import("../render/types.js").Backdrop }) => T} copy
 */
export function withDrawing(stage, position, copy) {
  store.preview(position);
  try {
    store.drawNow();
    const shown = stage.editor.show();
    const backdrop = VIEWS[store.setup.puzzle].backdrop(shown.setup ?? store.setup, shown.layers);
    return copy({ ...shown, backdrop });
  } finally {
    store.preview(undefined);
  }
}
