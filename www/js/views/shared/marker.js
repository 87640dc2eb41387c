// Has the learner's encoding marked in a worker, and puts the counterexample on the board.

import { Link } from "../../../lib/pegboard.js";
import { button, div, element, field, fieldRow, select, setOptions } from "../../base/dom.js";
import { attempt, showError } from "../../base/messages.js";
import { keptField } from "../../base/storage.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { Remote } from "../../work/remote.js";
import { reader } from "./formula-editor.js";

/** @import { Marking, Setup } from "../../../lib/pegboard.js" */
/** @import { Doc } from "../../state/document.js" */
/** @import { Status } from "../../state/mode.js" */
/** @import { Shown } from "../view.js" */

/** @type {Record<string, number[]>} Boards on which a mark is quick, and a fault easy to see. */
const SMALL_SIZES = { queens: [3, 4, 8], sudoku: [4, 9], "no-three": [4, 5] };
const WHOLE = /** @type {const} */ (["", "The whole puzzle"]);

/** There the board and the tab are not in view together. */
const ONE_COLUMN = matchMedia("(width < 40rem), (aspect-ratio < 1)");

const remote = new Remote();

export class Marker {
  #rule = select([WHOLE], () => store.redraw());
  #board = select([], () => store.redraw());
  #result = element("div", { id: "marking", "aria-live": "polite" });
  #toggle = button("", () => this.#exhibit(!this.status));
  /** @type {{ subject: string, setup: Setup, marking?: Marking } | undefined} */
  #asked;
  /** @type {Doc | undefined} The counterexample stands on the board for as long as this does. */
  #shownOver;
  #field;
  /** Settled once the menu has its rules. */
  #rules;

  /**
   * @param {HTMLTextAreaElement} answer
   * @param {AbortSignal} signal
   * @param {string | undefined} rule
   */
  constructor(answer, signal, rule) {
    this.#field = answer;
    const { puzzle } = store.setup;
    const isKept = puzzle === "queens" && !store.doc.link.lesson;
    setOptions(this.#board, [
      ["", "This size, empty"],
      ["clues", puzzle === "sudoku" ? "With these clues" : "With these pieces"],
      ...SMALL_SIZES[puzzle].map((it) => /** @type {const} */ ([`${it}`, `${it}×${it}, empty`])),
    ]);
    if (isKept) keptField("exercise size", this.#board);
    // A lesson marks on its step's board.
    if (store.doc.link.lesson && store.setup.given) this.#board.value = "clues";
    this.#rules = reader.ask("rules", `#${puzzle}`).then((rules = []) => {
      setOptions(this.#rule, [WHOLE, ...rules]);
      if (isKept) keptField("exercise rule", this.#rule);
      else this.#rule.value = rule ?? "";
    }, showError);
    const check = button("Check my clauses", () => this.#check(), { class: "check" });
    const question = fieldRow(field("Rule", this.#rule), field("On", this.#board), check);
    this.box = div("marker", question, div("mark", this.#result, this.#toggle));
    signal.addEventListener("abort", () => this.#forget());
  }

  /** The statements to blame, from 0. */
  get blamed() {
    return this.#asked?.marking?.statements;
  }

  /** @returns {Status | undefined} Only while a counterexample is on the board. */
  get status() {
    if (this.#shownOver !== store.doc) return undefined;
    if (ONE_COLUMN.matches) return [this.#asked?.marking?.why ?? "", "bad"];
    const isAllowed = this.#asked?.marking?.fault === "allows";
    const what = isAllowed ? "allow this wrong board" : "forbid this good board";
    return [`A counterexample: your clauses ${what}.`, "bad"];
  }

  /** Returns whether there was a counterexample to put away. */
  putAway() {
    const wasShown = this.status !== undefined;
    if (wasShown) this.#exhibit(false);
    return wasShown;
  }

  /**
   * @param {boolean} isOpen
   * @returns {Shown | undefined} The counterexample.
   */
  show(isOpen) {
    if (this.#asked && this.#asked.subject !== this.#subject()) this.#forget();
    if (!isOpen) this.#shownOver = undefined;
    const { setup, marking } = this.#asked ?? {};
    this.#tell(setup, marking);
    this.#toggle.hidden = !marking?.layers.length;
    this.#toggle.textContent = this.status ? "Back to my board" : "Show it";
    if (!marking || !this.status) return undefined;
    return {
      layers: marking.layers,
      setup,
      hint: "Your own board is kept, and a tap brings it back.",
    };
  }

  #tell = derived((/** @type {Setup | undefined} */ setup, /** @type {Marking=} */ marking) => {
    const [, word = "", rest = ""] = marking?.why.match(/^(.*?:)(.*)/s) ?? [];
    this.box.dataset.mark = `${marking?.right ?? ""}`;
    if (marking) this.#result.replaceChildren(element("strong", {}, word), rest);
    else this.#result.replaceChildren(setup ? "Marking…" : "");
  });

  /** All that a mark depends on. */
  #subject() {
    const { size, setup } = store;
    const clues = this.#board.value === "clues" ? setup.given : "";
    return JSON.stringify([size, clues, this.#board.value, this.#rule.value, this.#field.value]);
  }

  async #check() {
    await this.#rules;
    this.#forget();
    attempt(() => this.#mark(this.#setup()));
  }

  #setup() {
    const [{ puzzle, given }, on] = [store.setup, this.#board.value];
    const { setup } = Link.open(`#${puzzle}?size=${Number(on) || store.size}`);
    return setup.amended("given", on === "clues" ? given : "");
  }

  /** @param {Setup} setup */
  async #mark(setup) {
    /** @type {{ subject: string, setup: Setup, marking?: Marking }} */
    const mine = { subject: this.#subject(), setup };
    this.#asked = mine;
    store.redraw();
    const job = { link: setup.link, text: this.#field.value, rule: this.#rule.value || undefined };
    mine.marking = await remote.ask("markEncoding", job).catch((it) => void showError(it));
    if (this.#asked !== mine) return;
    if (!mine.marking) this.#asked = undefined;
    this.#exhibit(Boolean(mine.marking?.layers.length));
    if (!(this.status && ONE_COLUMN.matches)) this.box.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isShown */
  #exhibit(isShown) {
    if (isShown && store.isPlaying) store.mode.driver?.pause();
    this.#shownOver = isShown ? store.doc : undefined;
    store.drawNow();
    if (isShown && ONE_COLUMN.matches) scrollTo(0, 0);
  }

  #forget() {
    // The marking of a text that is gone would hold up the next.
    if (this.#asked && !this.#asked.marking) remote.close();
    this.#asked = this.#shownOver = undefined;
  }
}
