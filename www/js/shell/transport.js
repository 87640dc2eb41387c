// The player's controls, and undo, redo and clear: the same for every puzzle.

import { byId, element, field, isTyping, select, setAvailable } from "../base/dom.js";
import { isReturn, keep, keptField, recall } from "../base/storage.js";
import { SPEEDS } from "../bench/pace.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindTransport(bench) {
  const { player } = bench;
  const actions = {
    solve: () => bench.solve(),
    pause: () => bench.pause(),
    step: () => bench.step(),
    back: () => bench.back(),
    reset: () => bench.reset(),
    undo: () => bench.undo(),
    redo: () => bench.redo(),
    clear: () => bench.edit(""),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y"))
      return;
    event.preventDefault();
    actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });

  const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
  timeline.oninput = () => player.scrub(timeline.valueAsNumber);

  const speed = select(SPEEDS, (value) => {
    player.pace.speed = value;
    player.pace.begin();
  });
  if (!isReturn) keep("speed", undefined);
  player.pace.speed = keptField("speed", speed).value;
  const unit = select([], (value) => {
    player.byRounds = value === "round";
    keep("rounds", player.byRounds && bench.scene.solver);
  });
  const onchange = () => {
    seed.ariaInvalid = bench.amend("seed", seed.value) ? null : "true";
  };
  const seed = element("input", {
    type: "text",
    inputmode: "numeric",
    onchange,
  });
  const unitField = field("Advance by", unit);
  const speedField = field("Speed", speed);
  byId("pace").append(speedField, unitField);
  const seedField = field("Seed", seed, { help: "The same seed gives the same run." });
  byId("settings-fold").append(element("div", { id: "seed-setting" }, seedField));

  let shownScene = {};
  let shownSolver = {};
  return () => {
    const { scene, solver, history } = bench;
    if (solver !== shownSolver) {
      shownSolver = solver;
      player.byRounds = isReturn && Boolean(solver.roundName) && recall("rounds") === solver.name;
      unit.replaceChildren(
        new Option(solver.stepName, "step"),
        new Option(solver.roundName, "round"),
      );
      unit.value = player.byRounds ? "round" : "step";
    }
    const isExperiment = bench.framing.mode === "experiment";
    // A newcomer has no use for it before the first step. A lesson may ask for it sooner.
    const isWanted = player.furthest > 0 || player.byRounds || bench.framing.lesson !== "";
    unitField.hidden = !solver.roundName || bench.isContest || !isWanted;
    speedField.hidden = timeline.hidden = isExperiment;
    if (scene !== shownScene) {
      shownScene = scene;
      seed.value = scene.seed;
      seed.ariaInvalid = null;
    }
    setAvailable(byId("pause"), (bench.contest?.driver ?? player).isPlaying || player.isSeeking);
    setAvailable(byId("step"), !isExperiment);
    setAvailable(byId("back"), player.canGoBack);
    setAvailable(byId("undo"), history.undo.length > 0);
    setAvailable(byId("redo"), history.redo.length > 0);
    timeline.max = `${player.furthest}`;
    timeline.disabled = player.furthest === 0;
    if (player.isPlaying || !player.isSeeking) timeline.value = `${player.frame?.total ?? 0}`;
  };
}
