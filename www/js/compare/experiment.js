// An experiment on the page: its progress, its table and plot, and what they amount to.

import * as wasm from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import {
  addStyles,
  button,
  buttonRow,
  byId,
  element,
  field,
  muted,
  select,
  setText,
  stack,
} from "../base/dom.js";
import { counted, grouped } from "../base/figures.js";
import { download } from "../base/files.js";
import { clearError, crashes, showError, showNote } from "../base/messages.js";
import { chart } from "../render/chart.js";
import { shelfFor } from "./kept.js";
import { goTo } from "./modes.js";
import { listItems, Table, titlesOf } from "./table.js";
import { TrialList } from "./trial-list.js";
import { Trials } from "./trials.js";

/** @import { Layer, Lineup, Report } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */

await addStyles("experiment.css", import.meta.url);

/** With no more rows than this, a lone contender's values share one plot. */
const MOST_LINES = 8;

export class ExperimentView {
  #bench;
  /** @type {Trials | undefined} It outlives a visit to one of its trials. */
  #trials;
  /** @type {Lineup | undefined} */
  #lineup;
  /** @type {Report | undefined} */
  #shown;
  /** @type {Layer | undefined} */
  #plot;
  /** Why it cannot run. */
  #refusal = "";

  #table = new Table("Results");
  #chart = chart({ height: 210, isLogarithmic: true });
  #plotTitle = element("h2");
  #value = select([], () => this.#draw());
  #valueField = field("Plot for", this.#value);
  #plotBox = element(
    "div",
    { class: "panel" },
    element("div", { class: "plot-head" }, this.#plotTitle, this.#valueField),
    this.#chart.body,
  );
  #method = muted();
  stage = element("div", { class: "experiment" }, this.#table.box, this.#plotBox, this.#method);

  #progress = element("progress", { "aria-label": "Progress" });
  #count = element("span", { class: "muted" });
  #cancel = button("Cancel", () => {
    this.#trials?.stop();
    byId("solve").focus({ preventScroll: true });
  });
  #progressBox = element(
    "div",
    { class: "buttons progress" },
    this.#progress,
    this.#cancel,
    this.#count,
  );
  #findings = element("ul", { class: "findings" });
  #list = new TrialList((link, steps) => this.#openTrial(link, steps));
  #saving = buttonRow(
    button("Save as CSV", () => this.#save("csv", "asCsv")),
    button("Save as JSON", () => this.#save("json", "asJson")),
  );
  side = stack(this.#progressBox, this.#findings, this.#saving, this.#list.box);

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    addEventListener("pagehide", () => this.#keep());
    // The results lay in the memory of the instance that crashed.
    crashes.addEventListener("crash", () => {
      this.#trials?.abandon();
      this.#trials = undefined;
      this.#refusal = "The results were lost. Press Reset to start again.";
    });
  }

  get driver() {
    return {
      isPlaying: Boolean(this.#trials?.isRunning),
      play: () => this.#play(),
      pause: () => this.#trials?.stop(),
    };
  }

  reset() {
    const link = this.#bench.contestLink;
    shelfFor("experiment", link).clear();
    this.#prepare(link);
  }

  /**
   * @param {string} link
   * @param {Lineup} lineup
   */
  enter(link, lineup) {
    this.#lineup = lineup;
    if (link === this.#trials?.link) return;
    this.#value.replaceChildren(
      ...lineup.values.map((value) => new Option(`${lineup.varied} ${value}`, value)),
    );
    this.#prepare(link);
  }

  leave() {
    this.#trials?.stop();
    this.#keep();
  }

  #keep() {
    if (this.#trials?.done) shelfFor("experiment", this.#trials.link).put(this.#trials.log);
  }

  /** @returns {[text: string, tone: string]} */
  status() {
    if (!this.#trials) return [this.#refusal, "bad"];
    const { done, total, isRunning, report } = this.#trials;
    const all = counted(total, "trial");
    if (isRunning) return ["Running…", "plain"];
    if (done === 0) return [`Press Solve to run ${all}.`, "plain"];
    if (!report.complete)
      return [`Stopped after ${grouped(done)} of ${all}. Solve runs the rest.`, "ended"];
    const [only, other] = report.comparisons;
    return [only && !other ? `Finished: ${only.sentence}` : `Finished: ${all}.`, "ended"];
  }

  show() {
    const trials = this.#trials;
    this.stage.hidden = this.side.hidden = !trials;
    if (!trials) return;
    const { done, total, isRunning } = trials;
    this.#progressBox.hidden = !isRunning;
    Object.assign(this.#progress, { max: total, value: done });
    setText(this.#count, `${grouped(done)} of ${grouped(total)} trials`);
    this.#saving.hidden = done === 0 || isRunning;
    this.#list.show(this.#saving.hidden ? undefined : trials);
    this.#draw(trials.report === this.#shown);
  }

  #draw(isUnchanged = false) {
    if (!this.#trials || !this.#lineup) return;
    const { report, experiment } = this.#trials;
    const { results, setting, comparisons } = report;
    const hasRivals = this.#lineup.labels.length > 1;
    const plotsAll = !setting || (!hasRivals && results.length <= MOST_LINES);
    const rows = [...results.keys()].filter(
      (row) => plotsAll || results[row].value === this.#value.value,
    );
    if (!isUnchanged) {
      this.#shown = report;
      this.#table.show(
        [...(setting ? [setting] : []), "Contender", ...titlesOf(report)],
        results.map(({ value, solver, cells }) => [...(value ? [value] : []), solver, ...cells]),
      );
      setText(this.#method, report.method);
      // A lone finding stands in the status.
      const sentences = comparisons.length > 1 ? comparisons.map((it) => it.sentence) : [];
      this.#findings.replaceChildren(...listItems(sentences));
      this.#plot = experiment.plot(Uint32Array.from(rows));
    }
    const plot = this.#plot;
    this.#valueField.hidden = plotsAll;
    this.#plotBox.hidden = this.#trials.done === 0;
    this.#chart.body.hidden = !plot;
    if (plot?.type !== "series") return setText(this.#plotTitle, "No successes here");
    setText(this.#plotTitle, plot.title);
    this.#chart.show(plot);
  }

  /** @param {string} link */
  #prepare(link) {
    this.#trials?.stop();
    try {
      this.#trials = new Trials(link, () => this.#bench.changed());
      this.#trials.adopt(shelfFor("experiment", link).take());
    } catch (error) {
      this.#trials = undefined;
      this.#refusal = complaintOf(error);
    }
  }

  /** After the end, it starts over with other seeds. */
  #play() {
    if (!this.#trials) return showError(this.#refusal);
    if (this.#trials.report.complete) this.#bench.amend("seed", wasm.freshSeed());
    clearError();
    this.#trials?.run().catch(showError);
  }

  /**
   * @param {string} link
   * @param {number} steps
   */
  #openTrial(link, steps) {
    const bench = this.#bench;
    const { contestLink } = bench;
    goTo(bench, link);
    bench.player.scrub(steps);
    const back = button("Back to the experiment", () => {
      goTo(bench, contestLink);
      byId("solve").focus({ preventScroll: true });
    });
    showNote("This is one trial, at its end. The timeline goes back through it.", back);
    back.focus({ preventScroll: true });
    byId("scenery").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} extension
   * @param {"asCsv" | "asJson"} form
   */
  #save(extension, form) {
    const name = `${this.#bench.scene.puzzle}-experiment.${extension}`;
    download(name, this.#trials?.experiment[form]() ?? "");
  }
}
