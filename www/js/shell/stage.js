// Mounts the puzzle's view, and draws what it shows.

import { byId, div, isTyping, setText } from "../base/dom.js";
import { keyOf } from "../base/keys.js";
import { Board } from "../render/board.js";
import { bindKeyboard, bindPointer, watchHolding } from "../render/input.js";
import { Legend } from "../render/legend.js";
import { slideShow } from "../render/motion.js";
import { isMain, Panels, STAGE } from "../render/panels.js";
import { derived } from "../state/derived.js";
import { START } from "../state/document.js";
import { isFirstView } from "../state/openings.js";
import { bindRecovery } from "../state/recovery.js";
import { store } from "../state/store.js";
import { VIEWS } from "../views/table.js";
import { hintLayers } from "./hint.js";
import { Narrator } from "./narrator.js";
import { SolverPanels } from "./solver-panels.js";
import { addTab, isAtRest } from "./tabs.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Editor, Shown } from "../views/view.js" */

/**
 * @typedef {object} Overlay Takes the board over from the view for a time.
 * @property {import("../render/types.js").Handlers | undefined} handlers
 * @property {(shown: Shown) => Shown} amend
 */

/** Working out such a board and painting it are too much for one task, so each gets its own. */
const LARGE_BOARD = 100;
/** In characters. A longer score is set smaller. */
const LONG_SCORE = 16;
const TOUCH = matchMedia("(pointer: coarse)");
/** Such a screen has one line for the help. */
const NARROW = matchMedia("(width < 40rem)");
/** There, the first view's own invitation lies below the screen. */
const INVITATION = "Drag a red peg, tap to add more, or press Solve.";

/** @type {Record<string, string | undefined>} By a mark's role or a label's tone. */
const OWNERS = { pin: "Given", given: "Given", piece: "Placed by you", plain: "Placed by you" };

/**
 * A view takes the setup's pieces for the user's own. Where a task gives them, the others are.
 * @param {Layer} layer
 */
function inTask(layer) {
  if (layer.type !== "marks" && layer.type !== "labels") return layer;
  return { ...layer, label: OWNERS["role" in layer ? layer.role : layer.tone] ?? layer.label };
}

