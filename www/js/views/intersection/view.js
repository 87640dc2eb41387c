// Two lines by hand: drag a handle to turn its line, or the line itself to move it.

import * as wasm from "../../../lib/pegboard.js";
import { font } from "../../render/colours.js";
import { edit } from "../../state/actions.js";
import { store } from "../../state/store.js";
import { pictureOf } from "../shared/common.js";
import {
  areaOf,
  boxAround,
  distance,
  distanceToSegment,
  marksOf,
  nearest,
  pathsOf,
  pinning,
} from "../shared/plane.js";
import { planeHand } from "../shared/plane-hand.js";

/** @import { Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { Pen } from "../../render/types.js" */
/** @import { View } from "../view.js" */

/** @type {Spot[]} */
const LEAST_AREA = boxAround([[0, 0]], 5.5);
/** A crossing farther off than this many times the area would shrink the handles to nothing. */
const FARTHEST_SHOWN = 4;

/** @param {Layer[]} layers */
function backdropOf(layers) {
  const near = [...LEAST_AREA, ...boxAround(marksOf(layers, "pin"), 1)];
  const reach = FARTHEST_SHOWN * Math.max(...near.flat().map(Math.abs));
  const crossing = marksOf(layers, "active").filter((spot) => distance(spot, [0, 0]) < reach);
  let area = areaOf([...near, ...crossing.flatMap((spot) => boxAround([spot], 1))], layers);
  // The view follows points that slide out of it, towards a far crossing.
  const [point] = marksOf(layers, "piece");
  if (point && distance(point, [0, 0]) > reach) {
    area = { ...area, top: point[0] - area.height / 2, left: point[1] - area.width / 2 };
  }
  const markSize = Math.max(area.width, area.height) / 16;
  /** @type {(spot: Spot, coordinates: string) => string} */
  const rename = (spot, coordinates) => {
    const handle = nearest(marksOf(layers, "pin"), spot, 0);
    return handle < 0 ? coordinates : `${coordinates}, on line ${Math.floor(handle / 2) + 1}`;
  };
  return { ...area, markSize, isPlane: true, rename, paint: paintAxes };
}

/** @type {View["backdrop"]} */
export const backdrop = (_setup, layers) => backdropOf(layers);

/** @param {Pen} pen */
function paintAxes(pen) {
  const { context, colours, width, height, unit, smallestType, x, y, snap } = pen;
  const apart = 4 * smallestType;
  const decade = 10 ** Math.floor(Math.log10(apart / unit));
  const every = decade * ([1, 2, 5].find((count) => count * decade * unit >= apart) ?? 10);
  const levels = (/** @type {number} */ origin, /** @type {number} */ length) => {
    const first = Math.ceil(-origin / unit / every);
    return Array.from({ length: length / unit / every + 1 }, (_, at) => (first + at) * every);
  };
  const label = (/** @type {number} */ level, across = 0, down = 0) => {
    Object.assign(context, {
      fillStyle: colours.muted,
      font: font(smallestType),
      textAlign: "left",
      textBaseline: "top",
    });
    context.fillText(`${Number(level.toPrecision(6))}`.replace("-", "−"), across + 3, down + 3);
  };
  for (const level of levels(x(0), width)) {
    context.fillStyle = level === 0 ? colours.edge : colours.grid;
    context.fillRect(snap(x(level)), 0, 1, height);
    label(level, x(level), Math.max(0, Math.min(height - smallestType - 6, y(0))));
  }
  for (const level of levels(y(0), height)) {
    context.fillStyle = level === 0 ? colours.edge : colours.grid;
    context.fillRect(0, snap(y(level)), width, 1);
    if (level !== 0) label(-level, Math.max(0, Math.min(width - apart, x(0))), y(level));
  }
}

/** @type {View["mount"]} */
export function mount() {
  /** @type {Layer[]} */
  let layers = [];

  const handles = () => wasm.intersectionHandles(store.setup, "");

  /** The handles that a drag from here moves. */
  const handlesAt = (/** @type {Spot} */ spot) => {
    const { markSize } = backdropOf(layers);
    const handle = nearest(handles(), spot, markSize);
    const line = pathsOf(layers, "path").findIndex(
      (ends) => distanceToSegment(spot, ends) < markSize / 2.5,
    );
    return handle >= 0 ? [handle] : line >= 0 ? [2 * line, 2 * line + 1] : [];
  };
  const dragFrom = (/** @type {Spot} */ from) => {
    const [{ setup }, moved] = [store, Uint8Array.from(handlesAt(from))];
    if (moved.length === 0) return undefined;
    const [row, column] = handles()[moved[0]];
    return (/** @type {Spot} */ to) =>
      wasm.intersectionMoved(setup, moved, column + to[1] - from[1], -(row + to[0] - from[0]));
  };
  const hand = planeHand({ dragFrom, pin: () => pinning(backdropOf(layers)), put: edit });

  return {
    ...hand.handlers,
    help: "Drag a handle to turn its line, or drag the line to move it.",
    solveHelp: "Solve evolves the crossing.",
    keys: "Arrows move the cursor, and Shift+arrow drags the handle or line under it.",

    show() {
      layers = pictureOf(store.frame) ?? store.setup.layers(store.position);
      return { layers: [...layers, ...hand.pins()] };
    },
  };
}
