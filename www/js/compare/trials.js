// Runs the trials of one experiment in workers, and gathers what they find.

import { Experiment } from "../../lib/pegboard.js";
import { Remote, TEAM_SIZE } from "../work/remote.js";

const REPORT_MILLISECONDS = 250;
const LARGEST_BATCH = 256;

export class Trials {
  done = 0;
  /** @type {Remote[]} */
  #remotes = [];
  /** The first trial that has never been handed out. */
  #next = 0;
  /** @type {number[][]} What each worker has been handed and has yet to finish. */
  #hands = Array.from({ length: TEAM_SIZE }, () => []);
  #onChange;
  #timer = 0;

  /**
   * Throws where some contender would not start.
   * @param {string} link
   * @param {() => void} onChange
   */
  constructor(link, onChange) {
    this.link = link;
    this.experiment = new Experiment(link);
    this.total = this.experiment.total;
    this.report = this.experiment.report();
    this.#onChange = onChange;
  }

  get isRunning() {
    return this.#remotes.length > 0;
  }

  /** Starts, or goes on after a stop. Resolves once it is complete or stopped. */
  async run() {
    if (this.isRunning) return;
    const remotes = this.#hands.map(() => new Remote());
    this.#remotes = remotes;
    this.#onChange();
    try {
      await Promise.all(remotes.map((remote, place) => this.#employ(remote, this.#hands[place])));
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
      while (hand.length < batch && this.#next < this.total) hand.push(this.#next++);
      if (hand.length === 0) return;
      const indexes = Uint32Array.from(hand);
      const runs = await remote.ask("trials", { link: this.link, indexes });
      if (!runs || !this.#remotes.includes(remote)) return;
      this.experiment.record(indexes, runs);
      this.done += hand.splice(0, runs.length).length;
      const fairShare = Math.ceil((this.total - this.#next) / (4 * TEAM_SIZE));
      batch = Math.max(1, Math.min(2 * runs.length, fairShare, LARGEST_BATCH));
      if (runs.length > 0)
        this.#timer ||= window.setTimeout(() => this.#refresh(), REPORT_MILLISECONDS);
    }
  }

  #refresh() {
    this.#timer = 0;
    this.report = this.experiment.report();
    this.#onChange();
  }
}
