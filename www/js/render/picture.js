// A whole board, with its numbers, painted onto any 2D context: the screen's, a file's or a printer's.

import { font, colours as themeColours } from "./colours.js";
import { paintBoard } from "./layers.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Ground, Pen } from "./types.js" */

/**
 * @typedef {object} Sheet What is painted on, in the context's own units.
 * @property {number} width
 * @property {number} height
 * @property {import("./colours.js").Colours} [colours] The theme's, unless given.
 * @property {number} [weight] Multiplies the thickness of lines, and enlarges the numbers.
 * @property {number} [ratio] Device pixels to a unit.
 * @property {{ zoom: number, left: number, top: number }} [view] The part that a zoomed board shows.
 */

const PADDING = 3;

/** @param {number} weight */
const typeScale = (weight) => (1 + weight) / 2;

/**
 * Where a ground lies on a sheet.
 * @param {Ground} ground
 * @param {Sheet} sheet
 */
export function placeOn(ground, { width, height, weight = 1, view }) {
  const forNumbers = Math.max(16, 7 * `${ground.width}`.length + 4) * typeScale(weight);
  const margin = ground.numbered ? forNumbers : PADDING;
  const [across, down] = [width, height].map((it) => it * (view?.zoom ?? 1) - margin - PADDING);
  const unit = Math.max(0.1, Math.min(across / ground.width, down / ground.height));
  const left = margin + (across - unit * ground.width) / 2 - (view?.left ?? 0);
  const top = margin + (down - unit * ground.height) / 2 - (view?.top ?? 0);
  return { unit, left, top, margin };
}

/**
 * Paints over what is there, and gives the pen that it used.
 * @param {CanvasRenderingContext2D} context
 * @param {Ground} ground
 * @param {Layer[]} layers
 * @param {Sheet} sheet
 */
export function paintPicture(context, ground, layers, sheet) {
  const { width, height, colours = themeColours(), weight = 1, ratio = 1, view } = sheet;
  const { unit, left, top, margin } = placeOn(ground, sheet);
  /** @type {Pen} */
  const pen = {
    context,
    colours,
    width,
    height,
    weight,
    unit,
    x: (column) => left + (column - ground.left) * unit,
    y: (row) => top + (row - ground.top) * unit,
    snap: (pixels) => Math.round(pixels * ratio) / ratio,
  };
  paintBoard(pen, ground, layers);
  if (ground.numbered) paintNumbers(pen, ground, margin, (view?.zoom ?? 1) > 1);
  return pen;
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {number} margin
 * @param {boolean} isZoomed
 */
function paintNumbers(pen, ground, margin, isZoomed) {
  const { context, colours, unit, weight, x, y } = pen;
  // On a zoomed board they stay at the window's edge.
  const [left, top] = [x(-0.5), y(-0.5)].map((edge) => Math.max(margin, edge));
  if (isZoomed) {
    context.clearRect(0, 0, pen.width, top - 1);
    context.clearRect(0, 0, left - 1, pen.height);
  }
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * unit >= margin + 6) ?? 500;
  Object.assign(context, {
    fillStyle: colours.muted,
    font: font(11 * typeScale(weight)),
    textBaseline: "middle",
  });
  for (let number = every; number <= Math.max(ground.width, ground.height); number += every) {
    const [across, down] = [x(number - 1), y(number - 1)];
    context.textAlign = "center";
    if (number <= ground.width && across > left)
      context.fillText(
        `${number}`,
        Math.min(across, x(ground.width - 0.5) - margin / 3),
        top - 8 * typeScale(weight),
      );
    context.textAlign = "right";
    if (number <= ground.height && down > top)
      context.fillText(`${number}`, left - 4, Math.min(down, y(ground.height - 0.5) - 4));
  }
}
