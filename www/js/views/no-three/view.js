// No three in line by hand: place, remove and drag points, and ask why cells are in line.

import * as wasm from "../../../lib/pegboard.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { liesOnBoard } from "../../render/layers.js";
import { derived } from "../../state/derived.js";
import { sizeOf } from "../../state/document.js";
import { store } from "../../state/store.js";
import { pictureOf, scoreOf, toggleButton } from "../shared/common.js";
import { Hand, holds, without } from "../shared/hand.js";
import { pegboard } from "./backdrop.js";
import { numbersOn } from "./heat.js";
import { Laboratory } from "./laboratory.js";
import { spacesPanel } from "./spaces.js";
import { symmetryPanel } from "./symmetry.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** @type {View["backdrop"]} */
export const backdrop = (setup) => pegboard(sizeOf(setup));

/**
 * @param {number} size
 * @param {string} position
 * @param {string} pins
 */
function layersOf(size, position, pins) {
  const [layers, blocked] = wasm.noThreeLayers(size, position, pins);
  for (const layer of layers) {
    if (layer.type !== "marks" || layer.role !== "blocked") continue;
    for (let at = 0; at < blocked.length; at += 2) layer.at.push([blocked[at], blocked[at + 1]]);
  }
  return layers;
}

/**
 * An explanation's marks, for the legend. Its cell has a cross already, and needs no ghost.
 * @param {Layer} layer
 * @returns {Layer[]}
 */
function named(layer) {
  if (layer.type !== "marks") return [layer];
  return layer.role === "ghost" ? [] : [{ ...layer, label: "In line with the cell" }];
}

/** @type {View["mount"]} */
export function mount({ tools, addTab, signal }) {
  /** @type {Spot[]} Up to three cells to explain. */
  let chosen = [];
  let isExplaining = false;
  /** @type {Spot | undefined} A finger cannot hover, so its first tap on a cell reads the heat map. */
  let read;
  const layersByHand = derived(layersOf);

  const [spaces, symmetry] = [spacesPanel(signal), symmetryPanel()];
  const hand = new Hand({
    cells: wasm.noThreePoints,
    position: wasm.noThreePosition,
    orbit: symmetry.orbit,
  });
  const symmetryTab = addTab("symmetry", "Symmetry", symmetry.box);
  const laboratory = new Laboratory(addTab, signal);

  const choose = (/** @type {Spot[]} */ cells) => {
    chosen = cells;
    store.redraw();
  };
  tools.append(
    toggleButton("Explain", "Choose three points to see why they are in line or not", (isDown) => {
      isExplaining = isDown;
      hand.handlers.point(undefined);
      choose([]);
    }),
  );

  /** A run shows its own layers until it ends; then the board is the user's again. */
  const boardLayers = () => {
    const { frame, position } = store;
    const picture = pictureOf(frame);
    if (picture && store.isInRun) return picture;
    const heat = laboratory.heatLayer;
    const unasked = [heat && "blocked", !symmetryTab.isOpen && "axis"];
    const byHand = layersByHand(store.size, position, hand.pins).filter(
      (it) => !("role" in it && unasked.includes(it.role)),
    );
    const layers = heat ? [heat, ...numbersOn(heat), ...byHand] : byHand;
    return [...layers, ...(frame?.layers.filter((layer) => !liesOnBoard(layer)) ?? [])];
  };

  const explanation = () => {
    if (chosen.length === 3) return wasm.noThreeExplainTriple(chosen);
    const { cell } = hand;
    if (!cell) return undefined;
    const heat = store.isInRun || hand.dragged ? undefined : laboratory.heatAt(cell);
    if (heat)
      return {
        sentence: isSameCell(cell, read) ? `${heat} Tap again to place or remove a point.` : heat,
        layers: [],
      };
    const why = wasm.noThreeExplainCell(store.size, store.position, ...cell);
    // A run's picture is busy enough: there, the sentence will do unless more is asked for.
    return store.isInRun && !isExplaining ? { ...why, layers: [] } : why;
  };

  return {
    ...hand.handlers,
    get help() {
      return isExplaining
        ? "Click three points to see why they are in line or not."
        : "Click to place or remove a point; drag to move it.";
    },
    get solveHelp() {
      return isExplaining
        ? "One cell shows what blocks it."
        : "Solve keeps the points that you place.";
    },
    keys: "Arrows move, Enter places or removes, Shift+arrow drags, and Shift+Enter chooses three to explain.",

    show() {
      for (const panel of [laboratory, symmetry]) panel.show();
      chosen = chosen.filter((cell) => cellAt(cell, store.size));
      const why = explanation();
      const more = chosen.length % 3 > 0 ? ` Choose ${3 - chosen.length} more.` : "";
      /** @type {Layer} */
      const rings = { type: "marks", role: "active", label: "Chosen", at: chosen };
      return {
        layers: [...boardLayers(), ...spaces(), ...(why?.layers ?? []).flatMap(named), rings],
        score: scoreOf(
          wasm.noThreePoints(store.size, store.position).length,
          2 * store.size,
          "point",
        ),
        hint: why && why.sentence + more,
      };
    },

    tap(spot, event) {
      const cell = cellAt(spot, store.size);
      if (!cell) return;
      const kept = chosen.length === 3 ? [] : chosen;
      if (isExplaining || event.shiftKey)
        return choose(holds(kept, cell) ? without(kept, [cell]) : [...kept, cell]);
      choose([]);
      const cannotHover = (event.pointerType ?? "mouse") !== "mouse";
      read = cannotHover && laboratory.heatLayer && !isSameCell(cell, read) ? cell : undefined;
      if (!read) hand.handlers.tap(cell, event);
    },

    drop(from, to) {
      chosen = [];
      hand.handlers.drop(from, to);
    },

    point(spot) {
      hand.handlers.point(spot);
      store.pointAt(hand.cell);
    },

    key(key, cursor) {
      if (key === "Escape") choose([]);
      return key === "Escape" || hand.handlers.key(key, cursor);
    },
  };
}
