// Reruns a published result, and sets what was published beside what we get.

import * as wasm from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, buttonRow, div, element, muted, setText, stack } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { keep, recall } from "../base/storage.js";
import { Board } from "../render/board.js";
import { gridBackdrop } from "../render/grid.js";
import { numbersOn } from "../views/no-three/heat.js";
import { countSolutions } from "../work/counting.js";
import { ReportParts, tableBox, tableOf } from "./report.js";
import { Trials } from "./trials.js";

/** @import { Summary } from "../../lib/pegboard.js" */

/**
 * @typedef {object} Reproduction An entry of reproductions.json.
 * @property {string} title
 * @property {string} question
 * @property {string} claim What the publication says.
 * @property {string} [figure] The title over the published figures.
 * @property {"generations" | "heat"} [measure] What to set beside them, if not the median work.
 * @property {Case[]} cases
 *
 * @typedef {object} Case
 * @property {string} label
 * @property {string} link
 * @property {string[]} published For each row of its results.
 *
 * @typedef {{ signal: AbortSignal, open(link: string, log: unknown): void }} Host
 */

/**
 * Starts it, and gives the elements that it fills.
 * @param {Reproduction} reproduction
 * @param {Host} host
 */
export function reproduce(reproduction, host) {
  const state = element("p", { class: "reproduction-state", "aria-live": "polite" }, "Running…");
  const box = stack();
  const run = reproduction.measure === "heat" ? addUpSolutions : runExperiments;
  run(reproduction, host, box).then(
    (text) => setText(state, text),
    (error) => state.replaceWith(element("p", { role: "alert" }, complaintOf(error))),
  );
  return [element("p", {}, reproduction.claim), state, box];
}

/**
 * @param {Reproduction} reproduction
 * @param {Host} host
 * @param {HTMLElement} box
 */
async function runExperiments({ cases, figure = "Published", measure }, { signal, open }, box) {
  let isCancelled = false;
  const cancel = () => {
    isCancelled = true;
    for (const trials of all) trials.stop();
  };
  const parts = new ReportParts(cancel);
  const sum = (/** @type {"done" | "total"} */ key) => all.reduce((sum, it) => sum + it[key], 0);
  const ours = (/** @type {Summary} */ { cells: [solved, share, median], generations }) => {
    if (measure !== "generations") return [median, solved, share];
    const found = generations && `${generations.best} / ${generations.mean.toFixed(0)}`;
    return [found ?? (solved && "none solved"), solved, share];
  };

  const show = () => {
    const [solved, share, median] = all[0].report.titles;
    const work =
      measure === "generations"
        ? "Ours, of the solved trials only"
        : `Ours: ${median.toLowerCase()}`;
    const rows = all.flatMap(({ report: { results, setting } }, index) =>
      results.map((result, row) => {
        const { label, published } = cases[index];
        const name = result.value ? `${setting} ${result.value}` : label;
        return [name, result.solver, published[row] ?? "", ...ours(result)];
      }),
    );
    const table = tableOf(["Case", "Contender", figure, work, solved, share], rows);
    const sentences = all.flatMap(({ report }, index) =>
      report.comparisons.map(({ sentence }) =>
        report.setting ? sentence : `${cases[index].label}: ${sentence}`,
      ),
    );
    parts.show(table, sentences, all[0].report.method);
    parts.showProgress({ done: sum("done"), total: sum("total") });
  };
  // A link as the page writes it names each solver's revision, so no log outlives that.
  const links = cases.map(({ link }) => wasm.Link.open(link).text);
  const all = links.map(
    (link) =>
      new Trials(link, recall(`rerun ${link}`), (log) => {
        keep(`rerun ${link}`, log);
        show();
      }),
  );
  signal.addEventListener("abort", cancel);
  const openers = links.map((link, index) =>
    button(cases[index].label, () => open(link, recall(`rerun ${link}`))),
  );
  const opening = buttonRow("Open as an experiment:", ...openers);
  box.append(parts.progress, parts.table, parts.findings, parts.method, opening);
  try {
    for (const trials of all) if (!isCancelled) await trials.run();
  } finally {
    parts.progress.remove();
  }
  const total = `${grouped(sum("total"))} trials.`;
  return isCancelled ? `Stopped after ${grouped(sum("done"))} of ${total}` : `Finished: ${total}`;
}

/**
 * @param {Reproduction} reproduction
 * @param {Host} host
 * @param {HTMLElement} box
 */
async function addUpSolutions({ cases: [{ link, published }] }, { signal }, box) {
  const collection = new wasm.Collection(wasm.Link.open(link).setup);
  const onProgress = (/** @type {unknown} */ _, /** @type {string[]} */ found) => {
    for (const position of found) collection.add(position, false);
  };
  await countSolutions(link, { signal, onProgress, wantsSolutions: () => true });
  const { boards, distances, shares } = collection.heat();
  const heat = collection.heatLayer("");
  if (signal.aborted || heat?.type !== "cells") return "";

  const size = heat.columns;
  const boardBox = div("heat");
  const table = tableOf(
    ["Distance from the centre", "Published", "Ours: boards that use a cell there"],
    distances.map((distance, ring) => [
      distance.toFixed(1),
      published[ring],
      `${shares[ring].toFixed(0)}%`,
    ]),
  );
  const average = `An average cell is used by ${((100 * heat.neutral) / boards).toFixed(0)}% of the boards.`;
  box.append(boardBox, tableBox(table), muted(average));
  const board = new Board(boardBox, signal);
  board.describe("The heat map, with the number of solutions that use each cell");
  board.show(gridBackdrop(size), [heat, ...numbersOn(heat)], { atOnce: true });
  return `Finished: all ${boards} solutions, added up cell by cell.`;
}
