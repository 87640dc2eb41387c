// The way between the single board, a race and an experiment.

import * as wasm from "../../lib/pegboard.js";
import { isText, keep, recall } from "../base/storage.js";

/** @import { Workbench } from "../bench/workbench.js" */

/**
 * @param {Workbench} bench
 * @param {string} mode Empty for the single board.
 */
export function switchTo(bench, mode) {
  const { framing, scene } = bench;
  if (mode === framing.mode) return;
  const key = /** @type {const} */ (`lineup ${scene.puzzle}`);
  const stored = recall(key);
  const last =
    isText(stored?.vs) && isText(stored.trials)
      ? stored
      : { vs: wasm.fitFraming(scene.link, { ...framing, mode: "race" }).vs, trials: "" };
  const seen = {
    vs: bench.isContest ? framing.vs : last.vs,
    trials: framing.trials || last.trials,
  };
  keep(key, seen);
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
