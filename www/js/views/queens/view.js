// Queens by hand: place, drag and remove them, with the clauses beside the board.

import * as wasm from "../../../lib/pegboard.js";
import { element, muted } from "../../base/dom.js";
import { derived } from "../../state/derived.js";
import { sizeOf } from "../../state/document.js";
import { store } from "../../state/store.js";
import { pictureOf, scoreOf } from "../shared/common.js";
import { Hand } from "../shared/hand.js";
import { countControl, nextSolution } from "../shared/solutions.js";
import { chessboard } from "./backdrop.js";
import { Families } from "./families.js";

/** @import { View } from "../view.js" */

const NO_CLAUSES = "Choose a SAT solver to see the rules as clauses, and to switch some off.";

/** @type {View["backdrop"]} */
export const backdrop = (setup) => chessboard(sizeOf(setup));

/** @type {View["mount"]} */
export function mount(host) {
  const families = new Families();
  const [counting, next] = [countControl(host.signal), nextSolution()];
  host.tools.append(next.box);
  const note = element(
    "p",
    { class: "muted full-rules" },
    "The count always keeps to the full rules.",
  );
  host.addTab("rules", "Rules as clauses", counting.box, note, families.panel, muted(NO_CLAUSES));

  const hand = new Hand({ cells: wasm.queensCells, position: wasm.queensPosition });
  const layersByHand = derived(wasm.queensLayers);

  /** A proof keeps its own picture, which marks the queens that are to blame. */
  const boardLayers = () => {
    const { frame, position } = store;
    const picture = pictureOf(frame);
    if (picture && (frame?.ending?.outcome ?? "impossible") === "impossible") return picture;
    return layersByHand(store.size, position, hand.pins);
  };

  return {
    ...hand.handlers,
    help: "Click to place or remove a queen; drag to move it.",
    solveHelp: "Solve completes the board around those that you place.",
    keys: "Arrows move, Enter places or removes a queen, and Shift+arrow drags one.",

    show() {
      for (const control of [counting, next]) control.show();
      const pointed = hand.cell;
      const [hint, lines] = pointed
        ? wasm.queensExplainCell(store.size, store.position, ...pointed)
        : [];
      return {
        layers: [...boardLayers(), ...(lines ? [lines] : []), ...families.show(pointed)],
        score: scoreOf(wasm.queensCells(store.size, store.position).length, store.size, "queen"),
        hint,
      };
    },
  };
}
