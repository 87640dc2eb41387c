// A magic square by hand: choose a cell and a number, or drag two numbers to swap them.

import * as wasm from "../../../lib/pegboard.js";
import { addStyles, button, element } from "../../base/dom.js";
import { cellAt, gridGround, isSameCell } from "../../render/grid.js";
import { isEraser, movesCursor, pictureOf, putDown, sizeOf } from "../shared/common.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

await addStyles("view.css", import.meta.url);

/** @type {View["ground"]} */
export function ground(scene) {
  const order = sizeOf({ scene });
  // The sums stand in a border of cells around the square.
  const border = { left: -1.5, width: order + 2, height: order + 1, numbered: false };
  /** @type {(spot: Spot, coordinates: string) => string} */
  const rename = ([row, column], coordinates) => {
    const isBeside = column < 0 || column === order;
    if (row < order) return isBeside ? `Beside row ${row + 1}` : coordinates;
    if (!isBeside) return `Under column ${column + 1}`;
    return `End of the ${column < 0 ? "rising" : "falling"} diagonal`;
  };
  return { ...gridGround(order), ...border, rename };
}

/** @type {View["mount"]} */
export function mount({ bench, workspace }) {
  /** @type {Spot | undefined} */
  let chosen;
  /** The digits typed into the chosen cell so far. */
  let typed = "";
  let offered = "";
  /** @type {Uint8Array | undefined} The board when a drag began. */
  let held;

  const order = () => sizeOf(bench);
  const cells = () => wasm.magicSquareCells(order(), bench.editable);
  const positionOf = (/** @type {Uint8Array} */ board) => wasm.magicSquarePosition(order(), board);
  const indexOf = (/** @type {Spot} */ [row, column]) => row * order() + column;

  const choose = (/** @type {Spot | undefined} */ cell) => {
    if (!isSameCell(cell, chosen)) typed = "";
    chosen = cell;
    bench.changed();
  };
  /** With no cell chosen, the number goes into the first empty one. */
  const put = (/** @type {number} */ number) => {
    const board = cells();
    const index = chosen ? indexOf(chosen) : board.indexOf(0);
    if (index >= 0) bench.edit(positionOf(board.with(index, number)));
  };
  const swapped = (/** @type {Spot} */ from, /** @type {Spot} */ to) => {
    held ??= cells();
    const [a, b] = [from, to].map((spot) => cellAt(spot, order()));
    if (!a || !b || isSameCell(a, b)) return undefined;
    return positionOf(held.with(indexOf(a), held[indexOf(b)]).with(indexOf(b), held[indexOf(a)]));
  };

  const tray = element("div", { class: "number-tray", role: "group", "aria-label": "Numbers" });
  workspace.append(tray);
  const showTray = () => {
    const board = cells();
    if (offered !== `${board.length}`) {
      offered = `${board.length}`;
      const offer = (/** @type {number} */ number) => {
        if (tray.children[number].ariaDisabled === "true") return;
        put(number);
        choose(undefined);
      };
      tray.replaceChildren(
        button("×", () => offer(0), { "aria-label": "Empty the cell", title: "Empty the cell" }),
        ...Array.from(board, (_, index) => button(`${index + 1}`, () => offer(index + 1))),
      );
    }
    [...tray.children].forEach((key, number) => {
      key.ariaDisabled = `${number > 0 ? board.includes(number) : !chosen}`;
    });
  };

  return {
    help: "Choose a cell, then type or pick its number; drag to swap two.",
    solveHelp: "Solve keeps your numbers.",
    keys: "Arrows move, digits fill the cell, Delete empties it, and Shift+arrow swaps.",

    show() {
      const { frame, position, scene } = bench;
      chosen = cellAt(chosen, order());
      showTray();
      const layers =
        pictureOf(frame) ??
        wasm.magicSquareLayers(order(), position, held ? position : scene.given);
      /** @type {Layer} */
      const shading = {
        type: "marks",
        role: "blocked",
        label: "Chosen",
        at: chosen ? [chosen] : [],
      };
      const board = wasm.magicSquareCells(order(), position);
      const score = `${board.filter(Boolean).length} of ${board.length} placed`;
      const hint =
        chosen &&
        `Row ${chosen[0] + 1}, column ${chosen[1] + 1}: ${board[indexOf(chosen)] || "empty"}.`;
      return { layers: [shading, ...layers], score, hint };
    },

    tap: (spot) => choose(cellAt(spot, order())),

    canGrab(spot) {
      const cell = cellAt(spot, order());
      return cell !== undefined && cells()[indexOf(cell)] > 0;
    },

    drag: (from, to) => bench.preview(swapped(from, to) ?? (held && positionOf(held))),

    drop(from, to) {
      putDown(bench, () => to && swapped(from, to));
      held = chosen = undefined;
    },

    key({ key }, cursor) {
      const cell = cellAt(cursor, order());
      const empties = isEraser(key);
      if (key === "Escape" || movesCursor(key)) choose(undefined);
      if (!cell || !(empties || /^\d$/.test(key))) return false;
      choose(cell);
      typed = empties ? "" : Number(typed + key) <= order() ** 2 ? typed + key : key;
      put(Number(typed));
      return true;
    },
  };
}
