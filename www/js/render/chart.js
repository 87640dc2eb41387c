// A series layer as a line chart.

import { element } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { colours, coloursAround, font } from "./colours.js";
import { wholeCopies } from "./whole.js";

/** @import uPlot from "uplot" */
/** @import { Layer } from "../../lib/pegboard.js" */
/** @typedef {Extract<Layer, { type: "series" }>} Series */

/** @type {typeof uPlot | undefined} The library is large, and the first view has no chart. */
let Plot;

async function loadPlot() {
  Plot = (await import("../../lib/uplot.js")).default;
}

/** A copy is drawn at twice its size, so that it is sharp on paper. */
const COPY = { width: 1440, height: 420, look: { em: 24, weight: 2 } };
const DASHES = [[], [6, 4], [2, 3], [9, 3, 2, 3]];
const DASH_NAMES = ["solid", "dashed", "dotted", "double"];
const WHOLE_STEPS = Array.from(
  { length: 45 },
  (_, index) => [1, 2, 5][index % 3] * 10 ** Math.floor(index / 3),
);

/**
 * Ticks for a logarithmic scale: at 1, 2 and 5 times a power of ten, or at fewer where those would crowd.
 * @type {(low: number, high: number, most: number) => number[]}
 */
export function ratioTicks(low, high, most) {
  const room = most / Math.log10(high / low);
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); power++)
    if (power % Math.ceil(1 / room || 1) === 0)
      ticks.push(...(room > 3 ? [1, 2, 5] : [1]).map((it) => Number(`${it}e${power}`)));
  const within = ticks.filter((tick) => tick >= low && tick <= high);
  return within.length > 0 ? within : [Math.sqrt(low * high)];
}

/** @param {(plot: uPlot) => number} most */
const ratioAxis = (most) => ({
  filter: (/** @type {unknown} */ _, /** @type {number[]} */ ticks) => ticks,
  splits: (/** @type {uPlot} */ plot, _axis = 0, low = 1, high = 1) =>
    ratioTicks(low, high, most(plot)),
});

const COMPACT = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** @param {number} value */
export const compact = (value) =>
  (value > 0 && value < 0.001 ? value.toExponential(0) : COMPACT.format(value)).replace("-", "−");

/** @param {Series["lines"]} lines */
const areWhole = (lines) => lines.every(({ y }) => y.every((value) => value % 1 === 0));

/**
 * Colours come round again after four lines, each time with another dash.
 * @param {number} index
 */
const dashOf = (index) => (index + Math.floor(index / 4)) % 4;

/**
 * @param {Series} layer
 * @param {boolean} isLogarithmic Of x.
 * @param {{ em: number, weight: number }} look
 * @returns {import("uplot").Options}
 */
function optionsFor(
  { across, lines, logarithmic },
  isLogarithmic,
  { em, weight },
  inks = colours(),
) {
  const { accent, active, good, other, muted, grid } = inks;
  const isWhole = areWhole(lines);
  const axis = {
    stroke: muted,
    font: font(em),
    grid: { stroke: grid, width: 1 },
    ticks: { show: false },
    values: (/** @type {unknown} */ _, /** @type {number[]} */ ticks) =>
      ticks.map((tick) => (tick === null ? "" : compact(tick))),
  };
  const line = (/** @type {{ label: string }} */ { label }, /** @type {number} */ index) => ({
    label,
    stroke: [accent, active, good, other][index % 4],
    dash: DASHES[dashOf(index)].map((length) => length * weight * devicePixelRatio),
    width: 2.5 * weight,
    // A race that ends within one frame has one sample, which makes no line.
    points: { show: (/** @type {uPlot} */ plot) => plot.data[0].length === 1 },
  });
  return {
    width: 0,
    height: 0,
    padding: [0.7 * em, 1.2 * em, 0, 0],
    cursor: { show: false },
    legend: {
      show: lines.length > 1,
      live: false,
      markers: { dash: (_, index) => DASH_NAMES[dashOf(index - 1)] },
    },
    scales: {
      x: isLogarithmic
        ? { time: false, distr: 3, range: (_, low, high) => [low, high] }
        : { time: false, range: (_, low, high) => [low, Math.max(high, low + 1)] },
      y: logarithmic
        ? { distr: 3, range: (_, low, high) => [low / 2, high * 2] }
        : {
            range: (_, low, high) => [Math.min(0, low), high > 0 ? high * 1.05 : Number(low >= 0)],
          },
    },
    axes: [
      {
        ...axis,
        ...(isLogarithmic ? ratioAxis(({ width }) => width / (5 * em)) : { incrs: WHOLE_STEPS }),
        size: 1.7 * em,
        space: 4.5 * em,
        label: across,
        labelSize: 1.3 * em,
        labelFont: font(em),
      },
      {
        ...axis,
        ...(logarithmic ? ratioAxis(({ height }) => height / (2.5 * em)) : {}),
        ...(isWhole && !logarithmic ? { incrs: WHOLE_STEPS } : {}),
        size: 3.4 * em,
        space: 2.2 * em,
      },
    ],
    series: [{}, ...lines.map(line)],
  };
}

