// The view of both number puzzles: type a number, and see digit by digit whether it qualifies.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import { element, field } from "../../base/dom.js";
import { propose, type } from "../../state/actions.js";
import { derived } from "../../state/derived.js";
import { sizeOf } from "../../state/document.js";
import { store } from "../../state/store.js";

/** @import { DigitTable, Setup } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** @type {View["backdrop"]} */
export const backdrop = () => undefined;

/** A longer number wraps. */
const MOST_COLUMNS = 10;

/**
 * @param {DigitTable} table
 * @param {number} first
 * @param {number} end
 */
function tableOf({ headings, places, digits, due, agrees }, first, end) {
  const row = (/** @type {string} */ name, /** @type {string} */ heading, texts = [""]) => {
    const cell = (/** @type {string} */ _, /** @type {number} */ index) => {
      const isJudged = name !== "places" && name !== "digits" && index < agrees.length;
      const tone = isJudged && (agrees[index] ? name === "marks" && "good" : "bad");
      return element(
        "td",
        { "data-tone": tone },
        texts[index] ?? (name === "digits" ? "·" : "\u00a0"),
      );
    };
    return element(
      "tr",
      { class: name },
      element("th", { scope: "row" }, heading),
      ...places.map(cell).slice(first, end),
    );
  };
  const marks = agrees.map((isRight) => (isRight ? "✓" : "✗"));
  return element(
    "table",
    {},
    row("places", headings[0], places),
    row("digits", headings[1], digits),
    row("due", headings[2], due),
    row("marks", "Agrees", marks),
  );
}

/** @type {View["mount"]} */
export function mount({ workspace }) {
  /** @param {string} text */
  const withNumber = (text) =>
    text.trim() ? wasm.withNumber(store.setup, text) : store.setup.amended("given", "");
  /** The setup that a text stands for, or else what is wrong with it. */
  const read = derived((/** @type {string} */ text, /** @type {Setup} */ _setup) => {
    try {
      return withNumber(text);
    } catch (error) {
      return complaintOf(error);
    }
  });
  const submit = () => propose(() => withNumber(input.value), { cause: "typing" });
  // A number of another length changes the puzzle's size, so it waits for Enter.
  const follow = () => {
    const setup = read(input.value, store.setup);
    if (typeof setup === "string" || sizeOf(setup) !== store.size || !submit()) type(input.value);
  };
  /** @type {HTMLInputElement} */
  const input = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "Type a number",
    oninput: follow,
    onkeydown: ({ key }) => key === "Enter" && store.doc.draft !== undefined && submit(),
    // The shell asks for the number before Solve. Merely leaving the field, as for Clear, does not.
    onchange: ({ isTrusted }) => isTrusted || submit(),
  });
  const fill = derived((/** @type {string} */ text) => {
    if (input.value !== text) input.value = text;
  });
  /** A click on a digit turns it to the next, as on a counter. */
  const turnDigit = (/** @type {MouseEvent} */ { target }) => {
    const tiles = [...box.querySelectorAll(".digits td")];
    if (!tiles.some((tile) => tile === target)) return;
    const digits = tiles.map((it) => ((Number(it.textContent) || 0) + Number(it === target)) % 10);
    propose(() => withNumber(digits.join("")));
  };
  /** @type {HTMLElement} */
  const box = element("div", {
    class: "digit-table",
    tabindex: 0,
    role: "group",
    "aria-label": "Digit by digit",
    onclick: turnDigit,
  });
  workspace.append(element("div", { class: "number-box" }, field("Your number", input), box));

  const showTable = derived((/** @type {Setup} */ setup, /** @type {string} */ position) => {
    const table = wasm.digitTable(setup, position);
    const { length } = table.places;
    const parts = Math.ceil(length / MOST_COLUMNS);
    const columns = Math.ceil(length / parts);
    // A square is worked out from its right end, so it is the first part that may be short.
    const ends = Array.from({ length: parts }, (_, part) => length - (parts - 1 - part) * columns);
    const tables = ends.map((end) => tableOf(table, Math.max(0, end - columns), end));
    box.replaceChildren(...tables, element("p", {}, table.note));
    box.style.setProperty("--columns", `${columns}`);
    box.style.setProperty("--parts", `${parts}`);
    return `${table.agrees.filter(Boolean).length} of ${length} digits agree`;
  });

  return {
    help: "Type a number, or click a digit to turn it.",
    solveHelp: "A run shows its best so far.",
    keys: "",

    draftStatus() {
      const setup = read(store.doc.draft ?? "", store.setup);
      if (typeof setup === "string") return [setup, "bad"];
      const change = `Press Enter to change the puzzle to numbers of length ${sizeOf(setup)}.`;
      return [store.mode.hasTask ? `The task is for ${store.size} digits.` : change, "plain"];
    },

    show() {
      const { setup, position, frame, doc } = store;
      fill(doc.draft ?? doc.hand);
      const typed = doc.draft === undefined ? undefined : read(doc.draft, setup);
      const score =
        typeof typed === "object"
          ? showTable(typed, typed.given)
          : showTable(setup, typed ? "" : position);
      return { layers: frame?.layers ?? [], score };
    },
  };
}
