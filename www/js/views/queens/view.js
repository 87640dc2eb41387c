// Queens by hand: place, drag and remove them, with the clauses and an exercise beside the board.

import * as wasm from "../../../lib/pegboard.js";
import { addStyles, element, stack } from "../../base/dom.js";
import { pictureOf, rememberLast, sizeOf } from "../shared/common.js";
import { Hand } from "../shared/hand.js";
import { countControl, nextSolutionButton } from "../shared/solutions.js";
import { exercise } from "./exercise.js";
import { Families } from "./families.js";
import { chessboard } from "./ground.js";

/** @import { View } from "../view.js" */

await addStyles("view.css", import.meta.url);

/** @type {View["ground"]} */
export const ground = (scene) => chessboard(sizeOf({ scene }));

/** @type {View["mount"]} */
export function mount(host) {
  const { bench } = host;
  const families = new Families(host);
  host.tools.append(nextSolutionButton(host));
  host.extras.append(
    stack(
      countControl(host),
      element("p", { class: "muted full-rules" }, "The count always keeps to the full rules."),
      families.panel,
      exercise(host.signal),
    ),
  );

  const hand = new Hand(bench, { cells: wasm.queensCells, position: wasm.queensPosition });
  const layersByHand = rememberLast(wasm.queensLayers);
  const size = () => sizeOf(bench);

  /** A proof keeps its own picture, which marks the queens that are to blame. */
  const boardLayers = () => {
    const { frame, position } = bench;
    const picture = pictureOf(frame);
    if (picture && (frame?.ending?.outcome ?? "impossible") === "impossible") return picture;
    return layersByHand(size(), position, hand.pins);
  };

  return {
    ...hand.handlers,
    help: "Click or tap to place or remove a queen, and drag to move one.",
    solveHelp: "Solve completes the board around yours.",
    keys: "Arrows move, Enter places or removes a queen, and Shift+arrow drags one.",

    show() {
      const pointed = hand.cell;
      const [hint, lines] = pointed
        ? wasm.queensExplainCell(size(), bench.position, ...pointed)
        : [];
      return {
        layers: [...boardLayers(), ...(lines ? [lines] : []), ...families.show(pointed)],
        score: `${wasm.queensCells(size(), bench.position).length} of ${size()}`,
        hint,
      };
    },
  };
}
