// Every solution of a size, in a gallery, and the heat map that they make.

import * as wasm from "../../../lib/pegboard.js";
import { button, buttonRow, byId, div, element, field, select, setText } from "../../base/dom.js";
import { cellName, grouped } from "../../base/figures.js";
import { download } from "../../base/files.js";
import { announce } from "../../base/messages.js";
import { isReturn, keep, recall } from "../../base/storage.js";
import { Panels, STAGE } from "../../render/panels.js";
import { wipe } from "../../state/actions.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { countSubject } from "../shared/solutions.js";
import { Census } from "./census.js";
import { Gallery } from "./gallery.js";

/** @import { Heat, Layer, Spot } from "../../../lib/pegboard.js" */

const REDRAW_MILLISECONDS = 150;

/** On a phone the board is far above these controls. */
const revealBoard = () => byId("display").scrollIntoView({ block: "nearest" });

export class Laboratory {
  /** @type {Census | undefined} The census of the pins on screen. */
  #census;
  /**
   * The census that was last started here. One that the user asked for may take long, so it goes on
   * under other pins.
   * @type {{ census: Census, subject: string, size: number, isAsked: boolean } | undefined}
   */
  #job;
  /** @type {Heat | undefined} */
  #heat;
  /** @type {Layer | undefined} */
  #heatLayer;
  #timer = 0;
  #restore = derived((/** @type {unknown} */ _findings) =>
    Census.from(store.doc.result("census", countSubject())),
  );
  #followTab = derived((/** @type {boolean} */ isOpen) => {
    keep("heat map", isOpen || undefined);
    if (isOpen) revealBoard();
  });
  #follow = derived((/** @type {unknown[]} */ ..._) => this.#refresh());

  #symmetry = select([["none", "None needed"], ...wasm.noThreeClasses()], () => {
    this.#dropJob();
    store.redraw();
  });
  #countButton = button("Count them all", () => this.#start(false));
  #sampleButton = button("Sample", () => this.#start(true));
  #cancelButtons = ["Cancel", "Stop here"].map((label) =>
    button(label, () => this.#job?.census.cancel()),
  );
  #progress = element("progress", { max: 1, "aria-label": "Progress" });
  #reports = [element("p", { id: "census-report" }), element("p", { id: "heat-report" })];
  #gallery = new Gallery((shown) => {
    store.commit(store.doc.withPlayed(shown));
    revealBoard();
  });
  #saveButton = button("Save these boards", () => this.#save("solutions.txt", "asText"));
  #csvButton = button("Save as CSV", () => this.#save("heat.csv", "heatAsCsv"));
  #profileBox = element("div", { class: "heat-profile" });
  #profile = new Panels(this.#profileBox);
  #heatTab;

  /**
   * @param {import("../view.js").Host["addTab"]} addTab
   * @param {AbortSignal} signal
   */
  constructor(addTab, signal) {
    addTab(
      "solutions",
      "Every solution",
      div(
        "buttons fields",
        field("With symmetry", this.#symmetry),
        this.#countButton,
        this.#sampleButton,
        this.#cancelButtons[0],
        this.#saveButton,
      ),
      this.#progress,
      this.#reports[0],
      this.#gallery.box,
    );
    const buttons = buttonRow(this.#csvButton, this.#cancelButtons[1]);
    this.#heatTab = addTab("heat", "Heat map", this.#reports[1], this.#profileBox, buttons);
    this.#symmetry.value = store.doc.result("census", countSubject())?.findings?.symmetry ?? "";
    this.#symmetry.value ||= "none";
    if (isReturn && recall("heat map") === true) this.#heatTab.open();
    signal.addEventListener("abort", () => {
      this.#dropJob();
      keep("heat map", undefined);
    });
  }

  /** Follows the document. An open heat map starts its own census, by counting where that is quick. */
  show() {
    const [subject, open] = [countSubject(), this.#heatTab.isOpen];
    this.#followTab(open);
    const { isAsked, size, subject: began } = this.#job ?? {};
    if (isAsked ? size !== store.size : !open || began !== subject) this.#dropJob();
    const kept = store.doc.result("census", subject)?.findings;
    // Undo has gone back past the start of the job.
    if (isAsked && began === subject && kept && kept !== this.#job?.census.findings)
      this.#dropJob();
    const isKept = kept?.symmetry === this.#symmetry.value;
    const own = this.#job?.subject === subject ? this.#job.census : undefined;
    this.#census = own ?? (isKept ? this.#restore(kept) : undefined);
    if (open && !this.#census && !this.#job?.census.isRunning) this.#start(undefined);
    this.#follow(this.#census, this.#job, subject);
  }

  get heatLayer() {
    return this.#heatTab.isOpen ? this.#heatLayer : undefined;
  }

  /** @param {Spot} cell */
  heatAt([row, column]) {
    if (!this.#heat || !this.heatLayer) return undefined;
    const { uses, boards } = this.#heat;
    const count = uses[row * store.size + column];
    return `${cellName([row, column])} is used by ${grouped(count)} of ${grouped(boards)} boards (${((100 * count) / boards).toFixed(1)}%).`;
  }

  /** @param {boolean | undefined} isSample The heat map leaves the choice open. */
  async #start(isSample) {
    this.#dropJob();
    const [{ size, setup }, symmetry] = [store, this.#symmetry.value];
    const plan = wasm.noThreeCensus(size, symmetry, setup.given, isSample);
    const census = new Census({ plan, symmetry, positions: [] });
    const job = { census, subject: countSubject(), size, isAsked: isSample !== undefined };
    if (job.isAsked) wipe("census", job.subject);
    [this.#job, this.#census] = [job, census];
    const update = () => {
      if (this.#job !== job) return;
      if (job.isAsked) store.report("census", job.subject, census.toKeep);
      this.#refresh();
      store.redraw();
    };
    const running = census.run(() => {
      this.#timer ||= window.setTimeout(update, REDRAW_MILLISECONDS);
    });
    update();
    if (job.isAsked) this.#cancelButtons[0].focus({ preventScroll: true });
    await running;
    update();
    if (this.#job === job) announce(census.report);
  }

  #dropJob() {
    this.#job?.census.cancel();
    this.#job = undefined;
  }

  #refresh() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const [census, job] = [this.#census, this.#job?.census];
    const isRunning = Boolean(job?.isRunning);
    this.#heat = census?.collection.heat();
    const label = `${census?.findings.plan.isSample ? "Sampled boards" : "Boards"} using the cell`;
    this.#heatLayer = census?.collection.heatLayer(label);
    const { boards = 0, distances = [], shares = [] } = this.#heat ?? {};
    this.#countButton.hidden = this.#sampleButton.hidden = isRunning;
    for (const part of [...this.#cancelButtons, this.#progress]) part.hidden = !isRunning;
    this.#saveButton.hidden = this.#csvButton.hidden = boards === 0;
    this.#progress.value = job?.progress ?? 0;
    const elsewhere = job && !job.findings.conclusion ? `For other pins: ${job.report}` : "";
    const report = census?.report ?? elsewhere;
    const map = ` The map adds up ${grouped(boards)} boards, rotations and reflections included. An average cell has no colour.`;
    setText(this.#reports[0], report);
    setText(this.#reports[1], boards === 0 ? report : report + map);
    this.#gallery.show(census?.collection, store.size);
    const lines = [{ label: "% of boards", y: shares }];
    const title = "% of boards that use a cell";
    this.#profile.show(
      boards > 0
        ? [
            {
              type: "series",
              panel: STAGE,
              title,
              across: "Distance from the centre",
              x: distances,
              lines,
              logarithmic: false,
            },
          ]
        : [],
    );
  }

  /**
   * @param {string} name
   * @param {"asText" | "heatAsCsv"} form
   */
  #save(name, form) {
    download(`no-three-${store.size}-${name}`, this.#census?.collection[form]() ?? "");
  }
}
