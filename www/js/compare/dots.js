// The dots of a chart: a shape for each contender, so that colour is never the only cue.

import { element, svgElement } from "../base/dom.js";
import { path } from "../render/drawing.js";

/** @type {((radius: number) => string)[]} Each is an outline that starts from its middle. */
const SHAPES = [
  (r) => `m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`,
  (r) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r) => `m0 ${-1.2 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
  (r) =>
    `m0 ${-1.25 * r}l${1.25 * r} ${1.25 * r}l${-1.25 * r} ${1.25 * r}l${-1.25 * r} ${-1.25 * r}z`,
];

/**
 * Colours come round again after four contenders, each time with another shape.
 * @type {(contender: number, x: number, y: number, radius: number) => string}
 */
export const markOf = (contender, x, y, radius) =>
  `M${x} ${y}${SHAPES[(contender + Math.floor(contender / 4)) % 4](radius)}`;

/** @type {(title: string, contender: number) => HTMLElement} */
export function keyOf(title, contender) {
  const mark = path("", markOf(contender, 7, 7, 5), { fill: "currentColor" });
  const attributes = {
    viewBox: "0 0 14 14",
    "aria-hidden": "true",
    "data-contender": contender % 4,
  };
  return element("li", {}, svgElement("svg", attributes, mark), title);
}

/**
 * How far aside to put dots at these heights, so that those on one level stand side by side.
 * @param {number[]} heights
 * @param {number} size Of a dot.
 * @param {number} width All that there is: a fuller level is squeezed into it.
 */
export function swarm(heights, size, width) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  const levels = heights.map((height) => Math.round(height / size));
  const places = levels.map((level) => {
    const place = counts.get(level) ?? 0;
    counts.set(level, place + 1);
    return place;
  });
  return levels.map((level, index) => {
    const gaps = (counts.get(level) ?? 1) - 1;
    return (places[index] - gaps / 2) * Math.min(size, width / (gaps || 1));
  });
}
