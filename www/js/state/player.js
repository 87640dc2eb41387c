// Plays, steps and rewinds a track: a run or a race. That lives in a worker, so the page never waits.

import { showError } from "../base/messages.js";
import { nextRefresh, pace } from "./pace.js";
import { store } from "./store.js";

/** How long the worker may take between two frames, in milliseconds. */
const WATCHING_BUDGET = 12;
const MAX_BUDGET = 60;

/**
 * Each move gives the frame that it arrives at, or nothing where it was overtaken.
 * @template F
 * @typedef {object} Track
 * @property {number} furthest The last step of the timeline.
 * @property {() => Promise<F | undefined>} open
 * @property {(total: number) => Promise<F | undefined>} seek
 * @property {(from: F) => Promise<F | undefined>} step
 * @property {(from: F, signal: AbortSignal) => Promise<F | undefined>} back
 * @property {(from: F, count: number, milliseconds: number) => Promise<F | undefined>} advance
 * @property {() => void} halt
 * @property {boolean} [isStale] Whether the present step would now give another frame.
 * @property {(frame: F) => boolean} [waitsAt] Whether only the user can take it on from there.
 */

/** @template {{ restart: number, total: number, ending?: unknown }} F */
export class Player {
  isPlaying = false;
  /** Whether it is on its way to a step that may be far off. */
  isSeeking = false;
  /** @type {F | undefined} */
  frame;
  /** @type {Track<F> | undefined} */
  track;
  /** @type {number | undefined} */
  #scrubTarget;
  #onFrame;
  /** Moves wait for a worker, so they queue. This is the end of the queue. */
  #lastMove = Promise.resolve();
  /** It is aborted by a pause, after which no queued move may change anything. */
  #life = new AbortController();

  /** @param {(frame: F) => void} onFrame */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  get timeline() {
    return { total: this.frame?.total ?? 0, furthest: this.track?.furthest ?? 0 };
  }

  get canGoBack() {
    return (
      this.isSeeking || (this.frame !== undefined && this.frame.restart + this.frame.total > 0)
    );
  }

  /** @param {Track<F> | undefined} track */
  load(track) {
    this.pause();
    [this.track, this.frame] = [track, undefined];
  }

  /** Fetches the track's first frame, which otherwise waits for the first move. */
  open() {
    this.#queue(async () => undefined);
  }

  /** @param {F} frame Is known to be on the track, and so need not be fetched. */
  adopt(frame) {
    if (!this.track) return;
    this.frame = frame;
    this.track.furthest = Math.max(this.track.furthest, frame.total);
    this.#onFrame(frame);
  }

  /** @param {boolean} isGentle Whether the first few steps must be slow enough to read. */
  play(isGentle = false) {
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.#queue(async (track, _, signal) => {
      pace.begin(isGentle);
      while (!signal.aborted && this.frame && !this.frame.ending && !track.waitsAt?.(this.frame))
        await this.#playOn(track, this.frame);
      if (!signal.aborted) this.pause();
      return undefined;
    });
  }

  pause() {
    this.#life.abort();
    [this.#life, this.#lastMove] = [new AbortController(), Promise.resolve()];
    this.isPlaying = this.isSeeking = false;
    this.#scrubTarget = undefined;
    this.track?.halt();
    store.redraw();
  }

  step() {
    this.move((from) => this.track?.step(from));
  }

  /** @param {(from: F) => Promise<F | undefined> | undefined} move Any that the track can make. */
  move(move) {
    if (this.isPlaying) this.pause();
    this.#queue(async (_, from) => move(from));
  }

  back() {
    if (this.isPlaying) this.pause();
    if (this.canGoBack) this.#queue((track, from, signal) => track.back(from, signal));
  }

  /** @param {number} total */
  scrub(total) {
    if (this.isPlaying) this.pause();
    const isQueued = this.#scrubTarget !== undefined;
    this.#scrubTarget = total;
    if (isQueued) return;
    this.#queue((track) => {
      const latest = this.#scrubTarget ?? total;
      this.#scrubTarget = undefined;
      return track.seek(latest);
    });
  }

  /** Fetches the present frame again, unless another is on its way. */
  refresh() {
    if (this.frame && !this.isPlaying && !this.isSeeking)
      this.#queue((track, { total }) => track.seek(total), false);
  }

  /**
   * @param {Track<F>} track
   * @param {F} frame
   */
  async #playOn(track, frame) {
    const count = pace.takeDue();
    // At Max nothing waits for a screen refresh, so it goes on in a background tab.
    if (count === Infinity) return this.#show(track.advance(frame, count, MAX_BUDGET));
    const refresh = nextRefresh();
    if (count > 0 || track.isStale) await this.#show(track.advance(frame, count, WATCHING_BUDGET));
    await refresh;
  }

  /**
   * The track is opened first, where it has no frame yet.
   * @param {(track: Track<F>, from: F, signal: AbortSignal) => Promise<F | undefined>} move
   */
  #queue(move, isAwaited = true) {
    const [{ track }, { signal }] = [this, this.#life];
    if (!track) return;
    const last = this.#lastMove.then(async () => {
      try {
        if (!signal.aborted && !this.frame) await this.#show(track.open());
        if (!signal.aborted && this.frame) await this.#show(move(track, this.frame, signal));
      } catch (error) {
        if (signal.aborted) return;
        this.pause();
        showError(error);
      }
      if (this.#lastMove === last) this.isSeeking = false;
      if (isAwaited) store.redraw();
    });
    this.#lastMove = last;
    this.isSeeking ||= isAwaited;
    if (isAwaited) store.redraw();
  }

  /** @param {Promise<F | undefined>} answer */
  async #show(answer) {
    const { signal } = this.#life;
    const frame = await answer;
    if (frame && !signal.aborted) this.adopt(frame);
  }
}
