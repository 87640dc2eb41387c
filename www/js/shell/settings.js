// The controls for the size, the solver and its settings.

import { button, byId, element } from "../base/dom.js";
import { SettingFields } from "./setting-fields.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindSettings(bench) {
  const fields = new SettingFields((key, value) => bench.amend(key, value));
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
    const folded = fields.fold(solver, settings);
    byId("settings").replaceChildren(element("div", { class: "stack" }, ...folded));
  };

  const showAdvice = () => {
    const advice = bench.scene.refusal ?? bench.scene.advice;
    byId("advice").hidden = !advice;
    byId("advice").replaceChildren(element("p", {}, advice?.text ?? ""));
    const better = bench.puzzle.solvers.find(({ name }) => name === advice?.solver);
    if (!better) return;
    const accept = () => {
      bench.amend("solver", better.name);
      byId("solve").focus();
    };
    byId("advice").append(button(`Switch to ${better.title}`, accept));
  };

  return () => {
    const { scene } = bench;
    if (scene === shownScene) return;
    shownScene = scene;
    if (!builtFor.startsWith(`${scene.puzzle} `)) buildSetup();
    if (builtFor !== `${scene.puzzle} ${scene.solver}`) buildFold();
    builtFor = `${scene.puzzle} ${scene.solver}`;
    fields.show(bench.solver, scene);
    showAdvice();
  };
}
