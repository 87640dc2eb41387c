// A race: each contender's live drawing, and one chart.

import { addStyles, element, muted, setText, stack } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { showError } from "../base/messages.js";
import { Board } from "../render/board.js";
import { slideShow } from "../render/motion.js";
import { isMain, Panels } from "../render/panels.js";
import { loadView } from "../views/load.js";
import { shelfFor } from "./kept.js";
import { RaceChart } from "./race-chart.js";

/** @import { LaneFrame, Lineup, RaceFrame } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */
/** @import { View } from "../views/view.js" */

await addStyles("race.css", import.meta.url);

class Lane {
  #name = element("h2");
  #outcome = element("span");
  #steps = element("span");
  #result = element("p", { class: "lane-result" }, this.#outcome, this.#steps);
  #sentence = element("p", { class: "muted lane-sentence" });
  #boardBox = element("div", { class: "lane-drawing" });
  #panelsBox = element("div", { class: "lane-drawing" });
  #board;
  #panels = new Panels(this.#panelsBox);
  box = element(
    "div",
    { class: "lane" },
    element("div", { class: "lane-head" }, this.#name, this.#result),
    this.#boardBox,
    this.#panelsBox,
    this.#sentence,
  );

  /**
   * @param {string} label
   * @param {AbortSignal} signal
   */
  constructor(label, signal) {
    this.#name.textContent = this.#name.title = label;
    this.#board = new Board(this.#boardBox, signal);
    this.#board.describe(`The board of ${label}`);
    this.#panelsBox.hidden = true;
    signal.addEventListener("abort", () => this.#panels.show([]));
  }

  /**
   * @param {LaneFrame} lane
   * @param {View} view
   * @param {Workbench} bench
   */
  show({ frame, result }, view, { scene }) {
    const steps = counted(frame.total, "step");
    // The board may hold a picture back, and the words wait for it.
    const onShown = () => {
      setText(this.#outcome, result ?? "");
      setText(this.#steps, result ? `, ${steps}` : steps);
      setText(this.#sentence, frame.ending?.verdict ?? frame.sentence);
      this.box.dataset.outcome = frame.ending?.outcome ?? "";
      this.box.ariaBusy = null;
    };
    this.box.ariaBusy = "true";
    const ground = view.ground(scene, frame.position, frame.layers);
    this.#boardBox.hidden = !ground;
    this.#panelsBox.hidden = Boolean(ground);
    const atOnce = frame.total === 0;
    if (ground) return this.#board.show(ground, frame.layers, { atOnce, onShown });
    onShown();
    const panels = frame.layers.filter((layer) => "title" in layer);
    const main = panels.find(isMain) ?? panels[0];
    this.#panels.show(main ? [main] : []);
  }
}

export class RaceView {
  #bench;
  #clock = element("p", { id: "race-clock" });
  #chart = new RaceChart();
  stage = element("div", { class: "lanes" });
  side = stack(
    this.#clock,
    this.#chart.box,
    muted(
      "The contenders take turns on one core, and only the time inside each one counts. A race is one seed, so luck has its part: an experiment tells skill from chance.",
    ),
  );
  /** @type {Lane[]} */
  #lanes = [];
  /** @type {View | undefined} */
  #view;
  /** @type {RaceFrame | undefined} */
  #shown;
  #isDue = slideShow();
  /** @type {RaceFrame | undefined} How it was left. Times cannot be replayed, so it cannot go on. */
  #left;
  /** @type {ReturnType<typeof shelfFor> | undefined} */
  #shelf;
  #life = new AbortController();

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    addEventListener("pagehide", () => this.#keep());
    bench.addEventListener("change", () => {
      const { isPlaying, frame } = bench.player;
      if (this.#left && bench.contest === this && (isPlaying || frame?.total)) this.reset();
    });
  }

  get #frame() {
    const live = /** @type {unknown} */ (this.#bench.player.frame);
    return this.#left ?? /** @type {RaceFrame | undefined} */ (live);
  }

  /**
   * @param {string} link
   * @param {Lineup} lineup
   */
  enter(link, { labels }) {
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#lanes = labels.map((label) => new Lane(label, signal));
    this.stage.replaceChildren(...this.#lanes.map(({ box }) => box));
    this.#view = this.#shown = undefined;
    this.#shelf = shelfFor("race", link);
    const kept = this.#shelf.take();
    const isSound = kept?.frame?.lanes?.length === labels.length && Array.isArray(kept.samples);
    this.#left = isSound ? kept.frame : undefined;
    this.#chart.restore(isSound ? kept.samples : []);
    const adopt = (/** @type {View} */ view) => {
      if (signal.aborted) return;
      this.#view = view;
      this.#bench.changed();
    };
    loadView(this.#bench.scene.puzzle).then(adopt, showError);
  }

  leave() {
    this.#keep();
    this.#shelf = undefined;
    this.#life.abort();
  }

  reset() {
    this.#shelf?.clear();
    this.#left = this.#shown = undefined;
    this.#chart.restore([]);
  }

  #keep() {
    if (this.#shown?.total) this.#shelf?.put({ frame: this.#shown, samples: this.#chart.outline });
    else if (this.#shown && this.#shelf?.take()) this.#shelf.clear();
  }

  /** @returns {[text: string, tone: string]} */
  status() {
    const [frame, { isPlaying }] = [this.#frame, this.#bench.player];
    if (this.#left) {
      const { ending, standing } = this.#left;
      const state = ending?.verdict ?? standing ?? "The race was left here.";
      return [`${state} Solve runs it again from the start.`, standing ? "good" : "ended"];
    }
    if (frame?.ending) return [frame.ending.verdict, frame.standing ? "good" : "ended"];
    if (frame?.standing) return [`${frame.standing} The race is not over.`, "good"];
    if (isPlaying) return ["Running…", "plain"];
    return [frame?.total ? "Paused." : "Press Solve to start the race.", "plain"];
  }

  show() {
    const [frame, view] = [this.#frame, this.#view];
    if (!frame) {
      this.#chart.restore([]);
      setText(this.#clock, "");
    }
    if (!frame || !view || frame === this.#shown) return;
    if (!this.#isDue(this.#bench.player.isPlaying)) return;
    this.#shown = frame;
    try {
      for (const [index, lane] of this.#lanes.entries())
        lane.show(frame.lanes[index], view, this.#bench);
      setText(this.#clock, `Computing time for each: ${frame.total > 0 ? frame.time : "0"}`);
      this.#chart.show(frame);
    } catch (error) {
      if (!this.#left) throw error;
      // What storage held was damaged.
      this.reset();
      this.#bench.changed();
    }
  }
}
