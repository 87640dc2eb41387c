// A point's latest moves as hops, over the tracks that it can follow.

import { svgElement } from "../base/dom.js";
import { drawing, labelsAlong, path, scale, text, widthOf } from "./drawing.js";

/** @typedef {Extract<import("../../lib/pegboard.js").Layer, { type: "plot" }>} Plot */

/**
 * An arrowhead that stops `short` of its target.
 * @type {(from: number[], to: number[], size: number, short: number) => string}
 */
function arrowhead([fromX, fromY], [toX, toY], size, short) {
  const angle = Math.atan2(toY - fromY, toX - fromX);
  const [x, y] = [toX - short * Math.cos(angle), toY - short * Math.sin(angle)];
  const barb = (/** @type {number} */ turn) =>
    `${x - size * Math.cos(angle + turn)} ${y - size * Math.sin(angle + turn)}`;
  return `M${x} ${y}L${barb(0.45)}L${barb(-0.45)}z`;
}

/** @type {(layer: Plot, room: import("./drawing.js").Room) => SVGElement[]} */
function draw({ axes: [across, up], tracks, trail }, { width, height, em }) {
  const rangeOf = (/** @type {0 | 1} */ axis) => {
    const ticks = [across, up][axis].ticks.map(([value]) => value);
    const values = [...ticks, ...trail.map((point) => point[axis])];
    return [Math.min(...values), Math.max(...values)];
  };
  const left = Math.max(...up.ticks.map(([, words]) => widthOf(words, em))) + 2.6 * em;
  const ground = height - 2.7 * em;
  const bow = Math.min(2.2 * em, ground / 5);
  const x = scale(rangeOf(0), [left, width - 1.2 * em]);
  const y = scale(rangeOf(1), [ground - bow, bow]);
  const place = (/** @type {number[]} */ point) => [x(point[0]), y(point[1])];

  const rails = tracks.flatMap((track) => {
    const points = track.map(place);
    const [from, to] = points.slice(-2);
    const half = Math.hypot(to[0] - from[0], to[1] - from[1]) / 2;
    const head = arrowhead(from, to, 1.3 * em, half - 0.65 * em);
    return [path("rail", `M${points.join("L")}`), path("rail-head", head)];
  });
  const points = trail.map(place);
  // Each hop bows to its left, so one that comes back does not hide the one before.
  const hops = points.slice(1).map((to, index) => {
    const [from, age] = [points[index], points.length - 2 - index];
    const [run, rise] = [to[0] - from[0], to[1] - from[1]];
    const lift = Math.min(0.9, (1.7 * bow) / (Math.hypot(run, rise) || 1));
    const bend = [from[0] + run / 2 + rise * lift, from[1] + rise / 2 - run * lift];
    return svgElement(
      "g",
      { class: age === 0 ? "hop latest" : "hop", opacity: Math.max(0.3, 1 - 0.14 * age) },
      path("", `M${from}Q${bend} ${to}`),
      path("head", arrowhead(bend, to, 0.7 * em, (age === 0 ? 0.6 : 0.25) * em)),
      svgElement("circle", { cx: from[0], cy: from[1], r: 0.25 * em }),
    );
  });
  const [cx, cy] = points[points.length - 1];
  const turned = { transform: `rotate(-90 ${0.6 * em} ${ground / 2})` };
  return [
    path("rule", across.ticks.map(([value]) => `M${x(value)} 0V${ground}`).join("")),
    path("axis", `M${left} ${ground}H${width - 1.2 * em}`),
    ...rails,
    ...hops,
    svgElement("circle", { class: "now", cx, cy, r: 0.6 * em }),
    ...labelsAlong(
      across.ticks.map(([value, words]) => [x(value), words]),
      ground + 0.85 * em,
      em,
    ),
    ...up.ticks.map(([value, words]) => text("end", left - em, y(value), words)),
    text("", (left + width) / 2, height - 0.65 * em, across.label),
    text("", 0.6 * em, ground / 2, up.label, turned),
  ];
}

/** @returns {import("./panels.js").Panel} */
export const plot = () => drawing(draw, ({ summary }) => summary);
