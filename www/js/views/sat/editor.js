// The formula's text. What is typed is the document's draft, until it can be read as a formula.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import { div, element, LONGEST_EDITED, muted } from "../../base/dom.js";
import { grouped } from "../../base/figures.js";
import { showError } from "../../base/messages.js";
import { propose, type } from "../../state/actions.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";

/** @import { Status } from "../../state/mode.js" */
/** @import { FormulaEditor } from "../shared/formula-editor.js" */
/** @import { Host } from "../view.js" */

const PAUSE_MILLISECONDS = 200;
/** Values of the indices. The page would stall on more, so such a text waits until the typing is over. */
const MOST_CASES_WHILE_TYPING = 3000;
const CUT = `Only the first ${grouped(LONGEST_EDITED)} characters are shown, and cannot be edited.`;
const ABOUT = "Each statement as it was read. Open one to list its clauses.";

/** @param {Host} host */
export function formulaEditor({ addTab, signal }) {
  /** @type {FormulaEditor | undefined} */
  let editor;
  /** @type {{ draft: string, error: string } | undefined} */
  let refused;
  /** @type {wasm.SatProblem | undefined} The latest reading. */
  let problem;
  let hasTyped = false;

  const submit = () => {
    const { draft } = store.doc;
    if (!draft || signal.aborted || refused?.draft === draft) return;
    try {
      const text = wasm.plainText(draft);
      read(text);
      propose((setup) => setup.amended("given", text), { cause: "typing" });
    } catch (error) {
      refused = { draft, error: complaintOf(error) };
      store.redraw();
    }
  };
  const box = element("textarea", {
    id: "formula",
    "aria-label": "Formula",
    placeholder: "(rain -> wet) & rain, or DIMACS",
    spellcheck: "false",
    autocapitalize: "off",
    oninput() {
      hasTyped = true;
      type(box.value);
    },
    onchange: submit,
  });
  const [code, list] = [div("code", box), div("stack", muted(ABOUT))];
  const notes = element("div", { class: "formula-notes muted", tabindex: 0 });
  const tab = addTab("statements", "As read", list);
  import("../shared/formula-editor.js").then(({ FormulaEditor }) => {
    editor = new FormulaEditor(box);
    code.before(editor.symbols);
    list.append(editor.list);
    store.redraw();
  }, showError);

  const read = derived((/** @type {string} */ text) => new wasm.SatProblem(text));
  const comment = derived(
    (/** @type {wasm.SatProblem=} */ problem, /** @type {string=} */ error) => {
      const remarks = [...(box.readOnly ? [CUT] : []), ...(problem?.notes ?? [])];
      notes.replaceChildren(...remarks.map((remark) => element("p", {}, remark)));
      if (error) notes.append(element("p", { role: "alert" }, error));
      box.ariaInvalid = `${error !== undefined}`;
    },
  );
  const textOf = derived(wasm.satText);
  const fill = derived((/** @type {string} */ text, /** @type {boolean} */ isTyped) => {
    box.readOnly = !isTyped && text.length > LONGEST_EDITED;
    if (box.value !== text) box.value = isTyped ? text : text.slice(0, LONGEST_EDITED);
  });
  const errorOf = (/** @type {string=} */ draft) =>
    refused && refused.draft === draft ? refused.error : undefined;

  return {
    box: div("stack formula-editor", code, notes),

    get hasTyped() {
      return hasTyped;
    },

    /** Gives the formula on screen. Between keystrokes that is the last one, lest the list flicker. */
    show() {
      const { draft, setup } = store.doc;
      const text = draft ?? textOf(setup.given);
      fill(text, draft !== undefined);
      editor?.show("#sat", draft !== undefined || tab.isOpen ? text : "");
      const outline = editor?.outline;
      if (draft === undefined) problem = read(text);
      else if (outline?.error) refused = { draft, error: outline.error };
      else if (outline && outline.cases <= MOST_CASES_WHILE_TYPING)
        setTimeout(() => store.doc.draft === draft && submit(), PAUSE_MILLISECONDS);
      if (draft === "" || errorOf(draft)) problem = undefined;
      comment(problem, errorOf(draft));
      return problem;
    },

    /** @returns {Status} */
    status() {
      const { draft } = store.doc;
      if (draft === "") return ["There is no formula yet.", "bad"];
      if (errorOf(draft)) return ["The formula has an error. Mend it, or press Undo.", "bad"];
      if (!editor?.outline) return ["Reading the formula…", "plain"];
      return ["The formula is sound. Press Solve to watch.", "plain"];
    },

    clear() {
      store.commit(store.doc.withSetup(store.setup.amended("given", "")).with({ draft: "" }));
      box.focus();
    },
  };
}
