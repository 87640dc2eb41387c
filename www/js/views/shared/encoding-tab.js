// The learner's own encoding. What is typed becomes the setup's `clauses`, so Solve runs it, and it
// is in the link and in Undo. The text stays here while our clauses are in use.

import { plainText } from "../../../lib/pegboard.js";
import { button, div, element, group, LONGEST_EDITED, muted } from "../../base/dom.js";
import { counted } from "../../base/figures.js";
import { isText, keepLasting, recall, recallLasting } from "../../base/storage.js";
import { propose } from "../../state/actions.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { lit } from "./common.js";
import { FormulaEditor } from "./formula-editor.js";
import { Marker } from "./marker.js";

/** @import { Outline } from "../../../lib/pegboard.js" */
/** @import { Doc } from "../../state/document.js" */
/** @import { Shown } from "../view.js" */

const PAUSE_MILLISECONDS = 300;
/** @type {Record<string, { variable: string, meaning: string, example: string }>} */
const PRIMERS = {
  queens: {
    variable: "p[i,j]",
    meaning: "a queen stands on row i, column j",
    example: "# Each row has a queen\nforall i in 1..n: exists j in 1..n: p[i,j]",
  },
  sudoku: {
    variable: "p[i,j,d]",
    meaning: "row i, column j holds the digit d",
    example: "# Each cell has a digit\nforall i, j in 1..n: exists d in 1..n: p[i,j,d]",
  },
  "no-three": {
    variable: "p[i,j]",
    meaning: "a point stands on row i, column j",
    example:
      "# Each row has two points\nforall i, j in 1..n: exists k in 1..n where k != j: p[i,k]",
  },
};

const clausesInUse = () => store.doc.setup.settings.clauses ?? "";

