// Plays, steps and rewinds one run or race. It lives in a worker, so the page never waits for it.

import { Remote } from "../work/remote.js";
import { Scouts } from "../work/scouts.js";
import { Moves } from "./moves.js";
import { nextRefresh, Pace } from "./pace.js";

/** @import { Frame, Place, Spot } from "../../lib/pegboard.js" */

/** How long the worker may take between two frames, in milliseconds. */
const WATCHING_BUDGET = 12;
const MAX_BUDGET = 60;

/** @param {{ restart: number, step: number } | undefined} at */
export const isUnderWay = (at) => at !== undefined && at.restart + at.step > 0;

export class Player {
  pace = new Pace();
  /** Whether Step, Back and the pace count in rounds, such as sweeps. */
  byRounds = false;
  isPlaying = false;
  /** Whether it last played at Max. */
  isFlatOut = false;
  /** @type {Frame | undefined} */
  frame;
  /** @type {Place | undefined} Where a link points, until the run has been replayed to there. */
  place;
  /** The last step of the timeline. */
  furthest = 0;

  #link = "";
  #isRace = false;
  #origin = 0;
  /** @type {Spot | undefined} */
  #focus;
  #focusMoved = false;
  #leader = new Remote();
  #scouts = new Scouts();
  #moves;
  /** @type {number | undefined} */
  #scrubTarget;
  #listener;

  /** @param {{ change(): void, error(error: unknown): void, note(text: string): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    const error = (/** @type {unknown} */ error) => {
      this.pause();
      listener.error(error);
    };
    this.#moves = new Moves({ change: listener.change, error });
  }

  /** Whether it is on its way to a step that may be far off. */
  get isSeeking() {
    return this.#moves.isBusy;
  }

  /**
   * @param {string} link
   * @param {Place} [place]
   */
  load(link, place) {
    this.#interrupt();
    this.#link = link;
    this.#isRace = false;
    this.#origin = place?.restart ?? 0;
    this.place = place;
    this.frame = undefined;
    this.furthest = 0;
  }

  /**
   * A race plays like a run, and its frames are `RaceFrame`s. The first is fetched at once.
   * @param {string} link
   */
  loadRace(link) {
    this.load(link);
    this.#isRace = true;
    this.catchUp();
  }

  /** Replays the run to where the link points. */
  catchUp() {
    this.#queue(async () => {});
  }

  play() {
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.#queue(async (signal) => {
      this.pace.begin();
      while (!signal.aborted && this.frame && !this.frame.ending) await this.#playOn(this.frame);
      if (!signal.aborted) this.pause();
    });
  }

  pause() {
    this.#interrupt();
    this.#listener.change();
  }

  step() {
    if (this.isPlaying) this.pause();
    const rounds = this.byRounds;
    this.#queue(() => this.#show(this.#leader.ask("step", this.#fromHere(rounds))));
  }

  back() {
    if (this.isPlaying) this.pause();
    if (!this.canGoBack) return;
    const rounds = this.byRounds && !this.#isRace;
    this.#queue(async (signal) => {
      // A link opens at its own restart; the one before is worked out only when wanted.
      if (this.frame?.total === 0 && this.#origin > 0) {
        const earlier = { ...this.#run(), origin: this.#origin - 1, step: Infinity };
        const end = await this.#leader.ask("open", earlier);
        if (!end || signal.aborted) return;
        this.#origin--;
        this.frame = end;
        this.furthest = end.total + (end.ending ? 0 : this.furthest);
      }
      await this.#show(this.#leader.ask("back", this.#fromHere(rounds)));
    });
  }

  get canGoBack() {
    return this.isSeeking || isUnderWay(this.frame ?? this.place);
  }

  /** @param {number} total */
  scrub(total) {
    if (this.isPlaying) this.pause();
    const isQueued = this.#scrubTarget !== undefined;
    this.#scrubTarget = total;
    if (isQueued) return;
    this.#queue(() => {
      const latest = this.#scrubTarget ?? total;
      this.#scrubTarget = undefined;
      return this.#seek(latest);
    });
  }

  /**
   * Tells the solver where the user points.
   * @param {Spot | undefined} spot
   */
  focus(spot) {
    if (`${spot}` === `${this.#focus}`) return;
    this.#focus = spot;
    // At a slow pace the next frame may be a second away, so playing looks for this too.
    this.#focusMoved = true;
    if (this.frame && !this.isPlaying && !this.isSeeking) {
      this.#queue(() => this.#seek(this.frame?.total ?? 0), false);
    }
  }

  /** @param {number} total */
  #seek(total) {
    return this.#show(this.#leader.ask("seek", { ...this.#run(), total }));
  }

  /** @param {Frame} frame */
  async #playOn(frame) {
    const count = this.pace.takeDue();
    const job = { ...this.#fromHere(this.byRounds), count, limit: WATCHING_BUDGET };
    this.isFlatOut = count === Infinity;
    if (this.isFlatOut) {
      // Nothing here waits for a screen refresh, so it goes on in a background tab.
      const failures =
        frame.restart > this.#origin ? this.#scouts.exchange(this.#link, frame.restart) : [];
      return this.#show(
        this.#leader.ask("advance", { ...job, rounds: false, limit: MAX_BUDGET, failures }),
      );
    }
    this.#scouts.dismiss();
    const refresh = nextRefresh();
    if (count > 0 || this.#focusMoved) await this.#show(this.#leader.ask("advance", job));
    await refresh;
  }

  /**
   * The run is opened first, where it has no frame yet.
   * @param {(signal: AbortSignal) => Promise<void>} move
   */
  #queue(move, isAwaited = true) {
    this.#moves.add(async (signal) => {
      if (!this.frame) await this.#open(signal);
      if (!signal.aborted && this.frame) await move(signal);
    }, isAwaited);
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const { place } = this;
    const frame = await this.#leader.ask("open", { ...this.#run(), step: place?.step ?? 0 });
    if (signal.aborted || !frame) return;
    if (place?.shown !== undefined && place.shown !== frame.position) {
      // From here on it is only a stored position, and the run starts from its beginning.
      this.load(this.#link, { ...place, restart: 0, step: 0 });
      this.#listener.note(
        "The link's run does not lead to its stored position. That is shown, and Solve starts afresh.",
      );
      return this.#listener.change();
    }
    this.place = undefined;
    await this.#show(Promise.resolve(frame));
  }

  /** @param {Promise<Frame | undefined>} answer */
  async #show(answer) {
    const { signal } = this.#moves;
    const frame = await answer;
    if (signal.aborted || !frame) return;
    this.frame = frame;
    this.furthest = Math.max(this.furthest, frame.total);
    this.#listener.change();
  }

  #run() {
    this.#focusMoved = false;
    return { link: this.#link, isRace: this.#isRace, origin: this.#origin, focus: this.#focus };
  }

  /** @param {boolean} rounds */
  #fromHere(rounds) {
    return { ...this.#run(), from: this.frame?.total ?? 0, rounds };
  }

  #interrupt() {
    this.#moves.interrupt();
    this.isPlaying = false;
    this.#scrubTarget = undefined;
    this.#leader.cancel();
    this.#scouts.dismiss();
  }
}
