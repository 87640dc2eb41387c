// Loads the puzzle's view, and draws what it shows.

import { byId, setText } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { bindRecovery } from "../bench/recovery.js";
import { Board } from "../render/board.js";
import { bindKeyboard, bindPointer, watchHolding } from "../render/input.js";
import { Legend } from "../render/legend.js";
import { slideShow } from "../render/motion.js";
import { isMain, Panels } from "../render/panels.js";
import { loadView } from "../views/load.js";
import { Narrator } from "./narrator.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Editor, View } from "../views/view.js" */
/** @import { Workbench } from "../bench/workbench.js" */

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
  #narrator;
  #cancelPress;
  #drawnScene = {};
  #arePanelsDue = slideShow();
  /** A key that repeats and a timeline that is held both play frames, as a run does. */
  #isHeld = watchHolding();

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
  }

  /** What the view has to say in place of the checker's verdict. */
  get objection() {
    return this.#mounted?.editor.status;
  }

  /** Resolves once the view of the bench's puzzle is in place. */
  async mount() {
    const bench = this.#bench;
    this.#dropView();
    const { signal } = this.#life;
    this.#puzzle = bench.scene.puzzle;
    const [tools, workspace, extras] = ["tools", "workspace", "extras"].map(byId);
    for (const box of [tools, workspace, extras]) box.replaceChildren();
    const view = await loadView(this.#puzzle);
    if (signal.aborted) return;
    byId("app").dataset.puzzle = this.#puzzle;
    this.#mounted = { view, editor: view.mount({ bench, tools, workspace, extras, signal }) };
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
    const isInRun = frame !== undefined && !frame.ending;

    this.#legend.show(layers, ground, `${scene.link} ${isInRun}`);
    byId("board").hidden = !ground;
    this.#showPanels(layers);
    setText(byId("score"), score);
    this.#showHint(hint, editor);
    const isMoving = isInRun && (player.isPlaying || this.#isHeld());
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
    this.#mounted = undefined;
    this.#puzzle = "";
  }

  /** @param {Layer[]} layers */
  #showPanels(layers) {
    const inTurn = this.#bench.player.isPlaying;
    if (!this.#arePanelsDue(inTurn)) return;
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
    const byKeyboard = this.#board.cursor !== undefined;
    setText(byId("answer"), hint ?? "");
    setText(byId("guide"), byKeyboard ? `${keys} N finds a piece.` : hint ? "" : fullHelp);
  }
}
