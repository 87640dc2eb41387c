// The controls for the size, the solver and its settings, all made from their declarations in Rust.

import { button, byId, element, field, select } from "../dom.js";

/** @import { Setting } from "../../lib/pegboard.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function bindSettings(bench) {
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  const controls = new Map();
  let builtFor = "";
  let shownScene = {};

  /** @param {Setting} setting */
  const controlFor = ({ name, kind }) => {
    const change = (/** @type {string} */ value) => {
      control.ariaInvalid = bench.amend(name, value) ? null : "true";
    };
    const input = (/** @type {Record<string, string | number>} */ attributes) =>
      element("input", {
        ...attributes,
        onchange: ({ target }) => change(kind.type === "flag" ? `${target.checked}` : target.value),
      });
    /** @type {HTMLInputElement | HTMLSelectElement} */
    let control;
    if (kind.type === "choice")
      control = select(
        kind.options.map((option) => [option, option]),
        change,
      );
    else if (kind.type === "flag") control = input({ type: "checkbox" });
    else if (kind.type === "whole")
      control = input({ type: "number", min: kind.min, max: kind.max });
    else if (kind.type === "real")
      control = input({ type: "number", min: kind.min, max: kind.max, step: "any" });
    else control = input({ type: "text", autocapitalize: "off", spellcheck: "false" });
    controls.set(name, control);
    return control;
  };

  const buildSetup = () => {
    const { settings, solvers } = bench.puzzle;
    const solver = select(
      solvers.map(({ name, title }) => [name, title]),
      (name) => bench.amend("solver", name),
    );
    controls.clear();
    controls.set("solver", solver);
    const size = settings.filter(({ name }) => name === "size");
    byId("setup").replaceChildren(
      ...size.map((setting) => field(setting.label, controlFor(setting), { narrow: true })),
      field("Solver", solver),
    );
  };

  const buildFold = () => {
    const { puzzle, solver } = bench;
    const settings = [...puzzle.settings, ...solver.settings];
    const folded = settings.filter(({ name, kind }) => name !== "size" && kind.type !== "hidden");
    const fields = folded.map((it) => field(it.label, controlFor(it), { help: it.help }));
    if (solver.settings.length > 0) {
      const presets = [{ name: "default", title: "Defaults" }, ...solver.presets];
      const menu = select(
        presets.map(({ name, title }) => [name, title]),
        (name) => bench.amend("preset", name),
      );
      menu.append(element("option", { value: "", disabled: true }, "Your own"));
      controls.set("preset", menu);
      fields.unshift(field("Preset", menu));
    }
    byId("settings").replaceChildren(element("div", { class: "stack" }, ...fields));
    byId("settings-fold").hidden = fields.length === 0;
  };

  /** The preset that the settings amount to, or nothing. */
  const presetInUse = () => {
    const { solver, scene } = bench;
    const matches = (/** @type {{ values: [string, string][] }} */ { values }) => {
      const defaults = solver.settings.map((it) => /** @type {const} */ ([it.name, it.default]));
      return [...new Map([...defaults, ...values])].every(
        ([name, value]) => scene.settings[name] === value,
      );
    };
    return [...solver.presets, { name: "default", values: [] }].find(matches)?.name ?? "";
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
    /** @type {Record<string, string>} */
    const values = { ...scene.settings, solver: scene.solver, preset: presetInUse() };
    for (const [name, control] of controls) {
      control.ariaInvalid = null;
      if (control instanceof HTMLInputElement && control.type === "checkbox")
        control.checked = values[name] === "true";
      else control.value = values[name] ?? "";
    }
    showAdvice();
  };
}
