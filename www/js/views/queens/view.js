// Queens by hand: place, drag and remove them, with the clauses and an exercise beside the board.

import * as wasm from "../../../lib/pegboard.js";
import { element } from "../../dom.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { countControl, nextSolutionButton } from "../logic/solutions.js";
import { exercise } from "./exercise.js";
import { Families } from "./families.js";
import { chessboard } from "./ground.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** @type {View["ground"]} */
export const ground = (scene) => chessboard(Number(scene.settings.size));

/** @type {View["mount"]} */
export function mount(host) {
  const { bench } = host;
  const families = new Families(host);
  host.tools.append(nextSolutionButton(host));
  host.extras.append(
    element(
      "div",
      { class: "stack" },
      countControl(host),
      element("p", { class: "muted full-rules" }, "The count always keeps to the full rules."),
      families.panel,
      exercise(host.signal),
    ),
  );

  /** @type {Spot | undefined} */
  let pointed;
  /** @type {{ rest: Spot[], at: Spot } | undefined} The queen in the user's hand. */
  let lifted;
  let drawn = { key: "", layers: /** @type {Layer[]} */ ([]) };

  const size = () => Number(bench.scene.settings.size);
  const queens = () => wasm.queensCells(size(), bench.editable);
  const hasQueen = (/** @type {Spot | undefined} */ cell) =>
    queens().some((queen) => isSameCell(queen, cell));
  const allBut = (/** @type {Spot | undefined} */ cell) =>
    queens().filter((queen) => !isSameCell(queen, cell));
  const positionOf = (/** @type {Spot[]} */ cells) => wasm.queensPosition(size(), cells);

  /** A queen cannot be put down on another, or off the board. */
  const carry = (/** @type {Spot} */ from, /** @type {Spot} */ to) => {
    const [home, target] = [cellAt(from, size()) ?? from, cellAt(to, size())];
    lifted ??= { rest: allBut(home), at: home };
    if (target && !lifted.rest.some((queen) => isSameCell(queen, target))) lifted.at = target;
    pointed = lifted.at;
    return positionOf([...lifted.rest, lifted.at]);
  };

  /** A proof keeps its own picture, which marks the queens that are to blame. */
  const boardLayers = () => {
    const { frame, position, scene } = bench;
    if (frame && (frame.ending?.outcome ?? "impossible") === "impossible") return frame.layers;
    const placed = lifted ? position : scene.given;
    const key = [size(), position, placed].join();
    if (drawn.key !== key) drawn = { key, layers: wasm.queensLayers(size(), position, placed) };
    return drawn.layers;
  };

  return {
    help: "Click or tap to place or remove a queen, and drag to move one. Solve completes the board around yours.",
    keys: "Arrows move, Enter places or removes a queen, and Shift+arrow drags one.",

    show() {
      pointed = cellAt(pointed, size());
      const [hint, lines] = pointed
        ? wasm.queensExplainCell(size(), bench.position, ...pointed)
        : [];
      return {
        layers: [...boardLayers(), ...(lines ? [lines] : []), ...families.show(pointed)],
        score: `${wasm.queensCells(size(), bench.position).length} of ${size()}`,
        hint,
      };
    },

    tap(spot) {
      const cell = cellAt(spot, size());
      if (cell) bench.edit(positionOf(hasQueen(cell) ? allBut(cell) : [...queens(), cell]));
    },

    canGrab: (spot) => hasQueen(cellAt(spot, size())),

    drag(from, to) {
      const position = carry(from, to);
      if (position !== bench.position) bench.preview(position);
    },

    drop(from, to) {
      const position = to && carry(from, to);
      const isHome = isSameCell(lifted?.at, cellAt(from, size()));
      lifted = undefined;
      if (position && !isHome) bench.edit(position);
      else bench.preview(undefined);
    },

    point(spot) {
      const cell = cellAt(spot, size());
      if (`${cell}` === `${pointed}`) return;
      pointed = cell;
      bench.changed();
    },

    key({ key }, cursor) {
      if (!["Delete", "Backspace"].includes(key) || !hasQueen(cursor)) return false;
      return bench.edit(positionOf(allBut(cursor)));
    },
  };
}
