// What a race and an experiment share: the single board's place, and the ways in and out of it.

import { button, byId, div, element, group } from "../base/dom.js";
import { isText, keep, recall } from "../base/storage.js";
import { addTab } from "../shell/tabs.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { viewing } from "../state/viewing.js";
import { LineupForm } from "./lineup.js";

/** @import { Link } from "../../lib/pegboard.js" */
/** @import { TabOptions } from "../shell/tabs.js" */

/** @type {[Link["mode"], string][]} */
const BUTTONS = [
  ["race", "Race"],
  ["lockstep", "Lockstep"],
  ["experiment", "Experiment"],
  ["play", "Single board"],
];

/** All that shapes a race or an experiment: the subject of its results. */
export const subjectOf = derived(
  (/** @type {Link} */ link) => link.withLesson(undefined).withHidden([]).text,
);

/**
 * The contenders and the plan that a puzzle last had come back with the mode.
 * @param {Link["mode"]} mode
 */
export function switchTo(mode) {
  const { doc } = store;
  const key = /** @type {const} */ (`lineup ${doc.setup.puzzle}`);
  const [here, stored] = [doc.link.storedLineup, recall(key)];
  const isSound = isText(stored?.vs) && isText(stored.trials);
  const last = isSound ? stored : doc.link.withMode("race").storedLineup;
  const vs = store.mode.hidesBoard ? here.vs : last.vs;
  const trials = here.trials || last.trials;
  keep(key, { vs, trials });
  const link = doc.link.withMode(mode).withLineup(vs, trials);
  // A tab that is open on every view would hide the contenders and the results.
  if (!store.mode.hidesBoard) viewing.panel = undefined;
  if (link.text !== doc.link.text) store.commit(doc.withLink(link), "page");
  if (!store.mode.hidesBoard) byId("solve").focus({ preventScroll: true });
}

const buttons = BUTTONS.map(([mode, label]) => button(label, () => switchTo(mode)));
const bar = Object.assign(group("View", "row", ...buttons), { id: "arena-bar" });

/**
 * Puts a mode's parts on the page until the signal is aborted, and gives its form.
 * @param {string} label Of the mode's own button.
 * @param {{ stage: Node, side: Node, tabs?: TabOptions[], fewest: number, hasPlan: boolean }} parts
 *   `side` is the tab that opens once there are results, and `tabs` come after it.
 * @param {AbortSignal} signal
 */
export function enterArena(label, { stage, side, tabs = [], fewest, hasPlan }, signal) {
  const form = new LineupForm(fewest, hasPlan);
  const stageBox = element("div", { id: "arena" }, stage);
  const sideBox = element("div", { id: "arena-side" }, side);
  for (const it of buttons.slice(0, -1)) it.ariaPressed = `${it.textContent === label}`;
  // The bar stays where it is between a race and an experiment, and so does the keyboard's focus.
  if (!bar.isConnected) byId("toolbar").prepend(bar);
  byId("display").append(stageBox);
  const leads = () =>
    Boolean(store.doc.result(hasPlan ? "experiment" : "race", subjectOf(store.doc.link)));
  const title = label === "Lockstep" ? "Method" : "Results";
  const always = { when: () => true, part: "", signal };
  addTab({ ...always, name: "contenders", title: "Contenders", body: div("tab-form", form.box) });
  addTab({ ...always, name: "results", title, body: sideBox, leads });
  for (const tab of tabs) addTab({ ...always, ...tab });
  byId("app").dataset.arena = label;
  signal.addEventListener("abort", () => {
    stageBox.remove();
    if (!store.mode.hidesBoard) bar.remove();
    delete byId("app").dataset.arena;
  });
  return form;
}
