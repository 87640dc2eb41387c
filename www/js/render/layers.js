// Paints a frame's layers onto a board: one renderer for every solver.

import { fillCells } from "./grid.js";
import { paintLabels, paintTiles } from "./labels.js";
import { holdsPieces, lineWidth, paintMarks, piecesIn } from "./marks.js";
import { between } from "./motion.js";

/** @import { Layer, Spot, Stroke } from "../../lib/pegboard.js" */
/** @import { Backdrop, Pen } from "./types.js" */
/** @typedef {Extract<Layer, { type: "cells" }>} Cells */

/** @param {Layer} layer */
export function liesOnBoard({ type }) {
  return type === "cells" || type === "marks" || type === "segments" || type === "labels";
}

/**
 * From the bottom up: shading, bands, lines, marks, pieces and text.
 * @param {Layer} layer
 */
function storeyOf(layer) {
  if (layer.type === "segments") return layer.role === "band" ? 1 : 2;
  if (layer.type !== "marks") return layer.type === "cells" ? 0 : 5;
  if (layer.role === "blocked" || layer.role === "excluded") return 0;
  return holdsPieces(layer) ? 4 : 3;
}

/**
 * @param {Pen} pen
 * @param {Partial<Backdrop>} backdrop
 * @param {Layer[]} layers
 */
export function paintBoard(pen, backdrop, layers) {
  const sized = { ...pen, unit: pen.unit * (backdrop.markSize ?? 1) };
  const pieces = piecesIn(layers);
  const written = new Set(layers.flatMap((it) => (it.type === "labels" ? it.at.map(String) : [])));
  const heat = layers.find((layer) => layer.type === "cells");
  const board = {
    isTaken: (/** @type {Spot} */ spot) => pieces.has(`${spot}`),
    isBright: (/** @type {Spot} */ [row, column]) =>
      heat !== undefined &&
      column < heat.columns &&
      strengthOf(heat, row * heat.columns + column) > 0.55,
  };
  backdrop.paint?.(pen);
  for (const storey of [0, 1, 2, 3, 4, 5]) {
    if (storey === 1) backdrop.paintOver?.(pen, layers);
    for (const layer of layers) {
      const isClue = layer.type === "labels" && layer.tone === "given" && backdrop.hasDigits;
      if (isClue && storey === 0) paintTiles(pen, layer.at);
      if (storeyOf(layer) !== storey) continue;
      pen.context.save();
      if (layer.type === "cells") paintCells(pen, layer);
      if (layer.type === "marks") paintMarks(sized, layer, backdrop, { pieces, written });
      if (layer.type === "segments" && layer.role === "band") paintBands(sized, layer.paths);
      else if (layer.type === "segments") paintSegments(sized, layer);
      if (layer.type === "labels") paintLabels(sized, layer, backdrop, board);
      pen.context.restore();
    }
  }
}

/**
 * From -1 at the low end of the scale to 1 at the high end.
 * @param {Cells} layer
 * @param {number} index
 */
function strengthOf({ values, low, neutral, high }, index) {
  const value = values[index];
  return (value - neutral) / Math.abs((value > neutral ? high : low) - neutral) || 0;
}

/**
 * @param {Pen} pen
 * @param {Cells} layer
 */
function paintCells(pen, layer) {
  const [{ context, colours }, { columns, values }] = [pen, layer];
  for (let index = 0; index < values.length; index++) {
    const strength = strengthOf(layer, index);
    if (strength === 0) continue;
    context.fillStyle = strength > 0 ? colours.warm : colours.cool;
    context.globalAlpha = Math.min(1, Math.abs(strength));
    fillCells(pen, Math.floor(index / columns), index % columns);
  }
}

/**
 * @param {Pen} pen
 * @param {Spot[][]} paths Each is straight. One of a single spot draws nothing.
 */
function paintBands(pen, paths) {
  const { context, colours, unit, x, y } = pen;
  Object.assign(context, {
    fillStyle: colours.now,
    strokeStyle: colours.active,
    lineJoin: "round",
  });
  context.lineWidth = lineWidth(pen) / 2;
  for (const [from, to] of paths) {
    if (!to) continue;
    const angle = Math.atan2(to[0] - from[0], to[1] - from[1]);
    context.beginPath();
    [to, from, from, to].forEach(([row, column], corner) => {
      const way = angle + ((2 * corner + 1) * Math.PI) / 4;
      context.lineTo(x(column) + unit * 0.69 * Math.cos(way), y(row) + unit * 0.69 * Math.sin(way));
    });
    context.closePath();
    context.globalAlpha = 0.1;
    context.fill();
    context.globalAlpha = 0.85;
    context.stroke();
  }
}

/** More threads than this are a tangle, in which shadows would only take time. */
const MOST_SHADOWS = 40;

/**
 * @param {Pen} pen
 * @param {{ role: Stroke, paths: Spot[][] }} layer
 */
function paintSegments(pen, { role, paths }) {
  const { context, colours, weight, x, y } = pen;
  const thin = lineWidth(pen);
  const isThread = (role === "conflict" || role === "path") && paths.length <= MOST_SHADOWS;
  /** @type {Partial<Record<Stroke, object>>} */
  const styles = {
    conflict: { strokeStyle: colours.bad, lineWidth: thin * (isThread ? 1.4 : 0.8) },
    guide: { strokeStyle: colours.active, lineWidth: thin * 0.9 },
    path: { strokeStyle: colours.accent, lineWidth: thin * 1.7 },
    axis: { strokeStyle: colours.other, lineWidth: Math.min(2.5 * weight, thin) },
    faint: { strokeStyle: colours.edge, lineWidth: 1.5 * weight, globalAlpha: 0.5 },
  };
  const style = styles[role];
  const drawn = role === "path" ? (pen.motion?.drawn ?? 1) : 1;
  const trace = (/** @type {number} */ drop) => {
    for (const path of paths) {
      context.beginPath();
      for (const [row, column] of drawn < 1 ? shortened(path, drawn) : path)
        context.lineTo(x(column), y(row) + drop);
      context.stroke();
    }
  };
  Object.assign(context, { lineCap: "round", lineJoin: "round" }, style);
  if (role === "guide") context.setLineDash([thin * 2, thin * 2.4]);
  if (isThread && thin >= 2) {
    Object.assign(context, { strokeStyle: colours.hole, globalAlpha: 0.6 });
    trace(thin * 0.7);
    Object.assign(context, { globalAlpha: 1 }, style);
  }
  trace(0);
}

/**
 * @param {Spot[]} path
 * @param {number} share How much of its last stroke is drawn.
 */
function shortened(path, share) {
  const [from, to = from] = path.slice(-2);
  return from ? path.with(-1, between(from, to, share)) : path;
}
