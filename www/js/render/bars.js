// Bars in labelled rows, and upright ones along an axis.

import { element, svgElement } from "../base/dom.js";
import { drawing, labelsAlong, path, scale, text, widthOf } from "./drawing.js";

/** @import { Bar, Layer } from "../../lib/pegboard.js" */
/** @import { Panel } from "./panels.js" */
/** @typedef {Extract<Layer, { type: "columns" }>} Columns */

/** Of more columns than this, a screen reader hears only those with a note. */
const MOST_READ = 30;
const LABEL_STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** @returns {Panel} A table, which is its own text form. */
export function bars() {
  const rows = element("tbody");
  const show = (/** @type {Extract<Layer, { type: "bars" }>} */ { bars, reach }) => {
    const longest = Math.max(reach, ...bars.map(({ value }) => Math.abs(value))) || 1;
    const row = (/** @type {Bar} */ { label, note, value, text, tone }) => {
      const bar = element("span");
      bar.style.width = `${(50 * Math.abs(value)) / longest}%`;
      bar.style.marginLeft = `${50 + (50 * Math.min(0, value)) / longest}%`;
      return element(
        "tr",
        { "data-mark": tone },
        element("th", { scope: "row" }, label),
        element("td", { class: "note" }, note),
        element("td", { class: "track" }, bar),
        element("td", {}, text),
      );
    };
    rows.replaceChildren(...bars.map(row));
  };
  return { body: element("table", { class: "bars" }, rows), show };
}

/** @type {(layer: Columns, room: import("./drawing.js").Room) => SVGElement[]} */
function drawColumns({ bars, across }, { width, height, em }) {
  const [slot, ground] = [width / bars.length, height - 2.7 * em];
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  const y = scale([0, highest], [ground, 2.6 * em]);
  const x = (/** @type {number} */ index) => (index + 0.5) * slot;
  const thickness = Math.max(1, Math.min(0.72 * slot, 4 * em));
  const fits = (/** @type {"text" | "label"} */ part, slots = 1) =>
    bars.every((bar) => widthOf(bar[part], em) + 2 < slots * slot);
  const [hasValues, stride] = [fits("text"), LABEL_STRIDES.find((it) => fits("label", it * 0.8))];

  // A thousand bars are still only a shape for each tone. The one at work is drawn last.
  const outlines = { faint: "", plain: "", given: "", other: "", good: "", bad: "", active: "" };
  /** @type {SVGElement[]} */
  const words = [];
  bars.forEach(({ value, text: written, note, tone }, index) => {
    // A value of 0 is a stub, so that its tone shows.
    const top = Math.min(y(value), ground - (value > 0 || note ? 3 : 0));
    const wide = tone === "active" ? Math.max(3, thickness) : thickness;
    outlines[tone] += `M${x(index) - wide / 2} ${ground}V${top}h${wide}V${ground}z`;
    const say = (/** @type {string} */ what, /** @type {number} */ above) => {
      const margin = widthOf(what, em) / 2;
      const middle = Math.max(margin, Math.min(width - margin, x(index)));
      const attributes = { "data-mark": tone === "faint" ? "plain" : tone };
      words.push(text("value", middle, top - above * em, what, attributes));
    };
    if (hasValues) say(written, 0.7);
    if (tone === "active" && !hasValues) {
      // Above all the bars, since its neighbours may be taller.
      say(note, top / em - 0.7);
      words.push(path("axis", `M${x(index)} ${1.4 * em}V${top}`));
    } else if (note && (tone === "active" || tone === "good" || widthOf(note, em) < slot))
      say(note, 1.85);
  });
  /** @type {[number, string][]} */
  const labels = bars.flatMap(({ label }, index) => {
    const [at, margin] = [x(index), widthOf(label, em) / 2];
    return (index + 1) % (stride ?? 1) || at < margin || at > width - margin ? [] : [[at, label]];
  });
  const shapes = Object.entries(outlines).map(([tone, d]) => path("bar", d, { "data-mark": tone }));
  const tallest = bars.find(({ value }) => value === highest);
  const ceiling = [
    path("rule", `M0 ${y(highest)}H${width}`),
    text("start", 0, y(highest) - 0.7 * em, tallest?.text ?? ""),
  ];
  return [
    ...(hasValues ? [] : ceiling),
    ...shapes,
    path("axis", `M0 ${ground}H${width}`),
    svgElement("g", {}, ...words),
    ...labelsAlong(labels, ground + 0.85 * em, em),
    text("", width / 2, height - 0.65 * em, across),
  ];
}

/** @param {Columns} layer */
function columnsInWords({ title, across, bars }) {
  const told = bars.filter(({ note }) => note || bars.length <= MOST_READ);
  const read = told.filter(({ tone }, index) => tone === "active" || index < MOST_READ);
  const each = read.map(({ label, text, note }) => `${label}: ${text}${note && `, ${note}`}`);
  return `${title}. ${across} ${each.join("; ")}.`;
}

/** @returns {Panel} */
export const columns = () => drawing(drawColumns, columnsInWords);
