// What the player can move through: one solver's run, and a race. Both use the same worker.

import { keep, recall } from "../base/storage.js";
import { Remote } from "../work/remote.js";
import { Scouts } from "../work/scouts.js";
import { pace } from "./pace.js";

/** @import { EventKind, Frame, Moment, RaceFrame, Seen, Setup, Spot, Watch } from "../../lib/pegboard.js" */
/** @import { Track } from "./player.js" */

/** @typedef {Frame & Seen} RunFrame A frame, with as much of the search as is watched. */

const leader = new Remote();

/** Milliseconds between a hunt's frames at Max. Its picture stands still, and each frame costs time. */
const HUNTING_BUDGET = 400;

/** @implements {Track<RunFrame>} */
export class RunTrack {
  /** @type {Spot | undefined} Where the user points. It outlasts a run. */
  static focus;
  /** @type {Watch} What the page shows of the search. No record is kept of anything else. */
  static watch = {};
  /** Whether the learner makes the decisions. */
  static waits = false;
  furthest = 0;
  /** The focus and the watch that the latest frame was made for. */
  #asked = "";
  #link;
  #choices;
  #origin;
  #firstStep;
  #scouts = new Scouts();
  /** How far this run's hunt had come when it was last left. */
  #hunt;

  /**
   * @param {Setup} setup
   * @param {Moment | undefined} moment Where it opens.
   */
  constructor({ link, choices }, moment) {
    this.#link = link;
    this.#choices = choices;
    this.#origin = moment?.restart ?? 0;
    this.#firstStep = moment?.step ?? 0;
    const stored = recall("hunt");
    this.#hunt = stored?.link === link ? stored.hunt : undefined;
  }

  /** @param {RunFrame} frame The address holds its restart, and storage its nearest miss. */
  remember({ hunt }) {
    const { link, hunt: stored } = recall("hunt") ?? {};
    if (hunt?.miss && !(link === this.#link && stored?.restarts >= hunt.restarts))
      keep("hunt", { link: this.#link, hunt });
  }

  get isStale() {
    return this.#asked !== JSON.stringify([RunTrack.focus, RunTrack.watch]);
  }

  /** @param {RunFrame} frame */
  waitsAt({ options, restart, step }) {
    const isChosen = this.#choices.some((it) => it.restart === restart && it.step === step);
    return RunTrack.waits && options !== undefined && !isChosen;
  }

  open() {
    return leader.ask("open", { ...this.#run(), step: this.#firstStep });
  }

  /** @param {number} total */
  seek(total) {
    return leader.ask("seek", { ...this.#run(), total });
  }

  /** @param {Frame} from */
  step(from) {
    return leader.ask("step", this.#run(from));
  }

  /**
   * A link opens at its own restart; the one before is worked out only when wanted.
   * @param {Frame} from
   * @param {AbortSignal} signal
   */
  async back(from, signal) {
    if (from.total > 0 || this.#origin === 0) return leader.ask("back", this.#run(from));
    const origin = this.#origin - 1;
    const end = await leader.ask("open", { ...this.#run(), origin, step: Infinity });
    const frame =
      end && !signal.aborted && (await leader.ask("back", { ...this.#run(end), origin }));
    if (!frame || signal.aborted) return undefined;
    this.#origin = origin;
    this.furthest = end.total + (end.ending ? 0 : this.furthest);
    return frame;
  }

  /**
   * @param {Frame} from
   * @param {EventKind} kind
   * @param {boolean} backwards
   */
  runTo(from, kind, backwards) {
    return leader.ask("runTo", { ...this.#run(from), kind, backwards });
  }

  /**
   * The frame of another step, for a look. It overtakes any move, so the player must be at rest.
   * @param {Frame} from
   * @param {number} total
   */
  preview(from, total) {
    return leader.ask("preview", {
      link: this.#link,
      origin: this.#origin,
      from: from.total,
      total,
    });
  }

  /** @type {Track<RunFrame>["advance"]} */
  advance(from, count, limit) {
    const job = { ...this.#run(from), count, limit };
    if (count < Infinity) {
      this.#scouts.dismiss();
      return leader.ask("advance", job);
    }
    const hasRestarted = from.restart > this.#origin;
    const failures = hasRestarted ? this.#scouts.exchange(this.#link, from.restart) : [];
    // At Max, marks alone are not worth a slower run.
    const watch = { ...job.watch, marks: Boolean(job.watch.tree) };
    if (from.hunt?.miss) job.limit = HUNTING_BUDGET;
    return leader.ask("advance", { ...job, watch, rounds: false, failures });
  }

  halt() {
    leader.cancel();
    this.#scouts.dismiss();
  }

  /** @param {Frame} [from] */
  #run(from) {
    const { focus, watch, waits } = RunTrack;
    this.#asked = JSON.stringify([focus, watch]);
    const run = { link: this.#link, origin: this.#origin, hunt: this.#hunt, focus, watch, waits };
    return { ...run, from: from?.total ?? 0, rounds: pace.byRounds };
  }
}

/**
 * @param {string} link
 * @returns {Track<RaceFrame>}
 */
export function raceTrack(link, inLockstep = false) {
  const race = { link, inLockstep };
  const seek = (/** @type {number} */ total) => leader.ask("race", { ...race, total });
  return {
    furthest: 0,
    seek,
    open: () => seek(0),
    step: ({ total }) => seek(total + 1),
    back: ({ total }) => seek(Math.max(0, total - 1)),
    advance: ({ total }, count, limit) => leader.ask("race", { ...race, total, count, limit }),
    halt: () => leader.cancel(),
  };
}
