// The way between the single board, a race and an experiment.

import * as wasm from "../../lib/pegboard.js";

/** @import { Workbench } from "../shell/workbench.js" */

/** @type {Map<string, { vs: string, trials: string }>} For each puzzle, as they were last seen. */
const lastSeen = new Map();

/**
 * @param {Workbench} bench
 * @param {string} mode Empty for the single board.
 */
export function switchTo(bench, mode) {
  const { framing, scene } = bench;
  if (mode === framing.mode) return;
  const last = lastSeen.get(scene.puzzle) ?? {
    vs: wasm.fitFraming(scene.link, { ...framing, mode: "race" }).vs,
    trials: "",
  };
  const seen = {
    vs: bench.isContest ? framing.vs : last.vs,
    trials: framing.trials || last.trials,
  };
  lastSeen.set(scene.puzzle, seen);
  bench.navigate(() => bench.reframe({ mode, ...seen }));
}

/**
 * Opens a link, and keeps the lesson and the hidden parts as they are.
 * @param {Workbench} bench
 * @param {string} link
 */
export function goTo(bench, link) {
  const { scene, framing } = wasm.openLink(link);
  const { lesson, hide } = bench.framing;
  bench.remember();
  bench.navigate(() => bench.open(wasm.framed(scene.link, { ...framing, lesson, hide })));
}
