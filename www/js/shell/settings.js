// The controls for the size, the solver, its settings and the seed.

import * as wasm from "../../lib/pegboard.js";
import { button, byId, element } from "../base/dom.js";
import { SettingFields } from "./setting-fields.js";

/** @import { Scene, SolverSpec } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindSettings(bench) {
  /** @type {Map<SolverSpec, Scene["settings"]>} What each solver had when it was last on the bench. */
  const lastSettings = new Map();
  const chooseSolver = (/** @type {string} */ name) =>
    bench.replace((link) => {
      const scene = wasm.amend(link, "solver", name);
      const solver = bench.puzzle.solvers.find((it) => it.name === name);
      const last = solver && lastSettings.get(solver);
      if (!last) return scene;
      return solver.settings
        .filter(({ name }) => last[name] !== scene.settings[name])
        .reduce(({ link }, { name }) => wasm.amend(link, name, last[name]), scene);
    });

  const fields = new SettingFields((key, value) =>
    key === "solver" ? chooseSolver(value) : bench.amend(key, value),
  );
  byId("settings-fold").append(element("div", {}, fields.seed()));
  let builtFor = "";
  let shownScene = {};

  const buildSetup = () => {
    const { settings, solvers } = bench.puzzle;
    const size = settings.filter(({ name }) => name === "size");
    byId("setup").replaceChildren(
      ...size.map((setting) => fields.setting(setting, { narrow: true })),
      fields.solver(solvers, "Solver"),
    );
  };

  const buildFold = () => {
    const { puzzle, solver } = bench;
    const settings = [...puzzle.settings, ...solver.settings].filter(({ name }) => name !== "size");
    byId("settings").replaceChildren(...fields.fold(solver, settings));
  };

  const showAdvice = () => {
    const advice = bench.scene.refusal ?? bench.scene.advice;
    byId("advice").hidden = !advice;
    byId("advice").replaceChildren(element("p", {}, advice?.text ?? ""));
    const better = bench.puzzle.solvers.find(({ name }) => name === advice?.solver);
    if (!better) return;
    const accept = () => {
      chooseSolver(better.name);
      byId("solve").focus();
    };
    byId("advice").append(button(`Switch to ${better.title}`, accept));
  };

  return () => {
    const { scene } = bench;
    if (scene === shownScene) return;
    shownScene = scene;
    lastSettings.set(bench.solver, scene.settings);
    if (!builtFor.startsWith(`${scene.puzzle} `)) buildSetup();
    if (builtFor !== `${scene.puzzle} ${scene.solver}`) buildFold();
    builtFor = `${scene.puzzle} ${scene.solver}`;
    fields.show(bench.solver, scene);
    showAdvice();
  };
}