export class Stage {
  /** @type {Overlay | undefined} */
  overlay;
  #board = new Board(byId("board"));
  #legend = new Legend(byId("legend"));
  #mainPanels = new Panels(byId("main-panels"));
  #sidePanels = new SolverPanels();
  #narrator = new Narrator(this.#board);
  #painting = 0;
  /** @type {{ subject: string, editor: Editor, life: AbortController } | undefined} */
  #mounted;
  #arePanelsDue = slideShow();
  /** A key that repeats and a timeline that is held both play frames, as a run does. */
  #isHeld = watchHolding();
  #followBoard;
  /** A finger cannot leave the board, so what it last touched would be explained all through a run. */
  #followRun = derived((/** @type {boolean} */ hasBegun) => {
    if (hasBegun && TOUCH.matches) this.editor.point?.(undefined);
  });

  constructor() {
    const handlers = () => this.overlay?.handlers ?? this.editor;
    const cancelPress = bindPointer(this.#board, handlers);
    this.#followBoard = derived((/** @type {unknown[]} */ ..._) => cancelPress());
    const position = () => store.doc.position;
    bindKeyboard(this.#board, handlers, () => this.#narrator.answerKey(), position);
    addEventListener("keydown", (event) => {
      const { target, ctrlKey, metaKey, altKey } = event;
      const hasOwnKeys = target instanceof Element && target.closest("canvas, select, dialog");
      if (hasOwnKeys || isTyping(event) || ctrlKey || metaKey || altKey) return;
      if (
        !store.mode.hidesBoard &&
        !this.overlay?.handlers &&
        this.editor.keyElsewhere?.(keyOf(event))
      )
        event.preventDefault();
    });
    byId("caption").after(this.#narrator.box);
    this.#board.canvas.setAttribute("aria-describedby", "guide");
    this.#board.canvas.ariaRoleDescription = "board";
    bindRecovery(() => this.#unmount());
  }

  /** Another puzzle or another step of a lesson gets a fresh one, with nothing left switched on. */
  get editor() {
    const { setup, link } = store.doc;
    const subject = `${setup.puzzle} ${JSON.stringify(link.lesson)}`;
    if (this.#mounted?.subject === subject) return this.#mounted.editor;
    this.#unmount();
    const life = new AbortController();
    const { signal } = life;
    const [tools, workspace] = ["tools", "workspace"].map(byId);
    for (const box of [tools, workspace]) box.replaceChildren();
    byId("app").dataset.puzzle = setup.puzzle;
    const editor = VIEWS[setup.puzzle].mount({
      tools,
      workspace,
      signal,
      addTab: (name, title, ...content) =>
        addTab({
          name,
          title,
          body: div("stack tab-form", ...content),
          signal,
          leads: () => isAtRest() && this.#mounted?.editor.leadingTab?.() === name,
        }),
    });
    this.#mounted = { subject, editor, life };
    return editor;
  }

  draw() {
    this.#followBoard(store.doc.link, store.doc.hand);
    this.#followRun(store.isPlaying && store.doc.moment === START);
    const [{ editor }, { setup, doc, isInRun }] = [this, store];
    const own = editor.show();
    const shown = own.setup ? own : (this.overlay?.amend(own) ?? own);
    const backdrop = VIEWS[setup.puzzle].backdrop(shown.setup ?? setup, shown.layers);
    const owned =
      store.mode.hasTask && !backdrop?.isPlane ? shown.layers.map(inTask) : shown.layers;
    const layers = shown.setup ? owned : [...owned, ...hintLayers()];

    this.#legend.show(layers, backdrop, `${setup.link} ${isInRun}`);
    byId("board").hidden = !backdrop;
    // What stands in for a board looks like one.
    for (const name of ["on-board", "stand-in"])
      byId("display").classList.toggle(name, !backdrop && !store.mode.hidesBoard);
    this.#board.chosen = shown.chosen;
    this.#showPanels(layers);
    setText(byId("score"), shown.score ?? "");
    byId("score").classList.toggle("long", (shown.score ?? "").length > LONG_SCORE);
    this.#showHint(shown.hint, editor);
    const isMoving = isInRun && (store.isPlaying || this.#isHeld());
    const isSolved = store.isSolved && !store.mode.hidesBoard && !shown.setup;
    byId("display").dataset.outcome = isSolved ? "solved" : "";
    clearTimeout(this.#painting);
    if (backdrop) {
      const paint = () => this.#board.show(backdrop, layers, { atOnce: !isMoving, isSolved });
      const isLarge =
        backdrop.width >= LARGE_BOARD && backdrop.width === this.#board.backdrop?.width;
      if (isLarge) this.#painting = window.setTimeout(paint);
      else paint();
    }
    // A screen reader repeats the name of what has the focus whenever that name changes.
    const sides = backdrop?.numbered ? `, ${backdrop.height} by ${backdrop.width}` : "";
    const name = doc.puzzle.title + sides;
    if (this.#board.canvas.ariaLabel !== name) this.#board.canvas.ariaLabel = name;
    this.#narrator.show(backdrop, { ...shown, layers });
  }

  #unmount() {
    this.#mounted?.life.abort();
    this.#mounted = undefined;
  }

  /** @param {Layer[]} layers */
  #showPanels(layers) {
    const inTurn = store.isPlaying;
    if (this.#arePanelsDue(inTurn)) this.#mainPanels.show(layers.filter(isMain), { inTurn });
    // A view draws a solved board by itself, and that must not empty the solver's panels.
    const nameOf = (/** @type {Layer} */ layer) => ("panel" in layer ? layer.panel.name : "");
    const filled = new Set(["", STAGE.name, ...layers.map(nameOf)]);
    const leftOut = (store.frame?.layers ?? []).filter((layer) => !filled.has(nameOf(layer)));
    this.#sidePanels.show([...layers, ...leftOut]);
  }

  /**
   * @param {string | undefined} hint
   * @param {Editor} editor
   */
  #showHint(hint, { help, solveHelp = "", keys }) {
    const gestures = TOUCH.matches ? help.replace("Click", "Tap").replace("click", "tap") : help;
    const narrowHelp = isFirstView(store.doc) ? INVITATION : gestures;
    const freeHelp = NARROW.matches ? narrowHelp : `${gestures} ${solveHelp}`;
    const fullHelp = store.mode.hasTask ? gestures : freeHelp;
    const byKeyboard = this.#board.cursor !== undefined;
    byId("guide").classList.toggle("for-keys", byKeyboard);
    setText(byId("answer"), hint ?? "");
    setText(byId("guide"), byKeyboard ? `${keys} N finds a piece.` : hint ? "" : fullHelp);
  }
}
