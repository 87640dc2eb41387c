// What Compare offers: a race, an experiment, or a published result to rerun.

import { closeDialog, openDialog } from "../base/dialog.js";
import { addStyles, button, element } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { goTo, switchTo } from "./modes.js";
import { reproduce } from "./reproduce.js";

/** @import { Workbench } from "../bench/workbench.js" */
/** @import { Reproduction } from "./reproduce.js" */

await addStyles("menu.css", import.meta.url);

const MODES = [
  ["race", "Race", "Watch two to four solvers on this position, with equal computing time."],
  ["experiment", "Experiment", "Run many seeds, and see whether a difference is more than chance."],
];

/**
 * @param {string} title
 * @param {string} text
 * @param {() => void} choose
 */
function choice(title, text, choose) {
  const onclick = () => {
    closeDialog();
    choose();
  };
  const words = [element("strong", {}, title), " ", element("span", { class: "muted" }, text)];
  return element("button", { type: "button", class: "choice", onclick }, ...words);
}

/** @param {Workbench} bench */
export async function showMenu(bench) {
  const response = await fetch(new URL("./reproductions.json", import.meta.url));
  /** @type {Reproduction[]} */
  const reproductions = await response.json();
  const modes = MODES.map(([mode, title, text]) =>
    choice(title, text, () => switchTo(bench, mode)),
  );
  const reruns = reproductions.map((it) => choice(it.title, it.question, () => rerun(bench, it)));
  openDialog(
    "Compare",
    element("div", { class: "choices" }, ...modes),
    element("h3", {}, "Does it reproduce?"),
    element("div", { class: "choices" }, ...reruns),
  );
}

/**
 * @param {Workbench} bench
 * @param {Reproduction} reproduction
 */
function rerun(bench, reproduction) {
  const open = (/** @type {string} */ link) => {
    closeDialog();
    goTo(bench, link);
  };
  const { dialog, signal } = openDialog(reproduction.title);
  dialog.id = "reproduction";
  // A stray click must not throw a long run away.
  dialog.classList.add("lasting");
  const back = button("Back to the list", () => showMenu(bench).catch(showError));
  dialog.append(...reproduce(reproduction, { signal, open }), element("div", {}, back));
}
