// The view of both number puzzles: type a number, and see digit by digit whether it qualifies.

import * as wasm from "../../../lib/pegboard.js";
import { complaintOf } from "../../base/crash.js";
import { addStyles, byId, element, field, muted } from "../../base/dom.js";
import { isText, keep, recall } from "../../base/storage.js";

/** @import { DigitTable } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

await addStyles("numbers.css", import.meta.url);

/** @type {View["ground"]} */
export const ground = () => undefined;

/** @param {DigitTable} table */
function tableOf({ headings, places, digits, due, agrees }) {
  const row = (/** @type {string} */ name, /** @type {string} */ heading, texts = [""]) => {
    const cell = (/** @type {string} */ _, /** @type {number} */ index) => {
      const isJudged = name !== "places" && index < agrees.length;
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
      ...places.map(cell),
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
export function mount({ bench, workspace }) {
  let shown = "";
  let given = "";
  /** @type {{ link: string, position: string } | undefined} A number that is still being typed. */
  let draft;

  const draftKey = /** @type {const} */ (`draft ${bench.scene.puzzle}`);

  const sceneOfInput = () =>
    input.value.trim()
      ? wasm.withText(bench.scene.link, input.value)
      : wasm.amend(bench.scene.link, "given", "");
  const commit = () => {
    draft = undefined;
    bench.replace(sceneOfInput);
  };
  // A number of another length changes the puzzle's size, so it waits for Enter.
  const follow = () => {
    keep(draftKey, { text: input.value, given: bench.own });
    try {
      const scene = sceneOfInput();
      if (scene.settings.size === bench.scene.settings.size) return commit();
      draft = { link: scene.link, position: scene.given };
    } catch (error) {
      complaintOf(error);
      draft = undefined;
    }
    bench.changed();
  };
  const input = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "Type a number",
    oninput: follow,
    onchange: () => input.value !== bench.own && commit(),
  });
  const typed = recall(draftKey);
  if (typed?.given === bench.own && isText(typed.text))
    [input.value, given] = [typed.text, typed.given];
  const box = element("div", {
    class: "panel digit-table",
    tabindex: 0,
    role: "group",
    "aria-label": "Digit by digit",
  });
  workspace.append(element("div", { class: "number-bench" }, field("Your number", input), box));

  return {
    help: "Type a number to see why it qualifies or not.",
    solveHelp: "During evolution, the table shows the best so far.",
    keys: "",

    show() {
      const { scene, frame } = bench;
      if (bench.own !== given) {
        input.value = given = bench.own;
        keep(draftKey, undefined);
      }
      if (document.activeElement !== input) draft = undefined;
      const { link, position } = draft ?? { link: scene.link, position: bench.position };
      const table = wasm.digitTable(link, position);
      const length = table.places.length;
      if (shown !== `${link} ${position}`) {
        shown = `${link} ${position}`;
        box.replaceChildren(tableOf(table), muted(table.note));
        // A square is worked out from its right end.
        if (table.note) box.scrollLeft = box.scrollWidth;
        box.style.setProperty("--digits", `${length}`);
        byId("main-panels").style.setProperty("--row-width", `${8 + length * 1.05}rem`);
      }
      const hint = draft && `Press Enter to change the puzzle to numbers of length ${length}.`;
      const agreeing = table.agrees.filter(Boolean).length;
      return { layers: frame?.layers ?? [], score: `${agreeing} of ${length} digits agree`, hint };
    },
  };
}