/** @type {(layer: Series) => import("uplot").AlignedData} */
const dataOf = ({ x, lines }) => [x, ...lines.map(({ y }) => y)];

/** @param {Series} layer Says where each line starts and ends, and its range. */
function inWords({ title, across, x, lines }) {
  const each = lines.map(({ label, y }) => {
    const values = y.filter((value) => value !== null);
    const ends = [values[0], values[values.length - 1], Math.min(...values), Math.max(...values)];
    const [first, last, least, most] = ends.map((it) => compact(it ?? 0));
    return values.length > 0
      ? ` ${label}: from ${first} to ${last}, between ${least} and ${most}.`
      : "";
  });
  return `${title} by ${across}, up to ${compact(x.at(-1) ?? 0)}.${each.join("")}`;
}

/**
 * It fills its box.
 * @param {{ isLogarithmic?: boolean }} options The scale is that of x.
 * @returns {import("./panels.js").Panel}
 */
export function chart({ isLogarithmic = false } = {}) {
  const body = element("div", { class: "chart", role: "img" });
  /** @type {uPlot | undefined} */
  let plot;
  let madeFor = "";
  /** @type {Series | undefined} */
  let shown;
  let look = { em: 12, weight: 1 };
  const size = () => {
    const legend = body.querySelector(".u-legend")?.clientHeight ?? 0;
    return { width: body.clientWidth, height: body.clientHeight - legend };
  };
  const sizes = new ResizeObserver(() => {
    const style = getComputedStyle(body);
    const weight = Number(style.getPropertyValue("--line-weight")) || 1;
    look = { em: Number.parseFloat(style.fontSize), weight };
    if (shown) show(shown);
    plot?.setSize(size());
  });
  sizes.observe(body);

  const show = (/** @type {Series} */ layer) => {
    shown = layer;
    const labels = layer.lines.map(({ label }) => label);
    const key = JSON.stringify([
      colours().ink,
      look,
      layer.across,
      layer.logarithmic,
      labels,
      areWhole(layer.lines),
    ]);
    const data = dataOf(layer);
    body.ariaLabel = inWords(layer);
    // A plot that is made with no room stays blank. The observer calls again once there is some.
    if (body.clientHeight === 0) return void (Plot ?? loadPlot().catch(showError));
    if (!Plot) return void loadPlot().then(() => shown && show(shown), showError);
    if (key === madeFor) return plot?.setData(data);
    madeFor = key;
    plot?.destroy();
    const options = optionsFor(layer, isLogarithmic, look, coloursAround(body));
    plot = new Plot({ ...options, ...size() }, data, body);
    // Only now is there a legend to leave room for.
    plot.setSize(size());
  };
  wholeCopies.set(body, (inks) => {
    const copy = element("div", { class: "chart" });
    if (!shown || !Plot) return copy;
    const { look, ...size } = COPY;
    const options = { ...optionsFor(shown, isLogarithmic, look, inks), ...size };
    const still = new Plot(options, dataOf(shown));
    // Otherwise it would be drawn only after the picture has been taken.
    still.batch(() => {});
    const parts = [still.ctx.canvas, ...still.root.querySelectorAll(".u-legend")];
    still.destroy();
    copy.append(...parts);
    return copy;
  });
  const close = () => {
    shown = undefined;
    sizes.disconnect();
    plot?.destroy();
  };
  return { body, show, close };
}
