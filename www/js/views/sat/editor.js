// The formula's text. What can be read goes onto the bench; what cannot stays here, with its error.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import { byId, element, LONGEST_EDITED } from "../../base/dom.js";
import { grouped } from "../../base/figures.js";
import { isText, keep, recall } from "../../base/storage.js";
import { release } from "../../base/wasm.js";
import { reset } from "../../bench/running.js";

/** @import { Host } from "../view.js" */

const PAUSE_MILLISECONDS = 400;

/** Where text that is not on the bench is kept, with the `given` that it was typed over. */
const DRAFT = "draft sat";

export class FormulaEditor {
  #bench;
  #timer = 0;
  /** @type {string | undefined} The `given` that the text was last in step with. */
  #given;
  #isPending = false;
  #text = element("textarea", {
    id: "formula",
    "aria-label": "Formula",
    placeholder: "(rain -> wet) & rain, or DIMACS",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  #notes = element("div", { class: "formula-notes muted", tabindex: 0 });
  box = element("div", { class: "stack formula-editor" }, this.#text, this.#notes);
  /** @type {wasm.SatProblem | undefined} */
  problem;

  /** @param {Host} host */
  constructor({ bench, signal }) {
    this.#bench = bench;
    this.#text.oninput = () => {
      this.#isPending = true;
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#submit(), PAUSE_MILLISECONDS);
    };
    this.#text.onchange = () => this.#submit();
    // A run, a link or a file must never be of another formula than the one in the editor.
    const guard = (/** @type {Event} */ event) => {
      const control =
        event.target instanceof Element && event.target.closest("#solve, #step, #share, #download");
      if (!control || this.#submit()) return;
      event.stopPropagation();
      this.#text.focus();
    };
    document.addEventListener("click", guard, { capture: true, signal });
    // Text with an error is not in the undo history, so Undo first returns to the last sound text.
    const undoError = (/** @type {Event} */ event) => {
      if (this.#text.ariaInvalid !== "true") return;
      event.stopImmediatePropagation();
      this.#given = undefined;
      bench.changed();
    };
    byId("undo").addEventListener("click", undoError, { capture: true, signal });
    // An example replaces the text, even where it is the formula that the bench already has.
    bench.addEventListener("leave", () => (this.#given = undefined), { signal });
    const draft = recall(DRAFT);
    if (draft?.given === bench.scene.given && isText(draft.text)) {
      this.#given = draft.given;
      this.#text.value = draft.text;
      this.#isPending = draft.text === "" || this.#read(draft.text);
      if (draft.text) this.#submit();
    }
    addEventListener("pagehide", () => this.#keepPending(), { signal });
    byId("clear").addEventListener("click", () => this.#clear(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#keepPending();
      release(this.problem);
    });
  }

  /** Whether the text is other than the formula on the bench. */
  get isUnread() {
    return this.#text.ariaInvalid === "true" || this.#text.value === "";
  }

  get status() {
    if (!this.isUnread || this.#given !== this.#bench.scene.given) return undefined;
    return this.#text.value === ""
      ? "There is no formula yet."
      : "The formula has an error. Mend it, or press Undo.";
  }

  /** Follows a change that came from elsewhere: a file, an example, a link or Undo. */
  show() {
    const { given } = this.#bench.scene;
    if (given === this.#given) return;
    const text = wasm.satText(given);
    this.#text.readOnly = text.length > LONGEST_EDITED;
    this.#text.value = text.slice(0, LONGEST_EDITED);
    this.#isPending = false;
    this.#given = given;
    keep(DRAFT, undefined);
    this.#read(text, false);
  }

  /** Returns whether the text is on the bench. */
  #submit() {
    clearTimeout(this.#timer);
    if (!this.#isPending) return this.#text.ariaInvalid !== "true";
    this.#isPending = false;
    const isRead = this.#read(this.#text.value);
    if (isRead) this.#bench.edit(wasm.plainText(this.#text.value));
    else reset(this.#bench);
    this.#given = this.#bench.scene.given;
    keep(DRAFT, isRead ? undefined : { text: this.#text.value, given: this.#given });
    return isRead;
  }

  #keepPending() {
    if (this.#isPending) keep(DRAFT, { text: this.#text.value, given: this.#given });
  }

  /** @param {string} text */
  #read(text, isTyped = true) {
    try {
      const problem = new wasm.SatProblem(isTyped ? wasm.plainText(text) : text);
      release(this.problem);
      this.problem = problem;
      const cut = `Only the first ${grouped(LONGEST_EDITED)} characters are shown, and cannot be edited.`;
      const notes = [...(this.#text.readOnly ? [cut] : []), ...problem.notes];
      this.#notes.replaceChildren(...notes.map((note) => element("p", {}, note)));
      this.#text.ariaInvalid = "false";
    } catch (error) {
      this.#notes.replaceChildren(element("p", { role: "alert" }, complaintOf(error)));
      this.#text.ariaInvalid = "true";
    }
    return this.#text.ariaInvalid === "false";
  }

  #clear() {
    Object.assign(this.#text, { value: "", readOnly: false, ariaInvalid: "false" });
    this.#notes.replaceChildren();
    [this.#given, this.#isPending] = [this.#bench.scene.given, true];
    this.#text.focus();
    this.#bench.changed();
  }
}
