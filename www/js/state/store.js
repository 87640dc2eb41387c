// Holds the document. `commit` is the one way to replace it, and records what it displaces.
//
//   gesture, link, file, example, Undo → commit(next) → undo history, mode, drawing, address, storage

import { Link } from "../../lib/pegboard.js";
import { clearError, showNote } from "../base/messages.js";
import { derived } from "./derived.js";
import { isUnderWay, START, sizeOf } from "./document.js";
import { historyOf, writeHistory } from "./memory.js";

/** @import { Frame, Setup, Spot } from "../../lib/pegboard.js" */
/** @import { Doc, ResultKind } from "./document.js" */
/** @import { Companion, Mode } from "./mode.js" */

/**
 * Why a document is committed.
 * - `edit`: a gesture or a control.
 * - `typing`: the same, where it carries on the draft that it replaces.
 * - `page`: a change that the browser's Back can take back, too.
 * - `visit`: the same, to another puzzle as it was left. Nothing is displaced.
 * - `address`: the address bar, which alone says what is hidden.
 * - `mending`: the page corrects the document itself, so there is nothing to take back.
 * @typedef {"edit" | "typing" | "page" | "visit" | "address" | "mending" | "undo" | "redo"} Cause
 */

const verdictOf = derived((/** @type {Setup} */ setup, /** @type {string} */ position) =>
  setup.check(position),
);

/** Sends `leave` before a change that deserves an entry in the browser's history. */
class Store extends EventTarget {
  /** @type {(link: Link) => [Mode, ...Companion[]]} The table of modes, which the page sets first. */
  modesOf = () => {
    throw new Error("the store has no modes");
  };
  /** @type {Doc | undefined} */
  #doc;
  /** The document's link as text, which outlives a crash. */
  #linkText = "";
  /** @type {Frame | undefined} */
  #frame;
  /** @type {{ position: string, setup?: Setup, frame?: Frame } | undefined} */
  #preview;
  /** @type {Map<Companion, AbortController>} */
  #entered = new Map();
  /** @type {(() => void)[]} */
  #drawers = [];
  #isDrawDue = false;

