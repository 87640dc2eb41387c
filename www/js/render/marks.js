// Pieces and the marks around them. Each has a shape of its own, so that colour is never the only cue.

import { fillCells, isInView } from "./grid.js";

/** @import { Layer, Spot } from "../../lib/pegboard.js" */
/** @import { Backdrop, Pen, PieceState } from "./types.js" */
/** @typedef {Extract<Layer, { type: "marks" }>} Marks */
/** @typedef {Map<string, PieceState>} Pieces By spot. */

/** In pixels. A smaller cell is too small for a cross, and is shaded. */
export const ROOMY_UNIT = 14;

/** @param {number} unit */
export const pegRadius = (unit) =>
  Math.max(1.8, Math.min(unit * 0.5, 1.4 + unit * 0.32, 12 + unit * 0.24));
/** @param {Pen} pen */
export const lineWidth = ({ unit, weight }) => weight * Math.min(4, Math.max(1.25, unit * 0.06));

/**
 * @param {Layer} layer
 * @returns {layer is Marks & { role: "piece" | "pin" }}
 */
export const holdsPieces = (layer) =>
  layer.type === "marks" && (layer.role === "piece" || layer.role === "pin");

/**
 * A mark on a piece would hide it, so the piece itself takes the mark's colour.
 * @param {Layer[]} layers
 * @returns {Pieces}
 */
export function piecesIn(layers) {
  /** @type {Pieces} */
  const pieces = new Map();
  for (const { at } of layers.filter(holdsPieces))
    for (const spot of at) pieces.set(`${spot}`, "plain");
  for (const state of /** @type {const} */ (["active", "conflict"])) {
    for (const layer of layers) {
      if (layer.type !== "marks" || layer.role !== state) continue;
      for (const spot of layer.at) if (pieces.has(`${spot}`)) pieces.set(`${spot}`, state);
    }
  }
  return pieces;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, colour: string) => void} */
export function paintDisc({ context }, x, y, radius, colour) {
  circle(context, x, y, radius);
  context.fillStyle = colour;
  context.fill();
}

/**
 * The body of a piece, with nothing on it. Gives whether it is large enough to carry a sign.
 * @type {(...words: Parameters<NonNullable<Backdrop["piece"]>>) => boolean}
 */
export function paintHead(pen, x, y, role, state) {
  const { context, colours, unit } = pen;
  const radius = pegRadius(unit);
  if (role === "ghost") {
    context.strokeStyle = colours.ink;
    Object.assign(context, { lineWidth: Math.max(1, radius / 10), lineCap: "butt" });
    context.setLineDash([radius / 3, radius / 3.4]);
    circle(context, x, y, radius * 0.9);
    context.stroke();
    context.setLineDash([]);
    return radius >= 6;
  }
  const own = role === "pin" ? colours.accent : colours.piece;
  if (radius >= 4) paintDisc(pen, x, y + radius * 0.1, radius * 1.04 + 0.5, colours.hole);
  // A pin keeps a rim of its own colour, whatever befalls it.
  const hasRim = role === "pin" && state !== "plain" && radius >= 6;
  if (hasRim) paintDisc(pen, x, y, radius, own);
  const colour = { plain: own, active: colours.now, conflict: colours.bad }[state];
  paintDisc(pen, x, y, radius * (hasRim ? 0.78 : 1), colour);
  return radius >= 4;
}

/** @type {NonNullable<Backdrop["piece"]>} */
export function paintPeg(pen, x, y, role, state) {
  if (!paintHead(pen, x, y, role, state) || role === "ghost") return;
  const { context, colours, unit } = pen;
  const radius = pegRadius(unit);
  if (state === "conflict") return paintAlarm(pen, x, y, radius);
  if (role === "pin") return paintDisc(pen, x, y, radius * 0.3, colours.surface);
  if (radius < 8) return;
  Object.assign(context, { strokeStyle: colours.surface, lineWidth: radius / 12 });
  context.globalAlpha = 0.18;
  circle(context, x, y, radius * 0.64);
  context.stroke();
  context.globalAlpha = 1;
}

/**
 * An exclamation mark, to fit a disc.
 * @type {(pen: Pen, x: number, y: number, radius: number) => void}
 */
function paintAlarm(pen, x, y, radius) {
  const { context, colours } = pen;
  paintDisc(pen, x, y + radius * 0.42, radius * 0.15, colours.surface);
  context.fillRect(x - radius * 0.12, y - radius * 0.56, radius * 0.24, radius * 0.68);
}

