// No three in line by hand: place, remove and drag points, and ask why cells are in line.

import * as wasm from "../../../lib/pegboard.js";
import { button } from "../../dom.js";
import { cellAt, gridGround, isSameCell } from "../../render/grid.js";
import { liesOnBoard } from "../../render/layers.js";
import { showError } from "../../shell/messages.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** @type {View["ground"]} */
export function ground(scene) {
  const size = Number(scene.settings.size);
  const grid = gridGround(size);
  // Shading covers the holes, so a hole means that the cell is free.
  const paint = (/** @type {import("../view.js").Pen} */ pen) => {
    grid.paint(pen);
    const { context, unit, x, y } = pen;
    if (unit < 9 || size > 100) return;
    const radius = Math.min(3, unit * 0.07);
    context.beginPath();
    for (let cell = 0; cell < size * size; cell++) {
      const [across, down] = [x(cell % size), y(Math.floor(cell / size))];
      context.moveTo(across, down);
      context.arc(across, down, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = pen.colours.hole;
    context.fill();
  };
  return { ...grid, paint };
}

/** @type {View["mount"]} */
export function mount({ bench, tools }) {
  /** @type {Spot | undefined} */
  let pointed;
  /** @type {Spot[]} Up to three cells to explain. */
  let chosen = [];
  let isExplaining = false;
  /** @type {{ others: Spot[], at: Spot } | undefined} */
  let dragged;
  /** @type {{ key: string, layers: Layer[] }} */
  let byHand = { key: "", layers: [] };

  const size = () => Number(bench.scene.settings.size);
  const points = () => wasm.noThreePoints(size(), bench.editable);
  const without = (/** @type {Spot[]} */ cells, /** @type {Spot | undefined} */ cell) =>
    cells.filter((other) => !isSameCell(other, cell));
  const holds = (/** @type {Spot[]} */ cells, /** @type {Spot | undefined} */ cell) =>
    cells.some((other) => isSameCell(other, cell));
  const toggled = (/** @type {Spot[]} */ cells, /** @type {Spot} */ cell) =>
    holds(cells, cell) ? without(cells, cell) : [...cells, cell];

  const edit = (/** @type {Spot[]} */ cells) => {
    chosen = [];
    try {
      bench.edit(wasm.noThreePosition(size(), cells));
    } catch (error) {
      showError(error);
    }
  };
  const choose = (/** @type {Spot[]} */ cells) => {
    chosen = cells;
    bench.changed();
  };
  const explainButton = button("Explain", () => {
    isExplaining = !isExplaining;
    explainButton.ariaPressed = `${isExplaining}`;
    pointed = undefined;
    choose([]);
  });
  explainButton.ariaPressed = "false";
  explainButton.title = "Choose three points to see why they are in line or not";
  tools.append(explainButton);

  /** The point stays on the last free cell that it passed over. */
  const dragTo = (/** @type {Spot} */ from, /** @type {Spot} */ to) => {
    const start = /** @type {Spot} */ (cellAt(from, size()));
    const cell = cellAt(to, size());
    dragged ??= { others: without(points(), start), at: start };
    if (cell && !holds(dragged.others, cell)) dragged.at = cell;
    pointed = dragged.at;
    return [...dragged.others, dragged.at];
  };

  /** A run shows its own layers until it ends; then the board is the user's again. */
  const boardLayers = () => {
    const { frame, position, scene } = bench;
    if (frame && !frame.ending) return frame.layers;
    const pins = dragged ? position : scene.given;
    const key = `${size()} ${position} ${pins}`;
    if (key !== byHand.key) byHand = { key, layers: wasm.noThreeLayers(size(), position, pins) };
    return [...byHand.layers, ...(frame?.layers.filter((layer) => !liesOnBoard(layer)) ?? [])];
  };

  const explanation = () => {
    if (chosen.length === 3) return wasm.noThreeExplainTriple(chosen);
    if (!pointed) return undefined;
    const why = wasm.noThreeExplainCell(size(), bench.position, ...pointed);
    // A run's picture is busy enough: there, the sentence will do unless more is asked for.
    const isInRun = bench.frame && !bench.frame.ending && !isExplaining;
    return isInRun ? { ...why, layers: [] } : why;
  };

  return {
    get help() {
      return isExplaining
        ? "Choose any three points to see why they are in line or not, or one cell to see what blocks it."
        : "Click or tap to place or remove a point; drag to move it. Solve keeps your points.";
    },
    keys: "Arrows move, Enter places or removes, Shift+arrow drags, and Shift+Enter chooses three to explain.",

    show() {
      chosen = chosen.filter((cell) => cellAt(cell, size()));
      pointed = cellAt(pointed, size());
      const why = explanation();
      const more = chosen.length % 3 > 0 ? ` Choose ${3 - chosen.length} more.` : "";
      /** @type {Layer} */
      const rings = { type: "marks", role: "active", label: "Chosen", at: chosen };
      return {
        layers: [...boardLayers(), ...(why?.layers ?? []), rings],
        score: `${wasm.noThreePoints(size(), bench.position).length} of ${2 * size()}`,
        hint: why && why.sentence + more,
      };
    },

    tap(spot, { shiftKey }) {
      const cell = cellAt(spot, size());
      if (!cell) return;
      if (isExplaining || shiftKey) choose(toggled(chosen.length === 3 ? [] : chosen, cell));
      else edit(toggled(points(), cell));
    },

    canGrab: (spot) => holds(points(), cellAt(spot, size())),

    drag(from, to) {
      const before = dragged?.at;
      const cells = dragTo(from, to);
      if (!isSameCell(before, dragged?.at)) bench.preview(wasm.noThreePosition(size(), cells));
    },

    drop(from, to) {
      const cells = to && dragTo(from, to);
      const hasMoved = !isSameCell(dragged?.at, cellAt(from, size()));
      dragged = undefined;
      if (cells && hasMoved) edit(cells);
      else bench.preview(undefined);
    },

    point(spot) {
      const cell = cellAt(spot, size());
      if (isSameCell(cell, pointed)) return;
      pointed = cell;
      bench.player.focus(cell);
      bench.changed();
    },

    key({ key }, cursor) {
      if (key === "Escape") choose([]);
      const removes = (key === "Delete" || key === "Backspace") && holds(points(), cursor);
      if (removes) edit(without(points(), cursor));
      return removes || key === "Escape";
    },
  };
}
