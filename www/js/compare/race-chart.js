// The one chart of a race: whatever every contender's frames can tell, against computing time.

import { div, field, select, setOptions } from "../base/dom.js";
import { chart } from "../render/chart.js";

/** @import { Frame, RaceFrame } from "../../lib/pegboard.js" */

/** @typedef {{ seconds: number, lanes: { measures: Record<string, number>, hasEnded: boolean }[] }} Sample */

const MOST_SAMPLES = 600;
const SAMPLES_IN_OUTLINE = 100;

/** @type {[name: string, seconds: number][]} */
const UNITS = [
  ["seconds", 1],
  ["milliseconds", 1e-3],
  ["microseconds", 1e-6],
];

/**
 * A frame's numbers by name, with the likeliest to show progress first.
 * @param {Frame} frame
 */
function measuresOf({ statistics, layers, total }) {
  /** @type {[string, number][]} */
  const measures = statistics
    .map(({ label, value }) => [label, Number(value.replaceAll(",", "").replace("−", "-"))])
    .reverse()
    .flatMap(([label, value]) => (Number.isNaN(value) ? [] : [[`${label}`, Number(value)]]));
  const pieces = layers.flatMap((it) => (it.type === "marks" && it.role === "piece" ? [it] : []));
  if (pieces.length > 0) measures.push(["Pieces placed", pieces.flatMap(({ at }) => at).length]);
  return Object.fromEntries([...measures, ["Steps", total]]);
}

export class RaceChart {
  /** @type {Sample[]} */
  samples = [];
  /** @type {RaceFrame | undefined} */
  #frame;
  #chosen = "";
  #menu = select([], (name) => {
    this.#chosen = name;
    this.#draw();
  });
  #chart = chart();
  box = div("panels", div("plot-head", field("Chart", this.#menu)), this.#chart.body);

  /** @param {RaceFrame} frame Gives the samples up to it, and few enough to store. */
  outline(frame) {
    const samples = this.samples.filter(({ seconds }) => seconds <= frame.seconds);
    return samples.length > SAMPLES_IN_OUTLINE ? thinned(samples, SAMPLES_IN_OUTLINE) : samples;
  }

  /** @param {RaceFrame} frame */
  add(frame) {
    const { seconds } = frame;
    const lanes = frame.lanes.map((it) => ({
      measures: measuresOf(it.frame),
      hasEnded: Boolean(it.result),
    }));
    const others = this.samples.filter((it) => it.seconds !== seconds);
    const kept = others.length > MOST_SAMPLES ? thinned(others, MOST_SAMPLES / 2) : others;
    this.samples = [...kept, { seconds, lanes }].sort((a, b) => a.seconds - b.seconds);
  }

  /** @param {RaceFrame} frame One that has been added. */
  show(frame) {
    this.#frame = frame;
    const [{ lanes }] = this.samples.filter(({ seconds }) => seconds <= frame.seconds).slice(-1);
    const shared = Object.keys(lanes[0].measures).filter((name) =>
      lanes.every(({ measures }) => name in measures),
    );
    if (`${shared}` !== `${[...this.#menu.options].map(({ value }) => value)}`) {
      setOptions(this.#menu, shared);
      this.#menu.value = shared.includes(this.#chosen) ? this.#chosen : shared[0];
    }
    this.#draw();
  }

  #draw() {
    if (!this.#frame) return;
    const { seconds: now, lanes } = this.#frame;
    const samples = this.samples.filter(({ seconds }) => seconds <= now);
    const [unit, length] = UNITS.find(([, length]) => now >= 2 * length) ?? UNITS[2];
    const title = this.#menu.value;
    const lines = lanes.map(({ label }, lane) => {
      const y = samples.map(({ lanes }, at) =>
        samples[at - 1]?.lanes[lane].hasEnded ? null : (lanes[lane].measures[title] ?? null),
      );
      return { label, y };
    });
    const x = samples.map(({ seconds }) => seconds / length);
    this.#chart.show({ title, across: `${unit} of computing time`, x, lines });
  }
}

/**
 * Keeps one sample in each of so many equal spans of time.
 * @param {Sample[]} samples
 * @param {number} spans
 */
function thinned(samples, spans) {
  const span = samples[samples.length - 1].seconds / spans;
  const spanOf = (/** @type {number} */ at) => Math.floor(samples[at].seconds / span);
  return samples.filter((_, at) => at === 0 || spanOf(at) !== spanOf(at - 1));
}
