// Queens by hand: place, drag and remove them, with the clauses and an exercise beside the board.

import * as wasm from "../../../lib/pegboard.js";
import { element } from "../../base/dom.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { isEraser, pictureOf, rememberLast, sizeOf } from "../shared/common.js";
import { Hand } from "../shared/hand.js";
import { countControl, nextSolutionButton } from "../shared/solutions.js";
import { exercise } from "./exercise.js";
import { Families } from "./families.js";
import { chessboard } from "./ground.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** @type {View["ground"]} */
export const ground = (scene) => chessboard(sizeOf({ scene }));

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
  const hand = new Hand(bench, { cells: wasm.queensCells, position: wasm.queensPosition });
  const layersByHand = rememberLast(wasm.queensLayers);
  const size = () => sizeOf(bench);

  /** A proof keeps its own picture, which marks the queens that are to blame. */
  const boardLayers = () => {
    const { frame, position, scene } = bench;
    const picture = pictureOf(frame);
    if (picture && (frame?.ending?.outcome ?? "impossible") === "impossible") return picture;
    return layersByHand(size(), position, hand.dragged ? position : scene.given);
  };

  return {
    help: "Click or tap to place or remove a queen, and drag to move one.",
    solveHelp: "Solve completes the board around yours.",
    keys: "Arrows move, Enter places or removes a queen, and Shift+arrow drags one.",

    show() {
      pointed = cellAt(hand.dragged?.at ?? pointed, size());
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
      if (cell) hand.toggle(cell);
    },

    canGrab: (spot) => hand.hasPieceAt(spot),

    drag: (from, to) => hand.drag(from, to),

    drop: (from, to) => hand.drop(from, to),

    point(spot) {
      const cell = cellAt(spot, size());
      if (isSameCell(cell, pointed)) return;
      pointed = cell;
      bench.changed();
    },

    key({ key }, cursor) {
      const removes = isEraser(key) && hand.hasPieceAt(cursor);
      if (removes) hand.toggle(cursor);
      return removes;
    },
  };
}
