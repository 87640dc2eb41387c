// The exercise: write the clauses of one rule, and see a board on which they go wrong.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import {
  button,
  buttonRow,
  element,
  field,
  fieldRow,
  muted,
  select,
  stack,
} from "../../base/dom.js";
import { keptField } from "../../base/storage.js";
import { Board } from "../../render/board.js";
import { chessboard } from "./backdrop.js";

const TASK =
  "p_1_2 says that a queen stands on row 1, column 2. So -p_1_1 | -p_1_2 keeps two queens " +
  "of row 1 apart. Write such a clause on each line, or any formula that says the same.";

/** @param {AbortSignal} signal */
export function exercise(signal) {
  const result = element("div", { class: "stack", id: "marking", "aria-live": "polite" });
  const frame = element("div", { class: "counterexample", hidden: true });
  const board = new Board(frame, signal);
  /** A mark is for one answer to one question. */
  const forget = () => {
    result.replaceChildren();
    frame.hidden = true;
  };
  const rule = select(
    [
      ["columns", "No two in a column"],
      ["rising", "No two on a rising diagonal"],
    ],
    forget,
  );
  const side = select(
    ["3", "4"].map((size) => [size, `${size}×${size}`]),
    forget,
  );
  const answer = element("textarea", {
    rows: 6,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: forget,
  });

  keptField("exercise rule", rule);
  keptField("exercise size", side);
  keptField("exercise", answer);

  const mark = () => {
    forget();
    const size = Number(side.value);
    try {
      const { setup } = wasm.Link.open(`#queens?size=${size}`);
      const marking = wasm.markEncoding(setup, answer.value, rule.value);
      const notes = marking.notes.map((note) => muted(note));
      result.append(element("strong", {}, marking.why), ...notes);
      if (marking.layers.length === 0) return;
      frame.hidden = false;
      board.describe(marking.why);
      board.show(chessboard(size), marking.layers, { atOnce: true });
    } catch (error) {
      result.append(element("p", { role: "alert" }, complaintOf(error)));
    }
  };

  return stack(
    element("h2", {}, "Exercise: write the clauses"),
    fieldRow(field("Rule", rule), field("On", side, { narrow: true })),
    muted(TASK),
    field("Your clauses", answer),
    buttonRow(button("Check my clauses", mark)),
    result,
    frame,
  );
}
