// Runs the trials of one experiment in workers, and gathers what they find.

import { Experiment, Link } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { Remote, WORKERS } from "../work/remote.js";

/** @typedef {[index: number, outcome: import("../../lib/pegboard.js").TrialOutcome, steps: number, seconds: number, score?: number]} Entry */

/** Storage has room for this many trials. */
const LONGEST_LOG = 10_000;
const REPORT_MILLISECONDS = 250;
const LARGEST_BATCH = 256;

export class Trials {
  /** @type {Entry[]} The finished trials, from which another page can go on. */
  #log = [];
  /** @type {Set<number>} The trials that came from such a log. */
  #adopted = new Set();
  /** @type {Remote[]} */
  #remotes = [];
  /** The first trial that has never been handed out. */
  #next = 0;
  /** @type {number[][]} What each worker has been handed and has yet to finish. */
  #hands = Array.from({ length: WORKERS }, () => []);
  #onChange;
  #timer = 0;

  /**
   * Throws where some contender would not start.
   * @param {string} link
   * @param {unknown} log What `onChange` gave at an earlier time. A damaged one is passed over.
   * @param {(log: Entry[]) => void} onChange
   */
  constructor(link, log, onChange) {
    this.link = link;
    this.experiment = new Experiment(Link.open(link));
    this.total = this.experiment.total;
    this.#adopt(log);
    this.report = this.experiment.report();
    this.#onChange = onChange;
  }

  get done() {
    return this.#log.length;
  }

  get isRunning() {
    return this.#remotes.length > 0;
  }

  /** @param {unknown} log */
  #adopt(log) {
    const isSound = (/** @type {any} */ entry) =>
      Number.isInteger(entry?.[0]) && entry[0] >= 0 && entry[0] < this.total;
    if (!Array.isArray(log) || !log.every(isSound)) return;
    const indexes = Uint32Array.from(log, ([index]) => index);
    try {
      const runs = log.map(([, outcome, steps, seconds, score]) => ({
        outcome,
        steps,
        seconds,
        score,
      }));
      this.experiment.record(indexes, runs);
    } catch (error) {
      return void complaintOf(error);
    }
    this.#adopted = new Set(indexes);
    this.#log = [...new Map(log.map((entry) => [entry[0], entry])).values()];
  }

  /** Starts, or goes on after a stop. Resolves once it is complete or stopped. */
  async run() {
    if (this.isRunning) return;
    const remotes = this.#hands.map(() => new Remote());
    this.#remotes = remotes;
    this.#refresh();
    try {
      await Promise.all(remotes.map((remote, at) => this.#employ(remote, this.#hands[at])));
    } finally {
      if (this.#remotes === remotes) this.stop();
    }
  }

  stop() {
    if (!this.isRunning) return;
    this.abandon();
    this.#refresh();
  }

  /** Stops without a last report. */
  abandon() {
    for (const remote of this.#remotes) remote.close();
    this.#remotes = [];
    clearTimeout(this.#timer);
  }

  /**
   * Quick trials go out in batches, and slow ones singly, so that the workers end together.
   * @param {Remote} remote
   * @param {number[]} hand
   */
  async #employ(remote, hand) {
    for (let batch = 1; ; ) {
      for (; hand.length < batch && this.#next < this.total; this.#next++)
        if (!this.#adopted.has(this.#next)) hand.push(this.#next);
      if (hand.length === 0) return;
      const indexes = Uint32Array.from(hand);
      const runs = await remote.ask("trials", { link: this.link, indexes });
      if (!runs || !this.#remotes.includes(remote)) return;
      this.experiment.record(indexes, runs);
      for (const [at, { outcome, steps, seconds, score }] of runs.entries())
        this.#log.push([indexes[at], outcome, steps, seconds, score]);
      hand.splice(0, runs.length);
      const fairShare = Math.ceil((this.total - this.#next) / (4 * WORKERS));
      batch = Math.max(1, Math.min(2 * runs.length, fairShare, LARGEST_BATCH));
      if (runs.length > 0)
        this.#timer ||= window.setTimeout(() => this.#refresh(), REPORT_MILLISECONDS);
    }
  }

  #refresh() {
    this.#timer = 0;
    this.report = this.experiment.report();
    const log = [...this.#log];
    this.#onChange(Object.assign(log, { toJSON: () => log.slice(0, LONGEST_LOG) }));
  }
}
