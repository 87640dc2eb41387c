// The board for a screen reader: what each action did, the whole board in words, and buttons that
// stand in for the keys on a touch screen. A run in play is passed over in silence.

import { button, element, fold } from "../base/dom.js";
import { announce } from "../base/messages.js";
import { boardInWords, spotInWords } from "../render/words.js";

/** @import { Board } from "../render/board.js" */
/** @import { Ground } from "../render/types.js" */
/** @import { Shown } from "../views/view.js" */
/** @import { Workbench } from "../bench/workbench.js" */

const KEYS = [
  ["Up", "ArrowUp"],
  ["Down", "ArrowDown"],
  ["Left", "ArrowLeft"],
  ["Right", "ArrowRight"],
  ["Next piece", "n"],
  ["Click", "Enter"],
  ["Delete", "Delete"],
];

export class Narrator {
  #bench;
  #board;
  #lines = element("ul", { "aria-label": "Row by row" });
  #listed = "";
  #told = { puzzle: "", score: "", step: "" };
  #isAnswerDue = false;

  /**
   * @param {Workbench} bench
   * @param {Board} board
   */
  constructor(bench, board) {
    this.#bench = bench;
    this.#board = board;
    const drags = element("input", { type: "checkbox" });
    const keys = KEYS.map(([label, key]) =>
      button(label, () => {
        const shiftKey = drags.checked && key.startsWith("Arrow");
        board.canvas.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
      }),
    );
    const pad = element(
      "div",
      { class: "buttons", role: "group", "aria-label": "Cursor" },
      ...keys,
      element("label", {}, drags, " Drag"),
    );
    this.box = fold("Board in words", pad, this.#lines);
    this.box.id = "in-words";
    this.box.ontoggle = () => bench.changed();
  }

  /** Has the next `show` say what is under the cursor. */
  answerKey() {
    this.#isAnswerDue = true;
    this.#bench.changed();
  }

  /**
   * @param {Ground | undefined} ground
   * @param {Shown} shown
   */
  show(ground, { layers, score = "", hint }) {
    const { player, frame, scene } = this.#bench;
    const { cursor } = this.#board;
    const news = [];
    if (this.#isAnswerDue && ground && cursor) news.push(spotInWords(ground, layers, cursor, hint));
    this.#isAnswerDue = false;
    this.box.hidden = !ground;

    if (!player.isPlaying && !player.isSeeking) {
      const step = frame ? `${frame.restart} ${frame.step}` : "";
      // The status gives the verdict at a run's end.
      if (frame && !frame.ending && step !== this.#told.step) news.push(frame.sentence);
      if (!frame && score !== this.#told.score && scene.puzzle === this.#told.puzzle)
        news.push(score && `${score}.`);
      this.#told = { puzzle: scene.puzzle, score, step };
      if (ground && this.box.open) this.#list(boardInWords(ground, layers));
    }
    if (news.some(Boolean)) announce(news.join(" "));
  }

  /** @param {string[]} lines */
  #list(lines) {
    if (lines.join() === this.#listed) return;
    this.#listed = lines.join();
    this.#lines.replaceChildren(...lines.map((line) => element("li", {}, line)));
  }
}
