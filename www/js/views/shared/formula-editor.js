// Makes an editor of a text field: colours, underlines, buttons for the symbols, and the list of its
// statements. A worker reads the text, since a few lines may expand to millions of clauses.

import { button, group } from "../../base/dom.js";
import { showError } from "../../base/messages.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { Remote } from "../../work/remote.js";
import { Mirror, underlineFor } from "./mirror.js";
import { Statements } from "./statements.js";

/** @import { Outline } from "../../../lib/pegboard.js" */
/** @typedef {{ link: string, text: string }} Subject The link says which board `n` is the side of. */

/** Half a word is no error yet. */
const PAUSE_MILLISECONDS = 200;
/** Its face, its name, and what it writes where that is not its face. */
const SYMBOLS = [
  ["⋀", "For all", "⋀ i in 1..n: "],
  ["⋁", "For some", "⋁ j in 1..n: "],
  ["¬", "Not"],
  ["∧", "And", " ∧ "],
  ["∨", "Or", " ∨ "],
  ["→", "Implies", " → "],
  ["↔", "If and only if", " ↔ "],
];

export const reader = new Remote();

/**
 * Writes at the caret as a key would, so that the field's own undo takes it back.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function write(field, text) {
  field.focus();
  document.execCommand("insertText", false, text);
}

export class FormulaEditor {
  #mirror = new Mirror();
  #statements = new Statements((entry, first, count) =>
    reader
      .ask("clauses", { ...this.#listed, entry, first, count })
      .catch((it) => void showError(it)),
  );
  /** @type {Subject} */
  #listed = { link: "", text: "" };
  /** @type {Subject | undefined} */
  #wanted;
  /** @type {Outline | undefined} Of the text on screen, once that has been read. */
  outline;
  #timer = 0;
  #isReading = false;
  #field;

  /**
   * @param {HTMLTextAreaElement} field Alone in a box of the class `code`.
   * @param {string[][]} symbols Any more for the buttons.
   */
  constructor(field, symbols = []) {
    this.#field = field;
    const buttons = [...SYMBOLS, ...symbols].map(([face, name, text = face]) =>
      button(face, () => write(field, text), { "aria-label": name, title: name }),
    );
    this.symbols = group("Symbols", "symbols", ...buttons);
    // The field keeps the focus, and a phone its keyboard.
    this.symbols.onmousedown = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    this.list = this.#statements.box;
    field.before(this.#mirror.box);
  }

  /** The statement or the clause that the user points at. */
  get pointed() {
    return this.outline && !this.outline.error ? this.#statements.pointed : undefined;
  }

  /**
   * @param {string} link
   * @param {string} text Nothing is read while it is empty.
   * @param {number[]} [blamed] Statements, from 0.
   */
  show(link, text, blamed) {
    this.#want(link, text);
    this.#paint(this.#field.value, this.outline, this.pointed?.entry, blamed);
  }

  #want = derived((/** @type {string} */ link, /** @type {string} */ text) => {
    clearTimeout(this.#timer);
    this.#wanted = text.trim() ? { link, text } : undefined;
    this.outline = undefined;
    if (!this.#wanted) this.#statements.fill(undefined);
    this.#timer = window.setTimeout(() => this.#read(), PAUSE_MILLISECONDS);
  });

  /** One text at a time, so that none waits behind several that are gone. */
  async #read() {
    const subject = this.#wanted;
    if (!subject || this.#isReading || this.outline) return;
    this.#isReading = true;
    const outline = await reader.ask("outline", subject).catch((it) => void showError(it));
    this.#isReading = false;
    if (subject !== this.#wanted) return void this.#read();
    this.outline = outline;
    if (outline && !outline.error) {
      this.#listed = subject;
      this.#statements.fill(outline);
    }
    store.redraw();
  }

  #paint = derived(
    /** @type {(text: string, outline?: Outline, pointed?: number, blamed?: number[]) => void} */
    (text, outline, pointed, blamed = []) => {
      const { error = "", remarks = [], lines = [] } = outline ?? {};
      const holds = (/** @type {number} */ statement, /** @type {number} */ line) =>
        lines[statement]?.[0] <= line && line <= lines[statement][1];
      const underlines = [
        ...underlineFor(error, "error"),
        ...remarks.flatMap((remark) => underlineFor(remark, "doubt")),
      ];
      this.#mirror.show(text, underlines, (line) => {
        if (blamed.some((statement) => holds(statement, line))) return "blamed";
        return holds(pointed ?? -1, line) ? "pointed" : undefined;
      });
      // The last list that could be made stays, lest it flicker, and is plainly out of date.
      this.list.inert = !outline || Boolean(error);
      this.#statements.blame(outline ? blamed : []);
    },
  );
}
