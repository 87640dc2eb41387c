// Sudoku by hand: choose a cell, and type a digit or press one of the keys under the grid.

import * as wasm from "../../../lib/pegboard.js";
import { addStyles, button, element } from "../../base/dom.js";
import { cellName } from "../../base/figures.js";
import { toast } from "../../base/messages.js";
import { cellAt, gridGround, ruleGrid } from "../../render/grid.js";
import { isEraser, movesCursor, pictureOf, sizeOf } from "../shared/common.js";
import { countControl, nextSolutionButton } from "../shared/solutions.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

await addStyles("view.css", import.meta.url);

/** @type {View["ground"]} */
export function ground(scene) {
  const size = sizeOf({ scene });
  return {
    ...gridGround(size),
    paintOver(pen) {
      ruleGrid(pen, size, 1, pen.colours.edge);
      ruleGrid(pen, size, Math.sqrt(size), pen.colours.muted, 2);
    },
  };
}

/** @type {View["mount"]} */
export function mount(host) {
  const { bench } = host;
  /** @type {Spot | undefined} The cell that the keys under the grid write in. */
  let chosen;
  /** @type {Spot | undefined} */
  let pointed;

  let followsCursor = false;

  const size = () => sizeOf(bench);
  const digitsOf = (/** @type {string} */ position) => wasm.sudokuDigits(size(), position);
  const indexOf = (/** @type {Spot} */ [row, column]) => row * size() + column;

  /** A solver's digits give way, so that a solution does not turn into 81 clues. */
  const write = (/** @type {Spot | undefined} */ cell, /** @type {number} */ digit) => {
    if (!cell) return toast("Choose a cell first.");
    bench.edit(wasm.sudokuPosition(digitsOf(bench.own).with(indexOf(cell), digit)));
  };

  const keys = Array.from({ length: 9 }, (_, index) =>
    button(`${index + 1}`, () => write(chosen, index + 1)),
  );
  const eraser = button("×", () => write(chosen, 0), { "aria-label": "Erase", title: "Erase" });
  host.workspace.append(
    element("div", { class: "keypad", role: "group", "aria-label": "Digits" }, ...keys, eraser),
  );
  host.tools.append(button("New puzzle", () => bench.edit(wasm.sudokuNewPuzzle(size()))));
  const counting = countControl(host);
  counting.prepend(nextSolutionButton(host));
  host.extras.append(counting);

  return {
    help: "Choose a cell and type a digit, or paste a whole puzzle.",
    solveHelp: "Solve keeps the digits that you put in.",
    keys: "Arrows move, a digit fills the cell, and Delete empties it.",

    show() {
      const { frame, position, scene } = bench;
      [chosen, pointed] = [chosen, pointed].map((cell) => cellAt(cell, size()));
      for (const [index, key] of keys.entries()) key.hidden = index >= size();
      const digits = digitsOf(position);
      const picture = frame?.ending?.outcome === "solved" ? undefined : pictureOf(frame);
      const layers = picture ?? wasm.sudokuLayers(size(), position, scene.given);
      /** @type {Layer} */
      const band = {
        type: "segments",
        role: "band",
        label: "",
        paths: chosen ? [[chosen, chosen]] : [],
      };
      const content = pointed && (digits[indexOf(pointed)] || "nothing");
      return {
        layers: [...layers, band],
        score: `${digits.filter(Boolean).length} of ${digits.length}`,
        hint: pointed && `${cellName(pointed)} holds ${content}.`,
      };
    },

    tap(spot) {
      chosen = cellAt(spot, size());
      bench.changed();
    },

    point(spot) {
      const before = pointed;
      pointed = cellAt(spot, size());
      if (followsCursor) chosen = pointed;
      followsCursor = false;
      if (`${before}` !== `${pointed}`) bench.changed();
    },

    key({ key }, cursor) {
      const digit = isEraser(key) || key === "." ? 0 : Number.parseInt(key, 10);
      followsCursor = movesCursor(key);
      if (digit <= size()) write(cursor, digit);
      return digit <= size();
    },
  };
}