  get doc() {
    return /** @type {Doc} */ (this.#doc);
  }

  get setup() {
    return this.#preview?.setup ?? this.doc.setup;
  }

  get size() {
    return sizeOf(this.setup);
  }

  get mode() {
    return this.modesOf(this.doc.link)[0];
  }

  get history() {
    return historyOf(this.setup.puzzle);
  }

  get isPlaying() {
    return this.mode.driver?.isPlaying ?? false;
  }

  /** The solver's picture of the document's moment, unless a preview is in its place. */
  get frame() {
    return this.#preview === undefined ? this.#frame : this.#preview.frame;
  }

  get isInRun() {
    return this.frame !== undefined && !this.frame.ending;
  }

  /** Whether all of a picture may be new at once, as at a run's end, so that each part needs its own task. */
  get isHectic() {
    return this.isPlaying || this.frame?.ending !== undefined;
  }

  /** What is on screen, in link form. */
  get position() {
    return this.#preview?.position ?? this.#frame?.position ?? this.doc.position;
  }

  /** The checker's word on what is on screen. */
  get verdict() {
    return verdictOf(this.setup, this.position);
  }

  /** Whether a solution stands still on screen. */
  get isSolved() {
    return !this.isPlaying && this.verdict.complete;
  }

  /**
   * @param {Doc} next
   * @param {Cause} cause
   */
  commit(next, cause = "edit") {
    const before = this.#doc;
    this.save(before?.setup.puzzle !== next.setup.puzzle);
    if (cause === "page" || cause === "visit") this.dispatchEvent(new Event("leave"));

    const history = historyOf(next.setup.puzzle);
    const hidden = before?.link.hidden ?? [];
    const keepsHiding = cause !== "address" && hidden.length > next.link.hidden.length;
    const isTravel = cause === "undo" || cause === "redo";
    const doc = next.with({
      link: keepsHiding ? next.link.withHidden(hidden) : next.link,
      results: isTravel ? next.results : { ...history.latest?.results, ...next.results },
    });
    history.follow(before, doc, cause);

    clearError();
    // A note on the position, such as an example's, stays for its run.
    if (doc.link !== before?.link || doc.hand !== before.hand) showNote();
    this.#show(doc);
  }

  /**
   * Moves the document along its run. The timeline, and not Undo, leads back through a run.
   * @param {Frame} frame
   */
  advance(frame) {
    const { position: shown, restart, step } = frame;
    const moment = { shown, restart, step, revision: this.doc.solver.revision };
    this.#frame = frame;
    if (this.#preview?.frame) this.#preview = undefined;
    const hasMoved = isUnderWay(moment) || frame.ending?.outcome === "solved";
    this.#doc = this.doc.with({ moment: hasMoved ? moment : START });
    this.redraw();
  }

  /**
   * Adds what a long job has found so far. To wipe a result, commit a document without it.
   * @param {ResultKind} kind
   * @param {string} subject All that it depends on.
   * @param {unknown} results
   */
  report(kind, subject, results) {
    this.#doc = this.doc.withResult(kind, subject, results);
    this.redraw();
  }

  /**
   * @param {string | undefined} position Stands in for the document's, as during a drag.
   * @param {Setup} [setup] Does the same.
   */
  preview(position, setup) {
    if (position !== undefined && this.isPlaying) this.mode.driver?.pause();
    this.#preview = position === undefined ? undefined : { position, setup };
    this.redraw();
  }

  /** @param {Frame | undefined} frame Of another step of the run. It stands in until that moves. */
  previewFrame(frame) {
    if (!frame && !this.#preview?.frame) return;
    this.#preview = frame && { position: frame.position, frame };
    this.redraw();
  }

  /** @param {Spot | undefined} spot */
  pointAt(spot) {
    this.mode.driver?.pointAt?.(spot);
  }

  /** @param {boolean} toStorage Otherwise it is only kept for as long as the page lives. */
  save(toStorage = true) {
    if (!this.#doc) return;
    for (const mode of this.#entered.keys()) mode.save?.(this.#doc);
    this.history.latest = this.#doc.snapshot;
    if (toStorage) writeHistory(this.setup.puzzle);
  }

  /** @param {() => void} draw Brings a part of the page up to date. */
  subscribe(draw) {
    this.#drawers.push(draw);
  }

  /** However many changes an action makes, the page is drawn once, straight after it. */
  redraw() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => this.#isDrawDue && this.drawNow());
  }

  drawNow() {
    this.#isDrawDue = false;
    for (const mode of this.#entered.keys()) mode.draw?.();
    for (const draw of this.#drawers) draw();
  }

  /**
   * Opens the same document in a new wasm instance, since the old one's handles are dead.
   * @param {boolean} mayDraw
   */
  revive(mayDraw) {
    this.#switchModes([]);
    this.#show(this.doc.with({ link: Link.open(this.#linkText) }));
    this.#isDrawDue = mayDraw;
  }

  /** @param {Doc} doc */
  #show(doc) {
    [this.#doc, this.#linkText] = [doc, doc.link.text];
    this.#frame = this.#preview = undefined;
    this.#switchModes(this.modesOf(doc.link));
    for (const mode of this.#entered.keys()) mode.load?.(doc);
    this.redraw();
  }

  /** @param {Companion[]} modes */
  #switchModes(modes) {
    for (const [mode, life] of this.#entered) {
      if (modes.includes(mode)) continue;
      this.#entered.delete(mode);
      life.abort();
    }
    for (const mode of modes.filter((it) => !this.#entered.has(it))) {
      const life = new AbortController();
      this.#entered.set(mode, life);
      mode.enter?.(life.signal);
    }
  }
}

export const store = new Store();
