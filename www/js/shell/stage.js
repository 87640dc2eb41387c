// Loads the puzzle's view, and draws what it shows.

import { addStyles, byId, element, setText } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { bindRecovery } from "../bench/recovery.js";
import { Board } from "../render/board.js";
import { REDUCED_INTERVAL, reducedMotion } from "../render/flashes.js";
import { bindKeyboard, bindPointer } from "../render/input.js";
import { Legend } from "../render/legend.js";
import { Panels } from "../render/panels.js";
import { Narrator } from "./narrator.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Editor, View } from "../views/view.js" */
/** @import { Workbench } from "../bench/workbench.js" */

const styles = addStyles(new URL("stage.css", import.meta.url));

/**
 * @param {string} puzzle A name from the catalogue.
 * @returns {Promise<View>}
 */
export const loadView = (puzzle) => import(`../views/${puzzle}/view.js`);

/** @param {Layer} layer */
const isMain = (layer) => "main" in layer && layer.main;

/** @param {Layer} layer */
const isDrawn = (layer) =>
  !("at" in layer || "paths" in layer) || ("at" in layer ? layer.at : layer.paths).length > 0;

/** @type {Editor | undefined} */
let editorOnStage;

/** What the view has to say in place of the checker's verdict. */
export const viewStatus = () => editorOnStage?.status;

/** Working out such a board and painting it are too much for one task, so each gets its own. */
const LARGE_BOARD = 100;

export class Stage {
  #bench;
  #board = new Board(byId("board"));
  #legend = new Legend(byId("legend"));
  #mainPanels = new Panels(byId("main-panels"));
  #sidePanels = new Panels(byId("panels"));
  #painting = 0;
  #puzzle = "";
  #life = new AbortController();
  /** @type {{ view: View, editor: Editor } | undefined} */
  #mounted;
  /** @type {Set<string>} The legend's entries in this run, which stay so that it does not flicker. */
  #labels = new Set();
  #labelsFor = "";
  #narrator;
  #cancelPress;
  #drawnScene = {};
  #panelsShownAt = 0;
  /** Whether a key repeats or the timeline is held, either of which plays frames as a run does. */
  #isHeld = false;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    const handlers = () => (this.#puzzle === bench.scene.puzzle && this.#mounted?.editor) || {};
    this.#narrator = new Narrator(bench, this.#board);
    byId("hint").after(this.#narrator.box);
    this.#cancelPress = bindPointer(this.#board, handlers);
    bindKeyboard(this.#board, handlers, () => this.#narrator.answerKey());
    this.#board.canvas.setAttribute("aria-describedby", "guide");
    this.#board.canvas.ariaRoleDescription = "board";
    bindRecovery(bench, () => this.#dropView());
    addEventListener("keydown", ({ repeat }) => (this.#isHeld = repeat), true);
    addEventListener("pointerdown", () => (this.#isHeld = true), true);
    for (const type of ["keyup", "pointerup", "pointercancel"])
      addEventListener(type, () => (this.#isHeld = false), true);
  }

  /** Resolves once the view of the bench's puzzle is in place. */
  async mount() {
    const bench = this.#bench;
    this.#dropView();
    const { signal } = this.#life;
    this.#puzzle = bench.scene.puzzle;
    const [tools, workspace, extras] = ["tools", "workspace", "extras"].map(byId);
    for (const box of [tools, workspace, extras]) box.replaceChildren();
    const [view] = await Promise.all([loadView(this.#puzzle), styles]);
    if (signal.aborted) return;
    byId("app").dataset.puzzle = this.#puzzle;
    this.#mounted = { view, editor: view.mount({ bench, tools, workspace, extras, signal }) };
    editorOnStage = this.#mounted.editor;
    bench.changed();
  }

  draw() {
    if (this.#drawnScene !== this.#bench.scene) this.#cancelPress();
    const { scene, position, puzzle, frame, player } = this.#bench;
    this.#drawnScene = scene;
    if (this.#puzzle !== scene.puzzle) this.mount().catch(showError);
    if (!this.#mounted) return;
    const { view, editor } = this.#mounted;
    const shown = editor.show();
    const { layers, score = "", hint } = shown;
    const ground = view.ground(scene, position, layers);

    const labelsFor = `${scene.link} ${frame !== undefined && !frame.ending}`;
    if (labelsFor !== this.#labelsFor) this.#labels.clear();
    this.#labelsFor = labelsFor;
    for (const layer of layers.filter(isDrawn)) if ("label" in layer) this.#labels.add(layer.label);
    this.#legend.show(
      layers.filter((layer) => "label" in layer && this.#labels.has(layer.label)),
      ground,
    );

    byId("board").hidden = !ground;
    this.#showPanels(layers);
    setText(byId("score"), score);
    this.#showHint(hint, editor);
    const isMoving = frame !== undefined && !frame.ending && (player.isPlaying || this.#isHeld);
    clearTimeout(this.#painting);
    if (ground) {
      const paint = () => this.#board.show(ground, layers, { atOnce: !isMoving });
      const canWait = ground.width >= LARGE_BOARD && ground.width === this.#board.ground?.width;
      if (canWait) this.#painting = window.setTimeout(paint);
      else paint();
    }
    // A screen reader repeats the name of what has the focus whenever that name changes.
    const name = `${puzzle.title}${ground?.numbered ? `, ${ground.height} by ${ground.width}` : ""}`;
    if (this.#board.canvas.ariaLabel !== name) this.#board.canvas.ariaLabel = name;
    this.#narrator.show(ground, shown);
  }

  /** The next `draw` mounts one afresh. */
  #dropView() {
    this.#life.abort();
    this.#life = new AbortController();
    this.#mounted = editorOnStage = undefined;
    this.#puzzle = "";
  }

  /** @param {Layer[]} layers */
  #showPanels(layers) {
    const inTurn = this.#bench.player.isPlaying;
    const isTooSoon = performance.now() - this.#panelsShownAt < REDUCED_INTERVAL;
    if (reducedMotion.matches && inTurn && isTooSoon) return;
    this.#panelsShownAt = performance.now();
    this.#mainPanels.show(layers.filter(isMain), { inTurn });
    this.#sidePanels.show(
      layers.filter((layer) => !isMain(layer)),
      { inTurn },
    );
  }

  /**
   * @param {string | undefined} hint
   * @param {Editor} editor
   */
  #showHint(hint, { help, solveHelp = "", keys }) {
    const fullHelp = this.#bench.referee ? help : `${help} ${solveHelp}`;
    const box = byId("hint");
    const byKeyboard = this.#board.cursor !== undefined;
    if (box.children.length === 0)
      box.append(element("span"), " ", element("span", { id: "guide", class: "muted" }));
    const [answer, guide] = /** @type {HTMLElement[]} */ ([...box.children]);
    setText(answer, hint ?? "");
    setText(guide, byKeyboard ? `${keys} N finds a piece.` : hint ? "" : fullHelp);
  }
}
