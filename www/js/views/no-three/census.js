// Gathers solutions in workers: all of them by counting, or some by repeated search.

import * as wasm from "../../../lib/pegboard.js";
import { counted, duration, grouped, toTwoFigures } from "../../base/figures.js";
import { release } from "../../base/wasm.js";
import { countSolutions } from "../../work/counting.js";
import { Remote, TEAM_SIZE } from "../../work/remote.js";

const MOST_KEPT = 200_000;
const SECONDS_IN_A_DAY = 86_400;
const MOST_SEARCHES = 2000;

export class Census {
  collection;
  plan;
  isRunning = true;
  /** One sentence on how far it has got. */
  report = "Starting…";
  /** From 0 to 1. */
  progress = 0;
  #kept = 0;
  #life = new AbortController();
  #started = performance.now();
  #onChange;

  /**
   * @param {import("../../../lib/pegboard.js").CensusPlan} plan
   * @param {() => void} onChange
   */
  constructor(plan, onChange) {
    this.plan = plan;
    this.collection = new wasm.Collection(plan.link);
    this.#onChange = onChange;
  }

  async run() {
    try {
      await (this.plan.isSample ? this.#sample() : this.#count());
    } finally {
      this.isRunning = false;
      this.#onChange();
    }
  }

  cancel() {
    if (!this.isRunning) return;
    this.#life.abort();
    const what = this.plan.isSample ? "This is a sample" : "This is only a part";
    this.report = `Cancelled. ${what}: ${grouped(this.#boards())} boards.`;
  }

  close() {
    this.#life.abort();
    release(this.collection);
  }

  async #count() {
    const found = (
      /** @type {import("../../../lib/pegboard.js").Tally} */ { solutions, classes = 0 },
    ) => `${counted(solutions, "board")}, ${grouped(classes)} up to symmetry`;
    const seconds = () => (performance.now() - this.#started) / 1000;
    const tally = await countSolutions(this.plan.link, {
      signal: this.#life.signal,
      wantsSolutions: () => this.#kept < MOST_KEPT,
      onProgress: (tally, solutions) => {
        for (const solution of solutions) this.collection.add(solution, false);
        this.#kept += solutions.length;
        this.progress = tally.progress;
        const left = (seconds() * (1 - tally.progress)) / tally.progress;
        const pace = `${toTwoFigures((6000 * tally.progress) / seconds())}% a minute on ${TEAM_SIZE} workers.`;
        const estimate =
          Number.isFinite(left) && left > 0
            ? `${pace} About ${duration(Math.log10(left))} left.`
            : "";
        const advice =
          left > SECONDS_IN_A_DAY ? " A symmetry, pins or Sample would bring it in reach." : "";
        this.report = `So far ${found(tally)}. ${estimate}${advice}`;
        this.#onChange();
      },
    });
    if (!tally) return;
    const limit = tally.solutions > this.#kept ? ` The first ${grouped(this.#kept)} are kept.` : "";
    this.report = `In all: ${found(tally)}, counted in ${duration(Math.log10(seconds()))}.${limit}`;
  }

  async #sample() {
    const { signal } = this.#life;
    const firstSeed = Number(wasm.freshSeed());
    let [begun, finished] = [0, 0];
    const search = async (/** @type {Remote} */ remote) => {
      signal.addEventListener("abort", () => remote.close());
      while (begun < MOST_SEARCHES && !signal.aborted) {
        const { link } = wasm.amend(this.plan.link, "seed", `${firstSeed + begun++}`);
        const frame = await remote.ask("seek", { link, origin: 0, total: Infinity });
        if (!frame?.ending || signal.aborted) return;
        if (frame.ending.outcome !== "solved") {
          this.report = frame.ending.verdict;
          return;
        }
        this.collection.add(frame.position, true);
        this.progress = ++finished / MOST_SEARCHES;
        this.report = `A sample, not a count: ${grouped(this.#boards())} different solutions from ${grouped(finished)} searches.`;
        this.#onChange();
      }
    };
    this.report = "Sampling: searching for the first solution…";
    await Promise.all(Array.from({ length: TEAM_SIZE }, () => search(new Remote()))).finally(() =>
      this.#life.abort(),
    );
  }

  #boards() {
    return this.collection.shelves().reduce((all, shelf) => all + shelf.boards, 0);
  }
}
