// An experiment at a glance: a column for each row of its report, with a dot for each trial, the
// quartiles as a bar, and the share solved beneath. Where a setting varies, lines join the medians.

import { div, element, svgElement } from "../base/dom.js";
import { compact, ratioTicks } from "../render/chart.js";
import { drawing, labelsAlong, path, scale, text, widthOf } from "../render/drawing.js";
import { keyOf, markOf, swarm } from "./dots.js";
import { drawScores } from "./score-chart.js";

/** @import { Dot, Report } from "../../lib/pegboard.js" */
/** @import { Room } from "../render/drawing.js" */
/** @typedef {{ report: Report, dots: Dot[][], contenders: number }} Subject */
/** @typedef {{ x: number, y: number, row: number, dot: Dot }} Placed */

/** In pixels: how near to a dot a pointer must be. */
const REACH = 16;

/** @type {(work: number, unit: string) => string} */
function workInWords(work, unit) {
  if (unit !== "seconds") return compact(work);
  if (work >= 1) return `${compact(work)} s`;
  return work >= 1e-3 ? `${compact(work * 1e3)} ms` : `${compact(work * 1e6)} µs`;
}

/**
 * The middle of each row's column, and the width that they all have. Sizes stand at their true
 * distances, so that a straight line means exponential growth.
 * @type {(subject: Subject, left: number, right: number) => { middles: number[], slot: number }}
 */
function columnsOf({ report: { results, setting }, contenders }, left, right) {
  const values = results.map(({ value }, row) =>
    setting === "size" ? Number(value) : Math.floor(row / contenders),
  );
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const gap = Math.min(...distinct.slice(1).map((it, at) => it - distinct[at]), 1e6);
  const x = scale([distinct[0] - gap / 2, Math.max(...distinct) + gap / 2], [left, right]);
  const slot = ((x(gap) - x(0)) * (setting ? 0.8 : 1)) / contenders;
  const aside = (/** @type {number} */ row) => (row % contenders) - (contenders - 1) / 2;
  return { middles: values.map((value, row) => x(value) + aside(row) * slot), slot };
}

/** @type {(subject: Subject, room: Room, placed: Placed[]) => SVGElement[]} */
function draw(subject, { width, height, em }, placed) {
  const { report, dots, contenders } = subject;
  const { results, setting, unit } = report;
  const works = [
    ...dots.flat().map(({ work }) => work),
    ...results.flatMap(({ work }) => [work.lower, work.median, work.upper]),
  ].flatMap((work) => (work ? [work] : []));
  const [left, right] = [4.2 * em, width - 0.3 * em];
  const { middles, slot } = columnsOf(subject, left, right);

  // From the top: failures, work, and the share solved.
  const hasFailures = dots.flat().some(({ work }) => work === undefined);
  const [ground, strip] = [height - 1.6 * em, Math.min(6 * em, height / 6)];
  const failed = [1.7 * em, 1.7 * em + (hasFailures ? Math.min(3.5 * em, height / 9) : 0)];
  const [top, bottom] = [failed[1] + 0.7 * em, ground - strip - 2.6 * em];
  const [low, high] =
    works.length > 0 ? [Math.min(...works) / 1.3, Math.max(...works) * 1.3] : [1, 1];
  const byLogarithm = scale([Math.log(low), Math.log(high)], [bottom, top]);
  const y = (/** @type {number | undefined} */ work) =>
    work === undefined ? (failed[0] + failed[1]) / 2 : byLogarithm(Math.log(Math.max(low, work)));
  const share = scale([0, 1], [ground - 0.3 * em, ground - strip]);

  const ticks = works.length > 0 ? ratioTicks(low, high, (bottom - top) / (2.2 * em)) : [];
  const level = (/** @type {number} */ at, /** @type {string} */ words) => [
    path("rule", `M${left} ${at}H${right}`),
    text("end", left - 0.5 * em, at, words),
  ];
  const measure = unit === "seconds" ? "Time" : unit[0].toUpperCase() + unit.slice(1);
  const frame = [
    text("start value", 0, 0.7 * em, `${measure} needed (logarithmic scale)`),
    ...ticks.flatMap((tick) => level(y(tick), workInWords(tick, unit))),
    text("start value", 0, ground - strip - 1.3 * em, "Share solved, with 95% interval"),
    ...level(share(0), "0%"),
    ...level(share(1), "100%"),
  ];
  if (hasFailures)
    frame.push(
      path("failures", `M${left} ${failed[0]}H${right}V${failed[1]}H${left}z`),
      text("end", left - 0.5 * em, y(undefined), "failed"),
    );

  const fullest = Math.max(...dots.map(({ length }) => length));
  const radius = Math.max(1.5, Math.min(0.36 * em, slot / 5, (2.6 * em) / Math.sqrt(fullest)));
  const bar = Math.max(2, Math.min(0.7 * slot, 7 * em));
  const columns = results.map(({ work, trials, interval, ...result }, row) => {
    const [x, contender] = [middles[row], row % contenders];
    const heights = dots[row].map(({ work, number }) => {
      const spread = work === undefined ? failed[1] - failed[0] - 2.5 * radius : 0;
      return y(work) + spread * ((number % 3) / 2 - 0.5);
    });
    const offsets = swarm(heights, 2.2 * radius, Math.max(0, 0.85 * slot - 2 * radius));
    const own = dots[row].map((dot, at) => ({ x: x + offsets[at], y: heights[at], row, dot }));
    placed.push(...own);
    const marks = own.map((it) => markOf(contender, it.x, it.y, radius));
    const shapes = [path("dots", marks.join(""))];
    if (work.lower !== undefined) {
      const upper = work.upper === undefined ? failed[1] : y(work.upper);
      shapes.unshift(
        path("quartiles", `M${x - bar / 2} ${y(work.lower)}V${upper}h${bar}V${y(work.lower)}z`),
      );
    }
    if (work.median !== undefined) {
      shapes.push(path("median", `M${x - bar / 2} ${y(work.median)}h${bar}`));
      const words = workInWords(work.median, unit);
      if (bar / 2 + widthOf(words, em) + 0.4 * em < slot / 2 + em)
        shapes.push(text("start value", x + bar / 2 + 0.4 * em, y(work.median), words));
    }
    if (trials > 0) {
      const [from, to] = interval.map(share);
      const thickness = Math.min(bar, 2 * em);
      shapes.push(
        path("interval", `M${x - thickness / 2} ${from}V${to}h${thickness}V${from}z`),
        path("share", markOf(contender, x, share(result.share), Math.min(0.3 * em, slot / 2))),
      );
      const words = `${result.solved} of ${trials}`;
      if (thickness / 2 + widthOf(words, em) < slot / 2)
        shapes.push(text("start value", x + thickness / 2 + 0.4 * em, share(result.share), words));
    }
    return svgElement("g", { "data-contender": contender % 4 }, ...shapes);
  });

  const curves = Array.from({ length: setting ? contenders : 0 }, (_, contender) => {
    const rows = [...results.keys()].filter((row) => row % contenders === contender);
    rows.sort((a, b) => middles[a] - middles[b]);
    // The line breaks where most trials failed.
    const medians = rows.map((row) => results[row].work.median);
    const steps = medians.map((median, at) =>
      median === undefined
        ? ""
        : `${medians[at - 1] === undefined ? "M" : "L"}${middles[rows[at]]} ${y(median)}`,
    );
    return path("curve", steps.join(""), { "data-contender": contender % 4 });
  });

  /** @type {[number, string][]} */
  const labels = results.flatMap(({ value, solver }, row) => {
    if (!setting)
      return results.every((it) => widthOf(it.solver, em) < slot) ? [[middles[row], solver]] : [];
    return row % contenders ? [] : [[middles[row] + ((contenders - 1) * slot) / 2, `${value}`]];
  });
  const foot = labelsAlong(labels, height - 0.7 * em, em);
  if (setting)
    foot.push(
      text("start value", 0, height - 0.7 * em, widthOf(setting, em) < left ? setting : ""),
    );
  return [...frame, ...curves, ...columns, ...foot];
}

