// A whole board, with its numbers, painted onto any 2D context: the screen's, a file's or a printer's.

import { boardColours, font } from "./colours.js";
import { paintBoard } from "./layers.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Backdrop, Motion, Pen } from "./types.js" */

/**
 * @typedef {object} Sheet What is painted on, in the context's own units.
 * @property {number} width
 * @property {number} height
 * @property {import("./colours.js").Colours} [colours] Those of a board on screen, unless given.
 * @property {number} [weight] Multiplies the thickness of lines.
 * @property {number} [smallestType]
 * @property {number} [ratio] Device pixels to a unit.
 * @property {{ zoom: number, left: number, top: number }} [view] The part that a board on screen shows.
 * @property {Motion} [motion]
 */

export const SMALLEST_TYPE = 12;
const PADDING = 6;
/** A smaller sheet, as in a race on a phone, has no room to number its rows. */
const SMALLEST_NUMBERED = 170;
const CORNER_RADIUS = 16;

/**
 * Where a backdrop lies on a sheet. A numbered one has the same margin all round, so it is centred,
 * and stays where it is when labels come beside its last column.
 * @param {Backdrop} backdrop
 * @param {Sheet} sheet
 */
export function placeOn(backdrop, { width, height, smallestType = SMALLEST_TYPE, view }) {
  const forNumbers = 0.6 * smallestType * Math.max(2, `${backdrop.width}`.length) + PADDING;
  const frame = Math.max(forNumbers, Math.min(width, height) * 0.052);
  const isNumbered = backdrop.numbered && Math.min(width, height) >= SMALLEST_NUMBERED;
  const margin = isNumbered ? frame : PADDING;
  const [across, down] = [width, height].map((it) => it * (view?.zoom ?? 1) - 2 * margin);
  const unit = Math.max(0.1, Math.min(across / backdrop.width, down / backdrop.height));
  const left = margin + (across - unit * backdrop.width) / 2 - (view?.left ?? 0);
  const top = margin + (down - unit * backdrop.height) / 2 - (view?.top ?? 0);
  return { unit, left, top, margin };
}

/**
 * Paints over what is there, and gives the pen that it used.
 * @param {CanvasRenderingContext2D} context
 * @param {Backdrop} backdrop
 * @param {Layer[]} layers
 * @param {Sheet} sheet
 */
export function paintPicture(context, backdrop, layers, sheet) {
  const { width, height, colours = boardColours(), ratio = 1, view, motion } = sheet;
  const { unit, left, top, margin } = placeOn(backdrop, sheet);
  /** @type {Pen} */
  const pen = {
    context,
    colours,
    width,
    height,
    weight: sheet.weight ?? 1,
    smallestType: sheet.smallestType ?? SMALLEST_TYPE,
    unit,
    margin,
    motion,
    x: (column) => left + (column - backdrop.left) * unit,
    y: (row) => top + (row - backdrop.top) * unit,
    snap: (pixels) => Math.round(pixels * ratio) / ratio,
  };
  context.beginPath();
  context.roundRect(0.5, 0.5, width - 1, height - 1, CORNER_RADIUS);
  Object.assign(context, { fillStyle: colours.surface, strokeStyle: colours.grid, lineWidth: 1 });
  context.fill();
  // On screen the board's box has the rim.
  if (!view) context.stroke();
  paintBoard(pen, backdrop, layers);
  if (margin > PADDING) paintNumbers(pen, backdrop, (view?.zoom ?? 1) > 1);
  return pen;
}

/**
 * @param {Pen} pen
 * @param {Backdrop} backdrop
 * @param {boolean} isZoomed
 */
function paintNumbers(pen, backdrop, isZoomed) {
  const { context, colours, unit, margin, x, y } = pen;
  // On a zoomed board they stay at the window's edge.
  const [left, top] = [x(-0.5), y(-0.5)].map((edge) => Math.max(margin, edge));
  if (isZoomed) {
    context.fillStyle = colours.surface;
    context.fillRect(0, 0, pen.width, top - 1);
    context.fillRect(0, 0, left - 1, pen.height);
  }
  const size = Math.max(pen.smallestType, Math.min(margin * 0.44, unit * 0.4));
  const room = size * (0.6 * `${backdrop.width}`.length + 0.7);
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * unit >= room) ?? 500;
  Object.assign(context, {
    fillStyle: colours.muted,
    font: font(size, "500"),
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let number = every; number <= Math.max(backdrop.width, backdrop.height); number += every) {
    const [across, down] = [x(number - 1), y(number - 1)];
    if (number <= backdrop.width && across > left)
      context.fillText(`${number}`, across, top - margin * 0.44);
    if (number <= backdrop.height && down > top)
      context.fillText(`${number}`, left - margin / 2, down);
  }
}