/**
 * The same in the corner of a cell, whose middle is taken.
 * @type {(pen: Pen, x: number, y: number) => void}
 */
export function paintBadge(pen, x, y) {
  const radius = Math.min(12 * pen.weight, Math.max(4, pen.unit * 0.16));
  const [across, down] = [x + pen.unit * 0.31, y - pen.unit * 0.31];
  paintDisc(pen, across, down, radius + 1.5, pen.colours.surface);
  paintDisc(pen, across, down, radius, pen.colours.bad);
  paintAlarm(pen, across, down, radius * 1.1);
}

/**
 * @param {Pen} pen
 * @param {Marks} layer
 * @param {Pick<Backdrop, "piece" | "hasDigits">} style
 * @param {{ pieces: Pieces, written: Set<string> }} board The spots that hold a piece, and a label.
 */
export function paintMarks(
  pen,
  { role, at },
  { piece = paintPeg, hasDigits },
  { pieces, written },
) {
  const { context, colours, unit } = pen;
  Object.assign(context, { lineWidth: lineWidth(pen), lineJoin: "round", lineCap: "round" });
  if (role === "blocked" || role === "excluded") {
    const isBare = (/** @type {Spot} */ spot) => written.size === 0 || !written.has(`${spot}`);
    if (unit >= ROOMY_UNIT && !hasDigits) return strikeCells(pen, at.filter(isBare), role);
    context.fillStyle = role === "blocked" ? colours.shade : colours["other-wash"];
    return shadeCells(pen, at);
  }
  for (const spot of at) {
    const state = pieces.get(`${spot}`);
    const { place = spot, lift = 0 } = (state && pen.motion?.poseOf(spot)) || {};
    const [x, y] = [pen.x(place[1]), pen.y(place[0]) - lift * unit * 0.12];
    if (role === "piece" || role === "pin") {
      piece({ ...pen, unit: unit * (1 + 0.3 * lift) }, x, y, role, state ?? "plain");
    } else if (role === "ghost") {
      piece(pen, x, y, role, "plain");
    } else if (role !== "conflict") {
      context.strokeStyle = role === "active" ? colours.active : colours.accent;
      context.lineWidth = lineWidth(pen) * 0.8;
      circle(context, x, y, role === "active" ? pegRadius(unit) * 1.26 + 1 : pegRadius(unit) * 0.7);
      context.stroke();
    } else if (!state || unit < ROOMY_UNIT) {
      const side = Math.max(7, unit * 0.84);
      Object.assign(context, { strokeStyle: colours.bad, lineWidth: lineWidth(pen) * 0.8 });
      context.beginPath();
      context.roundRect(x - side / 2, y - side / 2, side, side, side / 6);
      context.stroke();
      if (unit >= ROOMY_UNIT) paintBadge(pen, x, y);
    }
  }
}

/**
 * A cross on a cell that the rules close, and a dash on one that reasoning does.
 * @param {Pen} pen
 * @param {Spot[]} cells
 * @param {"blocked" | "excluded"} role
 */
function strikeCells(pen, cells, role) {
  const { context, colours, unit } = pen;
  const arm = Math.max(2.25, Math.min(unit * 0.105, 4 + unit * 0.04));
  const slopes = role === "blocked" ? [arm, -arm] : [0];
  context.strokeStyle = role === "blocked" ? colours.muted : colours.other;
  context.globalAlpha = role === "blocked" ? 0.75 : 1;
  context.lineWidth = lineWidth(pen) * (role === "blocked" ? 0.6 : 0.8);
  context.beginPath();
  for (const [row, column] of cells) {
    if (!isInView(pen, row, column)) continue;
    for (const rise of slopes) {
      context.moveTo(pen.x(column) - arm, pen.y(row) - rise);
      context.lineTo(pen.x(column) + arm, pen.y(row) + rise);
    }
  }
  if (cells.length > 0) context.stroke();
}

/**
 * Neighbours in a row share one rectangle, since a large board has tens of thousands of them.
 * @param {Pen} pen
 * @param {Spot[]} cells
 */
function shadeCells(pen, cells) {
  for (let first = 0, count = 1; first < cells.length; first += count, count = 1) {
    const [row, column] = cells[first];
    while (cells[first + count]?.[0] === row && cells[first + count][1] === column + count) count++;
    fillCells(pen, row, column, 1, count);
  }
}
