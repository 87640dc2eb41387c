// "Next solution" and "Count all", for the puzzles that a SAT solver takes.

import { button, buttonRow, element, setAvailable, setText } from "../../base/dom.js";
import { counted, grouped } from "../../base/figures.js";
import { showError } from "../../base/messages.js";
import { solve } from "../../bench/running.js";
import { countSolutions } from "../../work/counting.js";

/** @import { Tally } from "../../../lib/pegboard.js" */
/** @import { Host } from "../view.js" */

/**
 * On a solved board, Solve looks for a solution that has not been seen yet.
 * @param {Host} host
 */
export function nextSolutionButton({ bench, signal }) {
  const isSolved = () => !bench.player.isPlaying && bench.verdict.complete;
  const next = button("Next solution", () => isSolved() && solve(bench));
  const update = () => setAvailable(next, isSolved());
  bench.addEventListener("change", update, { signal });
  return next;
}

/** @param {Tally} tally */
function inWords({ solutions, classes }) {
  const upToSymmetry = classes === undefined ? "" : `, ${grouped(classes)} up to symmetry`;
  return `${counted(solutions, "solution")}${upToSymmetry}`;
}

/**
 * Counts the completions of what the user has put on the board.
 * @param {Host} host
 */
export function countControl({ bench, signal }) {
  /** @type {AbortController | undefined} */
  let running;
  let countedFor = "";
  let found = "";
  const task = () => `${bench.scene.settings.size} ${bench.scene.given}`;
  const result = element("span", { id: "count-result" });

  const finish = (/** @type {string} */ text) => {
    running?.abort();
    running = undefined;
    result.ariaLive = "polite";
    setText(result, text);
    setText(toggle, "Count all");
  };
  const count = async () => {
    const mine = new AbortController();
    [running, countedFor, found] = [mine, task(), "0 solutions"];
    result.ariaLive = "off";
    setText(toggle, "Stop counting");
    const onProgress = (/** @type {Tally} */ tally) => {
      found = inWords({ ...tally, classes: undefined });
      setText(result, `${found} so far (about ${Math.floor(100 * tally.progress)}%)`);
    };
    try {
      const tally = await countSolutions(bench.scene.link, { signal: mine.signal, onProgress });
      if (tally) finish(`${inWords(tally)}.`);
    } catch (error) {
      if (mine.signal.aborted) return;
      finish("");
      showError(error);
    }
  };
  const toggle = button("Count all", () => (running ? finish(`At least ${found}.`) : count()));

  bench.addEventListener("change", () => countedFor !== task() && finish(""), { signal });
  signal.addEventListener("abort", () => running?.abort());
  return buttonRow(toggle, result);
}
