// Ordinary layers as a small square picture, of which a panel can hold dozens.

import { svgElement } from "../base/dom.js";

/** @import { Layer, Spot } from "../../lib/pegboard.js" */

const SHADES = 5;
/** Of a sample in a key, in pixels. */
export const KEY_SIDE = 18;

/** @param {number} pixels To a quarter, since long decimals make thousands of cells slow to draw. */
const rounded = (pixels) => Math.round(4 * pixels) / 4;

/** @param {Layer} layer */
const spotsOf = (layer) => ("at" in layer ? layer.at : "paths" in layer ? layer.paths.flat() : []);

/**
 * Numbers that would be smaller than `type` become shades.
 * @param {Layer[]} layers
 * @param {number} side In pixels.
 * @param {number} type
 */
export function smallBoard(layers, side, type) {
  const spots = layers.flatMap(spotsOf);
  const [rows, columns] = [0, 1].map((axis) => {
    const values = spots.map((spot) => spot[axis]);
    return { low: Math.min(...values), high: Math.max(...values) };
  });
  const texts = layers.flatMap((layer) => (layer.type === "labels" ? layer.texts : []));
  const radius = side === KEY_SIDE ? 3 : Math.max(2, Math.min(6, side / 32));
  const inner = side - 2 * (texts.length > 0 ? radius + 1 : 2 * radius);
  const unit = inner / (Math.max(rows.high - rows.low, columns.high - columns.low) || 1);
  const x = (/** @type {Spot} */ spot) =>
    side / 2 + (spot[1] - (columns.low + columns.high) / 2) * unit;
  const y = (/** @type {Spot} */ spot) => side / 2 + (spot[0] - (rows.low + rows.high) / 2) * unit;
  const point = (/** @type {Spot} */ spot) => `${rounded(x(spot))} ${rounded(y(spot))}`;
  /** @type {(kind: string, spots: Spot[], shape: string) => SVGElement[]} */
  const stamped = (kind, spots, shape) => {
    const d = spots.map((spot) => `M${point(spot)}${shape}`).join("");
    return d ? [svgElement("path", { class: kind, d })] : [];
  };
  const [cell, corner] = [
    unit - 1,
    Math.min(1.3 * radius, texts.length > 0 ? Math.max(1.8, unit / 5) : side),
  ].map(rounded);
  const square = `m${-cell / 2} ${-cell / 2}h${cell}v${cell}h${-cell}z`;
  const diamond = `m0 ${-corner}l${corner} ${corner} ${-corner} ${corner} ${-corner} ${-corner}z`;
  const disc = `m${-radius} 0a${radius} ${radius} 0 1 0 0-.01z`;

  const longest = Math.max(1, ...texts.map(({ length }) => length));
  const fitting = unit / Math.max(0.95, 0.6 * longest);
  const isShaded = texts.length > 0 && fitting < type;
  const largest = Math.max(...texts.map(Number));

  const shapesOf = (/** @type {Layer} */ layer) => {
    if (layer.type === "marks")
      return stamped(`mark ${layer.role}`, layer.at, layer.role === "conflict" ? diamond : disc);
    if (layer.type === "segments") {
      const d = layer.paths.map((path) => (path.length ? `M${path.map(point).join("L")}` : ""));
      return svgElement("path", { class: `stroke ${layer.role}`, d: d.join("") });
    }
    if (layer.type !== "labels") return [];
    const { tone, at, texts } = layer;
    if (at.length === 0) return [];
    const grounds = tone === "plain" || tone === "faint" ? [] : stamped(`cell ${tone}`, at, square);
    if (!isShaded) {
      const labels = at.map((it, index) =>
        svgElement("text", { x: x(it), y: y(it) }, texts[index]),
      );
      return [...grounds, svgElement("g", { class: tone }, ...labels)];
    }
    const shades = Array.from({ length: SHADES }, (_, shade) => {
      const isOfShade = (/** @type {Spot} */ _, index = 0) =>
        Math.ceil((SHADES * Number(texts[index])) / largest) === shade + 1;
      const paths = stamped("shade", at.filter(isOfShade), square);
      paths[0]?.setAttribute("fill-opacity", `${(shade + 0.3) / (SHADES + 3)}`);
      return paths;
    });
    return [...shades.flat(), ...grounds];
  };
  const size = { width: side, height: side };
  const look = {
    "font-size": Math.max(type, Math.min(fitting, 0.55 * unit)),
    "stroke-width": radius / 2,
  };
  const svg = svgElement(
    "svg",
    {
      class: "small-board on-board",
      "aria-hidden": "true",
      viewBox: `0 0 ${side} ${side}`,
      ...size,
      ...look,
    },
    svgElement("rect", { class: "ground", ...size, rx: 5 }),
    ...layers.flatMap(shapesOf),
  );
  return { svg, isShaded };
}
