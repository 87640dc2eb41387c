// Two lines by hand: drag a handle to turn its line, or the line itself to move it.

import * as wasm from "../../../lib/pegboard.js";
import { grouped } from "../../base/figures.js";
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

/** @param {Layer[]} layers Whether the solver has zoomed in on the crossing, by pinning the area. */
const isCloseUp = (layers) => pathsOf(layers, "band").length > 0;

/** @param {Layer[]} layers */
function backdropOf(layers) {
  const near = [...LEAST_AREA, ...boxAround(marksOf(layers, "pin"), 1)];
  const reach = FARTHEST_SHOWN * Math.max(...near.flat().map(Math.abs));
  const crossing = marksOf(layers, "active").filter((spot) => distance(spot, [0, 0]) < reach);
  let area = areaOf([...near, ...crossing.flatMap((spot) => boxAround([spot], 1))], layers);
  // The view follows points that slide out of it, towards a far crossing.
  const [point] = marksOf(layers, "piece");
  if (point && !isCloseUp(layers) && distance(point, [0, 0]) > reach) {
    area = { ...area, top: point[0] - area.height / 2, left: point[1] - area.width / 2 };
  }
  const markSize = Math.max(area.width, area.height) / 16;
  /** @type {(spot: Spot, coordinates: string) => string} */
  const rename = (spot, coordinates) => {
    const handle = nearest(marksOf(layers, "pin"), spot, 0);
    return handle < 0 ? coordinates : `${coordinates}, on line ${Math.floor(handle / 2) + 1}`;
  };
  const zoom = isCloseUp(layers) ? areaOf(near, []).width / area.width : 1;
  const paint = (/** @type {Pen} */ pen) => paintAxes(pen, zoom);
  return { ...area, markSize, isPlane: true, rename, paint };
}

/** @type {View["backdrop"]} */
export const backdrop = (_setup, layers) => backdropOf(layers);

/**
 * @param {Pen} pen
 * @param {number} zoom
 */
function paintAxes(pen, zoom) {
  const { context, colours, width, height, unit, weight, smallestType: type, x, y, snap } = pen;
  // The nearer the view, the more digits a label has.
  const room = type * (3.5 + 0.65 * Math.max(0, Math.log10(unit) - 1));
  const decade = 10 ** Math.floor(Math.log10(room / unit));
  const every = decade * ([1, 2, 5].find((count) => count * decade * unit >= room) ?? 10);
  const decimals = Math.max(0, -Math.floor(Math.log10(every) + 0.01));
  const levels = (/** @type {number} */ origin, /** @type {number} */ length) => {
    const first = Math.ceil(-origin / unit / every);
    return Array.from({ length: length / unit / every + 1 }, (_, at) => (first + at) * every);
  };
  const label = (/** @type {number} */ level, across = 0, down = 0) => {
    const text = level.toFixed(decimals).replace("-", "−");
    context.fillStyle = colours.muted;
    if (across + context.measureText(text).width + 8 < width && down + 1.4 * type < height)
      context.fillText(text, across + 4, down + 3);
  };
  Object.assign(context, { font: font(type), textAlign: "left", textBaseline: "top" });
  // An axis that is out of view leaves its numbers at the edge.
  const [left, top] = [
    x(0) > 0 && x(0) < width - room ? x(0) : 0,
    y(0) > 0 && y(0) < height - 2 * type ? y(0) : height - 1.6 * type,
  ];
  for (const level of levels(x(0), width)) {
    context.fillStyle = level === 0 ? colours.edge : colours.grid;
    context.fillRect(snap(x(level)), 0, weight, height);
    label(level, x(level), top);
  }
  for (const level of levels(y(0), height)) {
    context.fillStyle = level === 0 ? colours.edge : colours.grid;
    context.fillRect(0, snap(y(level)), width, weight);
    if (Math.abs(y(level) - top) > 1.2 * type) label(-level, left, y(level));
  }
  if (zoom < 1.5) return;
  Object.assign(context, {
    font: font(1.3 * type, "bold"),
    fillStyle: colours.active,
    textAlign: "right",
  });
  context.fillText(`Magnified ${grouped(Number(zoom.toPrecision(2)))}×`, width - type, type);
}

/** @type {View["mount"]} */
export function mount() {
  /** @type {Layer[]} */
  let layers = [];

  const handles = () => wasm.intersectionHandles(store.setup, "");

  /** The handles that a drag from here moves. */
  const handlesAt = (/** @type {Spot} */ spot) => {
    if (isCloseUp(layers)) return [];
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
