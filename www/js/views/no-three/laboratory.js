// Every solution of a size, in a gallery, and the heat map that they make.

import * as wasm from "../../../lib/pegboard.js";
import {
  button,
  byId,
  download,
  element,
  field,
  fold,
  grouped,
  select,
  setText,
} from "../../base/dom.js";
import { announce } from "../../base/messages.js";
import { Panels } from "../../render/panels.js";
import { complaintOf, sizeOf } from "../shared/common.js";
import { Census } from "./census.js";
import { Gallery } from "./gallery.js";
import { CLASSES } from "./symmetry.js";

/** @import { Heat, Layer, Spot } from "../../../lib/pegboard.js" */
/** @import { Workbench } from "../../bench/workbench.js" */

const REDRAW_MILLISECONDS = 150;

/** The largest sizes that take about a minute to count, with no pins. */
const REACH = {
  none: 13,
  rot2: 20,
  dia1: 21,
  ort1: 22,
  rot4: 34,
  rct4: 35,
  dia2: 36,
  ort2: 36,
  full: 40,
};
/** Past this size, a sample with no symmetry would be too slow in coming. */
const LARGEST_UNAIDED_SAMPLE = 15;

/** On a phone the board is far above these controls. */
const revealBoard = () => byId("scenery").scrollIntoView({ block: "nearest" });

export class Laboratory {
  #bench;
  /** @type {Census | undefined} */
  #census;
  /** @type {Heat | undefined} */
  #heat;
  /** What the census is of, whether only the heat map asked for it, and its scope in words. */
  #subject = { size: 0, given: "", isForHeat: false };
  #scope = "";
  #timer = 0;

  #symmetry = select([["none", "None needed"], ...CLASSES], () => this.#discard());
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
    element("div", { class: "buttons" }, this.#csvButton, this.#cancelButtons[1]),
  );
  boxes = [
    fold(
      "Every solution",
      field("With symmetry", this.#symmetry),
      element(
        "div",
        { class: "buttons" },
        this.#countButton,
        this.#sampleButton,
        this.#cancelButtons[0],
      ),
      this.#progress,
      this.#reports[0],
      this.#gallery.box,
      element("div", { class: "buttons" }, this.#saveButton),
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
    const reach = REACH[/** @type {keyof typeof REACH} */ (this.#symmetry.value)];
    if (open && !this.#census) this.#start(size > reach, true);
  }

  /** @returns {Layer | undefined} */
  get heatLayer() {
    if (!this.#heatFold.open || !this.#heat?.boards) return undefined;
    const values = this.#heat.uses;
    const label = this.#census?.isSample
      ? "Sampled boards using the cell"
      : "Boards using the cell";
    const [columns, high] = [sizeOf(this.#bench), values.reduce((a, b) => Math.max(a, b))];
    return {
      type: "cells",
      label,
      columns,
      values,
      low: 0,
      neutral: (2 * this.#heat.boards) / columns,
      high,
    };
  }

  /** @param {Spot} cell */
  heatAt([row, column]) {
    if (!this.#heat || !this.heatLayer) return undefined;
    const { uses, boards } = this.#heat;
    const count = uses[row * sizeOf(this.#bench) + column];
    return `(${row + 1}, ${column + 1}) is used by ${grouped(count)} of ${grouped(boards)} boards (${((100 * count) / boards).toFixed(1)}%).`;
  }

  /** @param {boolean} isSample */
  #start(isSample, isForHeat = false) {
    this.#discard();
    const [size, { given }] = [sizeOf(this.#bench), this.#bench.scene];
    this.#subject = { size, given, isForHeat };
    const chosen = this.#symmetry.value;
    const symmetry =
      isSample && chosen === "none" && size > LARGEST_UNAIDED_SAMPLE ? "auto" : chosen;
    const limits = [
      symmetry === "auto" ? "the symmetry that the search chooses" : symmetry,
      given ? "the pins as they were at its start" : "none",
    ].filter((it) => it !== "none");
    this.#scope = limits.length > 0 ? ` Only boards with ${limits.join(" and ")}.` : "";
    const census = new Census({ size, symmetry, given, isSample }, () => {
      this.#timer ||= window.setTimeout(() => this.#refresh(), REDRAW_MILLISECONDS);
    });
    this.#census = census;
    census
      .run()
      .catch((error) => {
        census.report = complaintOf(error);
        this.#scope = "";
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
    const { boards = 0, distances = [], shares = [] } = this.#heat ?? {};
    this.#countButton.hidden = this.#sampleButton.hidden = Boolean(census?.isRunning);
    for (const part of [...this.#cancelButtons, this.#progress]) part.hidden = !census?.isRunning;
    this.#saveButton.hidden = this.#csvButton.hidden = boards === 0;
    this.#progress.value = census?.progress ?? 0;
    const report = census ? census.report + this.#scope : "";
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
