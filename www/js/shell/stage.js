// Loads the puzzle's view, and draws what it shows.

import { byId, element, setText } from "../dom.js";
import { Board } from "../render/board.js";
import { bindKeyboard, bindPointer } from "../render/input.js";
import { Legend } from "../render/legend.js";
import { Panels } from "../render/panels.js";
import { showError } from "./messages.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Editor, View } from "../views/view.js" */
/** @import { Workbench } from "./workbench.js" */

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

export class Stage {
  #bench;
  #board = new Board(byId("board"));
  #legend = new Legend(byId("legend"));
  #mainPanels = new Panels(byId("main-panels"));
  #sidePanels = new Panels(byId("panels"));
  #puzzle = "";
  #life = new AbortController();
  /** @type {{ view: View, editor: Editor } | undefined} */
  #mounted;
  /** @type {Set<string>} The legend's entries in this run, which stay so that it does not flicker. */
  #labels = new Set();
  #labelsFor = "";

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    const handlers = () => (this.#puzzle === bench.scene.puzzle && this.#mounted?.editor) || {};
    bindPointer(this.#board, handlers);
    bindKeyboard(this.#board, handlers, () => bench.changed());
    this.#board.canvas.setAttribute("aria-describedby", "hint");
  }

  /** Resolves once the view of the bench's puzzle is in place. */
  async mount() {
    const bench = this.#bench;
    this.#life.abort();
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#mounted = editorOnStage = undefined;
    this.#puzzle = bench.scene.puzzle;
    const [tools, workspace, extras] = ["tools", "workspace", "extras"].map(byId);
    for (const box of [tools, workspace, extras]) box.replaceChildren();
    const view = await loadView(this.#puzzle);
    if (signal.aborted) return;
    byId("app").dataset.puzzle = this.#puzzle;
    this.#mounted = { view, editor: view.mount({ bench, tools, workspace, extras, signal }) };
    editorOnStage = this.#mounted.editor;
    bench.changed();
  }

  draw() {
    const { scene, position, puzzle, frame } = this.#bench;
    if (this.#puzzle !== scene.puzzle) this.mount().catch(showError);
    if (!this.#mounted) return;
    const { view, editor } = this.#mounted;
    const { layers, score = "", hint } = editor.show();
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
    this.#mainPanels.show(layers.filter(isMain));
    this.#sidePanels.show(layers.filter((layer) => !isMain(layer)));
    setText(byId("score"), score);
    this.#showHint(hint, editor);
    if (ground) this.#board.show(ground, layers, { atOnce: !this.#bench.player.isPlaying });
    this.#board.canvas.ariaLabel = `${puzzle.title} board. ${score}`;
  }

  /**
   * @param {string | undefined} hint
   * @param {Editor} editor
   */
  #showHint(hint, { help, keys }) {
    const box = byId("hint");
    const byKeyboard = this.#board.cursor !== undefined;
    if (box.children.length === 0)
      box.append(element("span"), " ", element("span", { class: "muted" }));
    const [answer, guide] = /** @type {HTMLElement[]} */ ([...box.children]);
    answer.ariaLive = byKeyboard && !this.#bench.player.isPlaying ? "polite" : "off";
    setText(answer, hint ?? "");
    setText(guide, byKeyboard ? keys : hint ? "" : help);
  }
}