export class EncodingTab {
  #puzzle = store.setup.puzzle;
  /** A lesson keeps the work on each of its steps, and none is the puzzle's own text. */
  #isInLesson = store.doc.link.lesson !== undefined;
  #field = element("textarea", {
    "aria-label": "Your clauses",
    placeholder: PRIMERS[this.#puzzle].example,
    spellcheck: "false",
    autocapitalize: "off",
    maxlength: LONGEST_EDITED,
    oninput: () => this.#onInput(),
  });
  #code = div("code", this.#field);
  #editor = new FormulaEditor(this.#field, [
    [PRIMERS[this.#puzzle].variable, `The variable ${PRIMERS[this.#puzzle].variable}`],
  ]);
  #ours = button("Ours", () => this.#use(""));
  #yours = button("Yours", () => this.#use(this.#field.value));
  #notes = div("formula-remarks");
  /** The setup's clauses as last seen. Others have come from Undo or a link. */
  #seen = "";
  /** @type {Doc | undefined} What the last pause in this stretch of typing committed. */
  #typed;
  #timer = 0;

  /**
   * @param {HTMLElement} body
   * @param {AbortSignal} signal
   * @param {string | undefined} rule
   */
  constructor(body, signal, rule) {
    this.marker = new Marker(this.#field, signal, rule);
    const released = this.#puzzle === "queens" ? recall("exercise") : undefined;
    const kept = [released, recallLasting(`encoding ${this.#puzzle}`)].findLast(isText);
    if (!this.#isInLesson) this.#field.value = kept ?? "";

    const finish = () => {
      // A field loses the focus as it is taken down, too, when the document is another already.
      if (this.#timer && !signal.aborted) this.#commit();
      this.#typed = undefined;
    };
    for (const type of ["blur", "change"]) this.#field.addEventListener(type, finish);
    addEventListener("pagehide", finish, { capture: true, signal });
    signal.addEventListener("abort", () => this.#stopTimer());

    const { variable, meaning } = PRIMERS[this.#puzzle];
    const whose = group("Whose clauses", "whose", muted("Solve runs"), this.#ours, this.#yours);
    const primer = muted(`${variable}: ${meaning}. n is the side. Any other name is a helper. `);
    primer.append(element("a", { href: "manual/encodings.html", target: "_blank" }, "More"));
    this.#ours.hidden = this.#isInLesson;
    body.append(
      div("code-bar", this.#editor.symbols, whose),
      this.#code,
      this.#notes,
      this.marker.box,
      this.#editor.list,
      primer,
    );
  }

  /** @param {string} text */
  append(text) {
    this.#follow();
    this.#field.value = `${this.#field.value.trimEnd()}\n${text}\n`.trimStart();
    this.#onInput();
    this.#use(this.#field.value);
  }

  /**
   * @param {Shown} shown The view's own picture.
   * @param {boolean} isOpen
   * @returns {Shown}
   */
  show(shown, isOpen) {
    this.#follow();
    const [text, isOwn] = [this.#field.value, clausesInUse() !== ""];
    const marked = this.marker.show(isOpen);
    if (!isOpen) return shown;
    this.#editor.show(`#${this.#puzzle}?size=${store.size}`, text, this.marker.blamed);
    const { outline, pointed } = this.#editor;
    this.#comment(outline);
    [this.#ours.ariaPressed, this.#yours.ariaPressed] = [`${!isOwn}`, `${isOwn}`];
    this.#yours.disabled = !text.trim();
    this.#field.ariaInvalid = `${isOwn && Boolean(outline?.error)}`;
    // The list is of the present size, so its cells mean nothing on a board of another.
    const base = marked?.setup?.settings.size === `${store.size}` || !pointed ? marked : undefined;
    const { layers, hint } = base ?? shown;
    return {
      ...(base ?? shown),
      layers: [...layers, ...lit(pointed?.cells ?? [])],
      hint: pointed?.words ?? hint,
    };
  }

  #comment = derived((/** @type {Outline | undefined} */ outline) => {
    // Until the text has been read the last words stay, lest all beneath them jump.
    this.#notes.inert = !outline;
    if (!outline && this.#field.value.trim()) return;
    const { error, remarks = [], notes = [], statements = [] } = outline ?? {};
    const total = statements.reduce((sum, { count }) => sum + count, 0);
    this.#notes.replaceChildren(
      error ? element("p", { role: "alert" }, error) : "",
      ...remarks.map((remark) => element("p", { class: "doubt" }, remark)),
      ...notes.map((note) => muted(note)),
    );
    const size = `${store.size}×${store.size}`;
    if (!error) this.#editor.list.dataset.total = `${counted(total, "clause")} on ${size}`;
  });

  #follow() {
    const clauses = clausesInUse();
    if (clauses === this.#seen) return;
    this.#seen = clauses;
    const isWiped = this.#isInLesson && "clauses" in store.doc.setup.settings;
    if (!clauses && !isWiped) return;
    this.#stopTimer();
    if (clauses !== this.#field.value.trimEnd()) this.#field.value = clauses;
  }

  #onInput() {
    if (!this.#isInLesson) keepLasting(`encoding ${this.#puzzle}`, this.#field.value);
    this.#stopTimer();
    this.#timer = window.setTimeout(() => this.#commit(), PAUSE_MILLISECONDS);
    store.redraw();
  }

  /** A stretch of typing is one step for Undo. */
  #commit() {
    this.#use(this.#field.value, store.doc === this.#typed);
    this.#typed = store.doc;
  }

  /**
   * @param {string} text With none, our own clauses are used.
   * @param {boolean} carriesOn
   */
  #use(text, carriesOn = false) {
    this.#stopTimer();
    const { hand, setup } = store.doc;
    if (text.trimEnd() === clausesInUse()) return;
    const fit = "clauses" in setup.settings ? setup : setup.amended("solver", "cdcl");
    propose(() => fit.amended("clauses", plainText(text)), {
      cause: carriesOn ? "mending" : "edit",
      shown: hand === setup.given ? undefined : hand,
    });
    this.#seen = clausesInUse();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