/** @param {Subject} subject */
function inWords({ report: { results, setting, unit, scale } }) {
  const by = setting ? `, by ${setting}` : "";
  const done = results.reduce((sum, { trials }) => sum + trials, 0);
  const what = scale
    ? `${scale.noun}s of each of ${done} trials`
    : `${unit} that each of ${done} trials needed`;
  return `The ${what}${by}. The tab Results has the figures, and Trials lists each one.`;
}

/** @param {(row: number, dot: Dot) => void} choose Called for the dot that the user chooses. */
export function trialChart(choose) {
  /** @type {Placed[]} */
  let placed = [];
  const picture = drawing((/** @type {Subject} */ subject, room) => {
    placed = [];
    return (subject.report.scale ? drawScores : draw)(subject, room, placed);
  }, inWords);
  const dotUnder = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top } = picture.body.getBoundingClientRect();
    const distance = (/** @type {Placed} */ { x, y }) =>
      Math.hypot(left + x - clientX, top + y - clientY);
    return placed.filter((it) => distance(it) < REACH).sort((a, b) => distance(a) - distance(b))[0];
  };
  picture.body.onpointermove = (event) => {
    picture.body.style.cursor = dotUnder(event) ? "pointer" : "";
  };
  picture.body.onclick = (event) => {
    const under = dotUnder(event);
    if (under) choose(under.row, under.dot);
  };

  const [key, note] = [element("ul", { class: "trial-key" }), element("p", { class: "muted" })];
  const show = (/** @type {Subject} */ subject) => {
    const { report, dots, contenders } = subject;
    const titles = report.results.slice(0, contenders).map(({ solver }) => solver);
    key.replaceChildren(...titles.map(keyOf));
    const isCut = report.results.some(({ trials }, row) => trials > dots[row].length);
    const which = isCut ? `each of the first ${dots[0].length} trials` : "each trial";
    const rest = report.scale
      ? "Lines join the medians."
      : "A bar holds the middle half, and its line is the median.";
    note.textContent = `A dot for ${which}: choose one to open it. ${rest}`;
    picture.show(subject);
  };
  return { body: div("card trial-chart", key, picture.body, note), show };
}
