// Every solution of a size, in a gallery, and the heat map that they make.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import { button, buttonRow, byId, element, field, fold, select, setText } from "../../base/dom.js";
import { cellName, grouped } from "../../base/figures.js";
import { download } from "../../base/files.js";
import { announce } from "../../base/messages.js";
import { Panels } from "../../render/panels.js";
import { sizeOf } from "../shared/common.js";
import { Census } from "./census.js";
import { Gallery } from "./gallery.js";

/** @import { Heat, Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { Workbench } from "../../bench/workbench.js" */

const REDRAW_MILLISECONDS = 150;

/** On a phone the board is far above these controls. */
const revealBoard = () => byId("scenery").scrollIntoView({ block: "nearest" });

export class Laboratory {
  #bench;
  /** @type {Census | undefined} */
  #census;
  /** @type {Heat | undefined} */
  #heat;
  /** @type {Layer | undefined} */
  #heatLayer;
  /** What the census is of, and whether only the heat map asked for it. */
  #subject = { size: 0, given: "", isForHeat: false };
  #timer = 0;

  #symmetry = select([["none", "None needed"], ...wasm.noThreeClasses()], () => this.#discard());
  #countButton = button("Count them all", () => this.#start(false));
  #sampleButton = button("Sample", () => this.#start(true));
  #cancelButtons = ["Cancel", "Stop here"].map((label) =>
    button(label, () => this.#census?.cancel()),
  );
  #progress = element("progress", { max: 1, "aria-label": "Progress" });
  #reports = [element("p", { id: "census-report" }), element("p", { id: "heat-report" })];
  #gallery = new Gallery((shown) => {
    this.#bench.replace((link) => wasm.amend(link, "given", this.#subject.given), { shown });
    revealBoard();
  });
  #saveButton = button("Save these boards", () => this.#save("solutions.txt", "asText"));
  #csvButton = button("Save as CSV", () => this.#save("heat.csv", "heatAsCsv"));
  #profileBox = element("div");
  #profile = new Panels(this.#profileBox);
  #heatFold = fold(
    "Heat map",
    this.#reports[1],
    this.#profileBox,
    buttonRow(this.#csvButton, this.#cancelButtons[1]),
  );
  boxes = [
    fold(
      "Every solution",
      field("With symmetry", this.#symmetry),
      buttonRow(this.#countButton, this.#sampleButton, this.#cancelButtons[0]),
      this.#progress,
      this.#reports[0],
      this.#gallery.box,
      buttonRow(this.#saveButton),
    ),
    this.#heatFold,
  ];

  /**
   * @param {Workbench} bench
   * @param {AbortSignal} signal
   */
  constructor(bench, signal) {
    this.#bench = bench;
    this.#heatFold.ontoggle = () => {
      if (this.#heatFold.open) revealBoard();
      bench.changed();
    };
    signal.addEventListener("abort", () => this.#discard());
    this.#refresh();
  }

  /** Follows the bench. An open heat map starts its own census, by counting where that is quick. */
  show() {
    const [size, { given }] = [sizeOf(this.#bench), this.#bench.scene];
    const { open } = this.#heatFold;
    // A count that the user asked for may have taken long, so an edit of the board leaves it alone.
    const isOutdated = this.#subject.isForHeat && (!open || given !== this.#subject.given);
    if (isOutdated || size !== this.#subject.size) this.#discard();
    if (open && !this.#census) this.#start(undefined);
  }

  get heatLayer() {
    return this.#heatFold.open ? this.#heatLayer : undefined;
  }

  /** @param {Spot} cell */
  heatAt([row, column]) {
    if (!this.#heat || !this.heatLayer) return undefined;
    const { uses, boards } = this.#heat;
    const count = uses[row * sizeOf(this.#bench) + column];
    return `${cellName([row, column])} is used by ${grouped(count)} of ${grouped(boards)} boards (${((100 * count) / boards).toFixed(1)}%).`;
  }

  /** @param {boolean | undefined} isSample The heat map leaves the choice open. */
  #start(isSample) {
    const isForHeat = isSample === undefined;
    this.#discard();
    const [size, { given }] = [sizeOf(this.#bench), this.#bench.scene];
    this.#subject = { size, given, isForHeat };
    const plan = wasm.noThreeCensus(size, this.#symmetry.value, given, isSample);
    const census = new Census(plan, () => {
      this.#timer ||= window.setTimeout(() => this.#refresh(), REDRAW_MILLISECONDS);
    });
    this.#census = census;
    census
      .run()
      .catch((error) => {
        [census.report, plan.scope] = [complaintOf(error), ""];
      })
      .then(() => census === this.#census && announce(census.report));
    this.#refresh();
    if (!isForHeat) this.#cancelButtons[0].focus({ preventScroll: true });
  }

  #discard() {
    if (!this.#census) return;
    this.#census.close();
    this.#census = undefined;
    this.#refresh();
  }

  #refresh() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const census = this.#census;
    this.#heat = census?.collection.heat();
    const label = `${census?.plan.isSample ? "Sampled boards" : "Boards"} using the cell`;
    this.#heatLayer = census?.collection.heatLayer(label);
    const { boards = 0, distances = [], shares = [] } = this.#heat ?? {};
    this.#countButton.hidden = this.#sampleButton.hidden = Boolean(census?.isRunning);
    for (const part of [...this.#cancelButtons, this.#progress]) part.hidden = !census?.isRunning;
    this.#saveButton.hidden = this.#csvButton.hidden = boards === 0;
    this.#progress.value = census?.progress ?? 0;
    const report = census ? census.report + census.plan.scope : "";
    setText(this.#reports[0], report);
    setText(
      this.#reports[1],
      boards === 0
        ? report
        : `${report} The map adds up ${grouped(boards)} boards, rotations and reflections included. An average cell has no colour.`,
    );
    this.#gallery.show(census?.collection, sizeOf(this.#bench));
    const lines = [{ label: "% of boards", y: shares }];
    const title = "% of boards that use a cell";
    this.#profile.show(
      boards > 0
        ? [{ type: "series", title, across: "distance from the centre", x: distances, lines }]
        : [],
    );
    this.#bench.changed();
  }

  /**
   * @param {string} name
   * @param {"asText" | "heatAsCsv"} form
   */
  #save(name, form) {
    download(`no-three-${sizeOf(this.#bench)}-${name}`, this.#census?.collection[form]() ?? "");
  }
}
