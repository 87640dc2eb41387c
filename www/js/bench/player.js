// Plays, steps and rewinds one run or race. It lives in a worker, so the page never waits for it.

import { Remote } from "../work/remote.js";
import { Scouts } from "../work/scouts.js";
import { Pace } from "./pace.js";

/** @import { Frame, Place, Spot } from "../../lib/pegboard.js" */

/** How long the worker may take between two frames, in milliseconds. */
const WATCHING_BUDGET = 12;
const MAX_BUDGET = 60;

/** A hidden tab has no refreshes, so the moment of hiding counts as a last one. */
function nextRefresh() {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

export class Player {
  pace = new Pace();
  /** Whether Step, Back and the pace count in rounds, such as sweeps. */
  byRounds = false;
  isPlaying = false;
  /** Whether it last played at Max. */
  isFlatOut = false;
  /** Whether it is on its way to a step that may be far off. */
  isSeeking = false;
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
  /** Moves run one after another. An interruption starts a new era, and drops the old one's. */
  #moves = Promise.resolve();
  #era = 0;
  /** @type {number | undefined} */
  #scrubTarget;
  #listener;

  /** @param {{ change(): void, error(error: unknown): void, note(text: string): void }} listener */
  constructor(listener) {
    this.#listener = listener;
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
    this.#queue(async (era) => {
      this.pace.begin();
      while (era === this.#era && this.frame && !this.frame.ending) await this.#playOn(this.frame);
      if (era === this.#era) this.pause();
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
    this.#queue(async (era) => {
      // A link opens at its own restart; the one before is worked out only when wanted.
      if (this.frame?.total === 0 && this.#origin > 0) {
        const earlier = { ...this.#run(), origin: this.#origin - 1, step: Infinity };
        const end = await this.#leader.ask("open", earlier);
        if (!end || era !== this.#era) return;
        this.#origin--;
        this.frame = end;
        this.furthest = end.total + (end.ending ? 0 : this.furthest);
      }
      await this.#show(this.#leader.ask("back", this.#fromHere(rounds)));
    });
  }

  get canGoBack() {
    const at = this.frame ?? this.place;
    return this.isSeeking || (at !== undefined && at.restart + at.step > 0);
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
   * @param {(era: number) => Promise<void>} move
   * @param {boolean} isSeek
   */
  #queue(move, isSeek = true) {
    const era = this.#era;
    const attempt = async () => {
      if (era === this.#era && !this.frame) await this.#open(era);
      if (era === this.#era && this.frame) await move(era);
    };
    const settled = this.#moves.then(attempt).catch((error) => {
      if (era !== this.#era) return;
      this.pause();
      this.#listener.error(error);
    });
    this.#moves = settled;
    if (!isSeek && !this.isSeeking) return;
    this.isSeeking = true;
    this.#listener.change();
    settled.then(() => {
      if (this.#moves !== settled) return;
      this.isSeeking = false;
      this.#listener.change();
    });
  }

  /** @param {number} era */
  async #open(era) {
    const { place } = this;
    const frame = await this.#leader.ask("open", { ...this.#run(), step: place?.step ?? 0 });
    if (era !== this.#era || !frame) return;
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
    const era = this.#era;
    const frame = await answer;
    if (era !== this.#era || !frame) return;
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
    this.#era++;
    this.#moves = Promise.resolve();
    this.isPlaying = this.isSeeking = false;
    this.#scrubTarget = undefined;
    this.#leader.cancel();
    this.#scouts.dismiss();
  }
}
