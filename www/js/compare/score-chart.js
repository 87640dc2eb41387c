// An experiment that seeks high scores: each trial's score for each N, beside the puzzle's yardsticks.

import { svgElement } from "../base/dom.js";
import { labelsAlong, path, scale, text } from "../render/drawing.js";
import { markOf } from "./dots.js";

/** @import { Room } from "../render/drawing.js" */
/** @import { Placed, Subject } from "./trial-chart.js" */

const TICK = 0.25;

/** @type {(subject: Subject, room: Room, placed: Placed[]) => SVGElement[]} */
export function drawScores({ report, dots, contenders }, { width, height, em }, placed) {
  const { noun = "", yardsticks = [] } = report.scale ?? {};
  const sizes = report.results.map(({ score }) => score?.size ?? 1);
  const shares = dots.map((own, row) => own.map(({ score = 0 }) => score / sizes[row]));
  const high = Math.max(...yardsticks.map(([, share]) => share), ...shares.flat());
  const low = Math.floor(Math.min(high / 2, ...shares.flat()) / TICK - 0.2) * TICK;
  const [left, right] = [3.2 * em, width - 0.3 * em];
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const margin = (most - least) / 25 || 1;
  const x = scale([least - margin, most + margin], [left, right]);
  const y = scale([low, high], [height - 1.8 * em, 3 * em]);

  const ticks = Array.from({ length: (high - low) / TICK + 1 }, (_, at) => low + at * TICK);
  const across = (/** @type {number} */ share) => `M${left} ${y(share)}H${right}`;
  /** @type {[number, string][]} */
  const labels = [...new Set(sizes)].sort((a, b) => a - b).map((size) => [x(size), `${size}`]);
  const frame = [
    text("start value", 0, 0.7 * em, `${noun[0].toUpperCase()}${noun.slice(1)}s per N`),
    text("start value", 0, height - 0.7 * em, "N"),
    ...labelsAlong(labels, height - 0.7 * em, em),
    ...ticks.flatMap((tick) => [
      path("rule", across(tick)),
      text("end", left - 0.5 * em, y(tick), tick.toFixed(2)),
    ]),
    ...yardsticks.flatMap(([name, share]) => [
      path("yardstick", across(share)),
      text("end value", right, y(share) - 0.8 * em, name),
    ]),
  ];

  const lines = Array.from({ length: contenders }, (_, contender) => {
    const rows = [...dots.keys()].filter((row) => row % contenders === contender && dots[row][0]);
    rows.sort((a, b) => sizes[a] - sizes[b]);
    const own = rows.flatMap((row) =>
      dots[row].map((dot, at) => ({ x: x(sizes[row]), y: y(shares[row][at]), row, dot })),
    );
    placed.push(...own);
    const medians = rows.map((row, at) => {
      const share = (report.results[row].score?.median ?? 0) / sizes[row];
      return `${at ? "L" : "M"}${x(sizes[row])} ${y(share)}`;
    });
    const marks = own.map((it) => markOf(contender, it.x, it.y, 0.36 * em));
    const shapes = [path("curve", medians.join("")), path("dots", marks.join(""))];
    return svgElement("g", { "data-contender": contender % 4 }, ...shapes);
  });
  return [...frame, ...lines];
}
