// What Solve, Pause, Step, Back and Reset do: on the single board, in a race and in an experiment.

import * as wasm from "../../lib/pegboard.js";
import { clearError, showError } from "../base/messages.js";

/** @import { Workbench } from "./workbench.js" */

/**
 * After an ending, it starts a new run: for another solution, or with another seed.
 * @param {Workbench} bench
 */
export function solve(bench) {
  const { player, position, scene } = bench;
  if (bench.framing.mode === "experiment") return bench.contest?.driver?.play();
  if (player.isPlaying) return;
  const ending = (bench.isContest ? player : bench).frame?.ending;
  if (bench.verdict.complete) {
    bench.replace((link) => wasm.anotherSolution(link, position));
  } else if (ending) {
    const seed = ending.outcome === "impossible" ? scene.seed : wasm.freshSeed();
    bench.replace((link) => wasm.amend(wasm.amend(link, "seed", seed).link, "given", scene.given));
  } else if (!player.canGoBack) {
    bench.remember();
  }
  if (prepare(bench)) player.play();
}

/** @param {Workbench} bench */
export function pause({ contest, player }) {
  (contest?.driver ?? player).pause();
}

/** @param {Workbench} bench */
export function step(bench) {
  if (bench.framing.mode !== "experiment" && prepare(bench)) bench.player.step();
}

/** @param {Workbench} bench */
export function back({ player, canReplay }) {
  if (player.frame || canReplay) player.back();
}

/** @param {Workbench} bench */
export function reset(bench) {
  bench.contest?.reset?.();
  // Putting the same position back also forgets the solutions that were to be passed over.
  bench.edit(bench.scene.given);
}

/**
 * Returns whether the solver will start.
 * @param {Workbench} bench
 */
function prepare({ scene, player, canReplay }) {
  if (scene.refusal) {
    showError(scene.refusal.text);
    return false;
  }
  clearError();
  if (player.place && !canReplay) player.load(scene.link);
  return true;
}
