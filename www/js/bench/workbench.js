// What is on the bench: a scene, its run and the undo history. Every change goes through here.

import * as wasm from "../../lib/pegboard.js";
import { clearError, showError, showNote } from "../base/messages.js";
import { UndoHistory } from "./history.js";
import { isUnderWay, Player } from "./player.js";

/** @import { About, Framing, Place, Scene, SolverSpec, Verdict } from "../../lib/pegboard.js" */

/**
 * @typedef {object} Contest A race or an experiment, which takes the single board's place.
 * @property {() => [text: string, tone: string]} status
 * @property {() => void} [reset] Forgets its results.
 * @property {Driver} [driver] Where the player is not what runs it.
 */

/**
 * @typedef {object} Driver
 * @property {boolean} isPlaying
 * @property {() => void} play
 * @property {() => void} pause
 */

export const FIRST_SIGHT = "#no-three?solver=network";

/** @param {string[]} problems Of a link. */
export const inSentences = (problems) =>
  problems.map((it) => (it.endsWith("?") ? it : `${it}.`)).join(" Also: ");

/** Sends `change` after any change, and `leave` before one that deserves a history entry. */
export class Workbench extends EventTarget {
  puzzles = wasm.catalogue();
  scene = wasm.openLink("").scene;
  /** How the scene is presented: as a race, in a lesson, with parts hidden. */
  framing = wasm.openLink("").framing;
  player = new Player({ change: () => this.changed(), error: showError, note: showNote });
  /** @type {Contest | undefined} */
  contest;
  /** @type {((proposed: Scene) => string) | undefined} In a challenge the scene stays, and a change becomes the position that this gives. */
  referee;
  /** @type {string | undefined} A position in the middle of a drag. */
  #preview;
  /** @type {Map<string, UndoHistory>} For each puzzle. */
  #histories = new Map();
  /** @type {{ link: string, position: string, verdict: Verdict } | undefined} */
  #checked;

  get puzzle() {
    return /** @type {About} */ (this.puzzles.find(({ name }) => name === this.scene.puzzle));
  }

  get solver() {
    return /** @type {SolverSpec} */ (
      this.puzzle.solvers.find(({ name }) => name === this.scene.solver)
    );
  }

  /** The solver's frame, unless the user's hand is on the board or a contest has its place. */
  get frame() {
    return this.#preview === undefined && !this.isContest ? this.player.frame : undefined;
  }

  get isContest() {
    return this.framing.mode === "race" || this.framing.mode === "experiment";
  }

  /** All that shapes a race or an experiment, as a link. It is empty for the single board. */
  get contestLink() {
    const framing = { ...this.framing, lesson: "", hide: "" };
    return this.isContest ? wasm.framed(this.scene.link, framing) : "";
  }

  /** What is on screen, in link form. */
  get position() {
    return this.#preview ?? this.frame?.position ?? this.player.place?.shown ?? this.scene.given;
  }

  /** What the user's hand has put on the board, with nothing of a solver's. */
  get own() {
    return this.referee ? this.position : this.scene.given;
  }

  /** What an edit starts from: the board as it is seen, or the user's own in the middle of a run. */
  get editable() {
    const isInRun = this.player.isPlaying || (this.frame !== undefined && !this.frame.ending);
    return isInRun ? this.scene.given : this.position;
  }

  /** The checker's word on what is on screen. */
  get verdict() {
    const { position, scene } = this;
    if (this.#checked?.link !== scene.link || this.#checked.position !== position) {
      this.#checked = { link: scene.link, position, verdict: wasm.check(scene.link, position) };
    }
    return this.#checked.verdict;
  }

  /** The link to what is on screen. */
  get link() {
    return wasm.framed(this.plainLink, this.framing);
  }

  /** The same without its framing. */
  get plainLink() {
    const { frame, place } = this.player;
    const { link } = this.scene;
    if (frame && isUnderWay(frame) && !this.isContest) {
      return wasm.linkTo(link, frame.position, frame.restart, frame.step, this.solver.revision);
    }
    return place ? wasm.linkTo(link, place.shown, place.restart, place.step, place.revision) : link;
  }

  get history() {
    const history = this.#histories.get(this.scene.puzzle) ?? new UndoHistory();
    this.#histories.set(this.scene.puzzle, history);
    return history;
  }

  /** Whether the place that a link points at can be reached by running the solver. */
  get canReplay() {
    const { place } = this.player;
    return isUnderWay(place) && place?.revision === this.solver.revision && !this.scene.refusal;
  }

  /**
   * Opens as much of a link as is sound, and says what was not. Returns whether all of it was.
   * @param {string} address
   */
  open(address) {
    const { scene, place, framing, problems, notes } = wasm.openLink(address);
    this.framing = framing;
    this.#load(scene, isUnderWay(place) || place.shown !== undefined ? place : undefined);
    if (problems.length > 0)
      showError(`Part of this link could not be used: ${inSentences(problems)}`);
    showNote(...notes);
    if (this.canReplay) this.player.catchUp();
    return problems.length === 0;
  }

  /**
   * Puts a new scene on the bench, as a step that can be undone. Where `make` throws, the error is
   * shown and nothing changes.
   * @param {(link: string) => Scene} make
   * @param {Partial<Place>} [place] A position to show that is not the user's own.
   */
  replace(make, place) {
    try {
      let scene = make(this.scene.link);
      if (this.referee) [scene, place] = [this.scene, { shown: this.referee(scene) }];
      if (scene.link !== this.plainLink || place) this.remember();
      const revision = this.solver.revision;
      this.#load(scene, place && { shown: undefined, restart: 0, step: 0, revision, ...place });
      return true;
    } catch (error) {
      this.preview(undefined);
      showError(error);
      return false;
    }
  }

  /**
   * @param {string} key A setting, `solver`, `seed`, `preset` or `given`.
   * @param {string} value
   */
  amend(key, value) {
    return this.replace((link) => wasm.amend(link, key, value));
  }

  /**
   * Presents the same scene in another way. A change of contest is a step that can be undone.
   * @param {Partial<Framing>} changes An empty value takes a key away.
   */
  reframe(changes) {
    const [link, contestLink] = [this.link, this.contestLink];
    this.framing = wasm.fitFraming(this.scene.link, { ...this.framing, ...changes });
    if (this.contestLink === contestLink) return this.changed();
    this.history.remember(link);
    this.#load(this.scene);
  }

  /** @param {string} position */
  edit(position) {
    return this.amend("given", position);
  }

  /** @param {string | undefined} position */
  preview(position) {
    if (position !== undefined && this.player.isPlaying) this.player.load(this.scene.link);
    this.#preview = position;
    this.changed();
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const link = this.history.travel(way, this.link);
    if (link === undefined) this.changed();
    else this.open(link);
  }

  /** Makes what is on screen the next thing that Undo returns to. */
  remember() {
    this.history.remember(this.link);
  }

  /**
   * Makes a change that the browser's back button can take back.
   * @param {() => void} change
   */
  navigate(change) {
    this.dispatchEvent(new Event("leave"));
    change();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Scene} scene
   * @param {Place} [place]
   */
  #load(scene, place) {
    this.scene = scene;
    this.#preview = undefined;
    this.framing = wasm.fitFraming(scene.link, this.framing);
    if (this.framing.mode === "race") this.player.loadRace(this.contestLink);
    else this.player.load(scene.link, this.isContest ? undefined : place);
    clearError();
    showNote();
    this.changed();
  }
}
