// The player's controls: its buttons, the timeline and the speed.

import { byId, field, select, setAvailable } from "../base/dom.js";
import { isReturn, keep, keptField, recall } from "../base/storage.js";
import { SPEEDS } from "../bench/pace.js";
import { back, pause, reset, solve, step } from "../bench/running.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindTransport(bench) {
  const { player } = bench;
  for (const [id, action] of Object.entries({ solve, pause, step, back, reset }))
    byId(id).addEventListener("click", () => action(bench));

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
  const unitField = field("Advance by", unit);
  const speedField = field("Speed", speed);
  byId("pace").append(speedField, unitField);

  let shownSolver = {};
  return () => {
    const { solver } = bench;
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
    setAvailable(byId("pause"), (bench.contest?.driver ?? player).isPlaying || player.isSeeking);
    setAvailable(byId("step"), !isExperiment);
    setAvailable(byId("back"), player.canGoBack);
    timeline.max = `${player.furthest}`;
    timeline.disabled = player.furthest === 0;
    if (player.isPlaying || !player.isSeeking) timeline.value = `${player.frame?.total ?? 0}`;
  };
}
