// What Compare offers: a race, an experiment, or a published result to rerun.

import { Link } from "../../lib/pegboard.js";
import { choice, closeAllDialogs, openDialog } from "../base/dialog.js";
import { button, byId, element } from "../base/dom.js";
import { attempt, showError } from "../base/messages.js";
import { open } from "../state/actions.js";
import { store } from "../state/store.js";
import { switchTo } from "./arena.js";
import { reproduce } from "./reproduce.js";

/** @import { SolverInfo } from "../../lib/pegboard.js" */
/** @import { Reproduction } from "./reproduce.js" */

const BLIND_PLAN = "20;max-steps=1000000";

/** @type {[Link["mode"], string, string][]} */
const OFFERS = [
  ["race", "Race", "Watch two to four solvers on this position, with equal computing time."],
  ["experiment", "Experiment", "Run many seeds, and see whether a difference is more than chance."],
];

const POINTS_PER_N =
  "#no-three?solver=most-points&vs=hjsw,erdos&trials=1;max-steps=300000;size=10,20,30,40,60,80,100,130,160,200";

const LADDER = ["plain-backtracking", "forward-checking", "minimum-remaining-values"];

/** Whatever is decided about a to d, x and y cannot be given values. */
const THRASHING = "a | b\nc | d\nx | y\nx | ~y\n~x | y\n~x | ~y";

/** Ready-made races in lockstep. */
const LOCKSTEPS = [
  [
    "Three ways to backtrack",
    "Where do forward checking and minimum remaining values save a branch, on 8 queens?",
    `#queens?size=8&mode=lockstep&vs=${LADDER.map((it) => `backtrack:preset=${it}`)}`,
  ],
  [
    "DPLL against CDCL",
    "A formula made so that one contradiction lies under every branch. Who finds it only once?",
    `#sat?given=${encodeURIComponent(THRASHING)}&mode=lockstep&vs=dpll:order=numbered,cdcl:order=numbered`,
  ],
];

/**
 * @param {string} title
 * @param {string} text
 * @param {() => void} choose
 */
function entry(title, text, choose) {
  const onclick = () => {
    closeAllDialogs();
    choose();
  };
  return choice(button(title, onclick, { "aria-label": `${title} ${text}` }), text);
}

/** Sets a genetic algorithm against what it must beat: the one in use, or else the puzzle's first. */
function againstBlindGuessing() {
  const { doc } = store;
  const breeds = (/** @type {SolverInfo} */ it) => it.stepName === "genome" && it.name !== "blind";
  const { name } = [doc.solver, ...doc.puzzle.solvers].find(breeds) ?? doc.solver;
  const setup = name === doc.solver.name ? doc.setup : doc.setup.amended("solver", name);
  const link = doc.withSetup(setup).link.withMode("experiment");
  attempt(() => store.commit(doc.withLink(link.withLineup("blind", BLIND_PLAN)), "page"));
}

export function bindCompare() {
  byId("compare").onclick = () => showMenu().catch(showError);
}

async function showMenu() {
  const response = await fetch(new URL("./reproductions.json", import.meta.url));
  /** @type {Reproduction[]} */
  const reproductions = await response.json();
  const modes = OFFERS.map(([mode, title, text]) => entry(title, text, () => switchTo(mode)));
  if (store.doc.puzzle.solvers.some(({ name }) => name === "blind")) {
    const question = "Does evolution find a solution sooner than random genomes do?";
    modes.push(entry("Against blind guessing", question, againstBlindGuessing));
  }
  if (store.setup.puzzle === "no-three") {
    const question = "How many points can be had on boards too large to solve?";
    modes.push(entry("Points per N", question, () => open(Link.open(POINTS_PER_N), "page")));
  }
  const races = LOCKSTEPS.map(([title, text, link]) =>
    entry(title, text, () => open(Link.open(link), "page")),
  );
  const reruns = reproductions.map((it) => entry(it.title, it.question, () => rerun(it)));
  openDialog(
    "Compare",
    element("ul", { class: "stack choices" }, ...modes),
    element("h3", {}, "A decision at a time"),
    element("ul", { class: "stack choices" }, ...races),
    element("h3", {}, "Does it reproduce?"),
    element("ul", { class: "stack choices" }, ...reruns),
  );
}

/** @param {Reproduction} reproduction */
function rerun(reproduction) {
  const openCase = (/** @type {string} */ text, /** @type {unknown} */ log) => {
    const link = Link.open(text);
    closeAllDialogs();
    const results = { experiment: { link: link.text, results: log } };
    open(link.withLesson(store.doc.link.lesson), "page", { link: text, results });
  };
  const { dialog, signal } = openDialog(reproduction.title);
  dialog.id = "reproduction";
  dialog.classList.add("lasting");
  const back = button("Back to the list", () => {
    closeAllDialogs();
    showMenu().catch(showError);
  });
  dialog.append(...reproduce(reproduction, { signal, open: openCase }), element("div", {}, back));
}
