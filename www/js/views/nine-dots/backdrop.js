// An open sheet, which reaches well past the dots and grows to hold the pen's far corners.

import { paintPeg } from "../../render/marks.js";
import { areaOf, boxAround, distance, marksOf, pathsOf } from "../shared/plane.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { Backdrop } from "../../render/types.js" */

/**
 * About the distance between neighbouring dots, which sets the scale of everything else.
 * @param {Spot[]} dots
 */
export function spacingOf(dots) {
  const gaps = dots.flatMap((dot, index) => dots.slice(index + 1).map((it) => distance(dot, it)));
  return gaps.length === 0 ? 1 : Math.max(Math.min(...gaps), Math.max(...gaps) / 12);
}

/**
 * @param {Layer[]} layers
 * @returns {Backdrop}
 */
export function backdropOf(layers) {
  const dots = marksOf(layers, "piece", "ghost");
  const spacing = spacingOf(dots);
  const corners = [...pathsOf(layers, "path"), ...pathsOf(layers, "guide")].flat();
  // A hand needs room to draw in. A genome, whose dots are labelled, is drawn already.
  const isGenome = layers.some(({ type }) => type === "labels");
  const shown = [
    ...boxAround(dots, (isGenome ? 0.75 : 2.25) * spacing),
    ...[...corners, ...marksOf(layers, "conflict")].flatMap((it) =>
      boxAround([it], spacing / (isGenome ? 2 : 4)),
    ),
  ];
  const area = areaOf(shown, layers);
  const markSize = Math.max(area.width, area.height) / (isGenome ? 9 : 14);
  return {
    ...area,
    // A label needs room between the dots.
    markSize: Math.min(markSize, spacing * (isGenome ? 0.45 : 0.8)),
    isPlane: true,
    piece,
  };
}

/**
 * A dot is a peg, which takes the pen's colour once it is covered. A pin is a corner's handle.
 * @type {NonNullable<Backdrop["piece"]>}
 */
function piece(pen, x, y, role, state) {
  if (role !== "pin") return paintPeg(pen, x, y, role === "ghost" ? "piece" : "pin", state);
  const { context, colours, unit, weight } = pen;
  const side = Math.max(7, unit * 0.3);
  Object.assign(context, { fillStyle: colours.surface, strokeStyle: colours.ink });
  context.lineWidth = 2 * weight;
  context.beginPath();
  context.rect(x - side / 2, y - side / 2, side, side);
  context.fill();
  context.stroke();
}
