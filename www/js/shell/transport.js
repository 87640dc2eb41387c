// The player's controls: its buttons, the timeline and the speed.

import { byId, field, select, setAvailable, setOptions } from "../base/dom.js";
import { isReturn, keep, recall } from "../base/storage.js";
import { derived } from "../state/derived.js";
import { isSpeed, pace, speedsWith } from "../state/pace.js";
import { store } from "../state/store.js";

/** @import { SolverInfo } from "../../lib/pegboard.js" */

export function bindTransport() {
  for (const id of /** @type {const} */ (["solve", "pause", "step", "reset"]))
    byId(id).onclick = () => void store.mode.driver?.[id]?.();
  byId("back").onclick = () => store.mode.driver?.player?.back();
  const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
  timeline.oninput = () => store.mode.driver?.player?.scrub(timeline.valueAsNumber);

  const speed = select([], (value) => {
    pace.speed = value;
    pace.begin();
    store.redraw();
  });
  speed.id = "speed";
  // The address may be a second behind.
  if (isReturn && isSpeed(recall("speed"))) pace.speed = recall("speed");
  const showSpeed = derived((/** @type {string} */ value) => {
    if (![...speed.options].some((it) => it.value === value)) setOptions(speed, speedsWith(value));
    speed.value = value;
    keep("speed", value);
  });
  const unit = select([], (value) => {
    pace.byRounds = value === "round";
    keep("rounds", pace.byRounds && store.setup.solver);
  });
  const [speedField, unitField] = [field("Speed", speed), field("Advance by", unit)];
  byId("pace").append(unitField, speedField);

  const offerUnits = derived((/** @type {SolverInfo} */ { name, stepName, roundName }) => {
    pace.byRounds = isReturn && Boolean(roundName) && recall("rounds") === name;
    unit.replaceChildren(new Option(stepName, "step"), new Option(roundName, "round"));
    unit.value = pace.byRounds ? "round" : "step";
  });

  return () => {
    const { doc, mode, isPlaying } = store;
    const player = mode.driver?.player;
    const { total = 0, furthest = 0 } = player?.timeline ?? {};
    offerUnits(doc.solver);
    showSpeed(pace.speed);
    unitField.hidden = !doc.solver.roundName || Boolean(mode.hidesBoard);
    // A newcomer has no use for it before the first step, but its room is kept. A lesson may ask sooner.
    const isWanted = furthest > 0 || pace.byRounds || doc.link.lesson !== undefined;
    unitField.style.visibility = isWanted ? "" : "hidden";
    speedField.hidden = timeline.hidden = !player;
    setAvailable(byId("pause"), isPlaying || Boolean(player?.isSeeking));
    setAvailable(byId("step"), Boolean(player));
    setAvailable(byId("back"), Boolean(player?.canGoBack));
    timeline.max = `${furthest}`;
    timeline.disabled = furthest === 0;
    if (isPlaying || !player?.isSeeking) timeline.value = `${total}`;
    timeline.style.setProperty("--played", `${timeline.valueAsNumber / furthest || 0}`);
  };
}
