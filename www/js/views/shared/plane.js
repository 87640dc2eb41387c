// What the two puzzles in the plane share: an open sheet, and distances on it.

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { Backdrop } from "../../render/types.js" */
/** @typedef {Pick<Backdrop, "top" | "left" | "height" | "width">} Area */

/**
 * @param {Spot[]} spots
 * @param {number} margin
 * @returns {[Spot, Spot]} The top left and the bottom right corner.
 */
export function boxAround(spots, margin) {
  const [rows, columns] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
  return [
    [Math.min(...rows) - margin, Math.min(...columns) - margin],
    [Math.max(...rows) + margin, Math.max(...columns) + margin],
  ];
}

/**
 * The area that holds the spots, unless one of the layers pins it.
 * @param {Spot[]} spots
 * @param {Layer[]} layers
 * @returns {Area}
 */
export function areaOf(spots, layers) {
  const pinned = pathsOf(layers, "band").flat();
  const [[top, left], [bottom, right]] = boxAround(pinned.length > 0 ? pinned : spots, 0);
  return { top, left, height: bottom - top, width: right - left };
}

/**
 * A layer that draws nothing, and keeps the sheet from moving under a drag.
 * @param {Area} area
 * @returns {Layer}
 */
export function pinning({ top, left, height, width }) {
  const paths = /** @type {Spot[][]} */ ([[[top, left]], [[top + height, left + width]]]);
  return { type: "segments", role: "band", label: "", paths };
}

/**
 * @param {Layer[]} layers
 * @param {string} role
 */
export const pathsOf = (layers, role) =>
  layers.flatMap((layer) => (layer.type === "segments" && layer.role === role ? layer.paths : []));

/**
 * @param {Layer[]} layers
 * @param {...string} roles
 */
export const marksOf = (layers, ...roles) =>
  layers.flatMap((layer) => (layer.type === "marks" && roles.includes(layer.role) ? layer.at : []));

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {Spot} spot
 * @param {Spot[]} ends
 */
export function distanceToSegment(spot, [from, to]) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const along = (spot[0] - from[0]) * down + (spot[1] - from[1]) * across;
  const share = Math.max(0, Math.min(1, along / (down ** 2 + across ** 2) || 0));
  return distance(spot, [from[0] + share * down, from[1] + share * across]);
}

/**
 * The index of the nearest of `spots` within reach, the last of equals, or -1.
 * @param {Spot[]} spots
 * @param {Spot} spot
 * @param {number} reach
 */
export function nearest(spots, spot, reach) {
  const distances = spots.map((other) => distance(other, spot));
  return distances.lastIndexOf(Math.min(reach, ...distances));
}
