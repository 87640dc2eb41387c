// The controls for the size, the solver, its settings and the seed.

import { button, byId } from "../base/dom.js";
import { showNotice } from "../base/messages.js";
import { adjust, amend } from "../state/actions.js";
import { derived } from "../state/derived.js";
import { solverOf } from "../state/document.js";
import { store } from "../state/store.js";
import { SettingFields } from "./setting-fields.js";

/** @import { Advice, PuzzleInfo, Setup, SolverInfo } from "../../lib/pegboard.js" */

/** @type {Map<SolverInfo, Setup["settings"]>} What each solver had when it was last chosen. */
const lastSettings = new Map();

/** @param {string} name */
const chooseSolver = (name) =>
  adjust((before) => {
    const setup = before.amended("solver", name);
    const last = lastSettings.get(solverOf(setup)) ?? setup.settings;
    return solverOf(setup)
      .settings.filter(
        ({ name, kind }) => kind.type !== "hidden" && last[name] !== setup.settings[name],
      )
      .reduce((it, { name }) => it.amended(name, last[name]), setup);
  });

/** @param {Advice | undefined} advice */
function showAdvice(advice) {
  const better = store.doc.puzzle.solvers.find(({ name }) => name === advice?.solver);
  const accept = () => {
    if (better) chooseSolver(better.name);
    byId("solve").focus();
  };
  const remedy = better ? button(`Switch to ${better.title}`, accept, { class: "remedy" }) : "";
  showNotice("advice", [advice?.text ?? "", remedy]);
}

export function bindSettings() {
  const fields = new SettingFields((key, value) =>
    key === "solver" ? chooseSolver(value) : amend(key, value),
  );
  byId("settings").after(fields.seed());

  const buildRow = derived((/** @type {PuzzleInfo} */ { settings, solvers }) => {
    const size = settings.filter(({ name }) => name === "size");
    byId("setup").replaceChildren(
      ...size.map((setting) => fields.setting(setting, { narrow: true })),
      fields.solver(solvers, "Solver"),
    );
  });
  const buildFold = derived((/** @type {SolverInfo} */ solver) => {
    const all = [...store.doc.puzzle.settings, ...solver.settings];
    const settings = all.filter(({ name }) => name !== "size");
    byId("settings").replaceChildren(...fields.fold(solver, settings));
  });
  const fill = derived((/** @type {Setup} */ setup) => {
    lastSettings.set(solverOf(setup), setup.settings);
    buildRow(store.doc.puzzle);
    buildFold(solverOf(setup));
    fields.show(setup);
  });
  const advise = derived(showAdvice);

  return () => {
    const { setup, mode, frame } = store;
    fill(setup);
    // Advice is about a search that is yet to succeed.
    const isSettled = mode.status()[1] === "good" || frame?.ending?.outcome === "impossible";
    advise(setup.refusal ?? (isSettled ? undefined : setup.advice));
  };
}
