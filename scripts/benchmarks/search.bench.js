// The no-three-in-line search on one thread, against a plain one. The two sides of a ratio take
// turns, so that both see the same load on the machine.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import {
  freshSeeds,
  jsonFrom,
  pegboard,
  printHeader,
  printRatio,
  secondsToSolve,
  summary,
} from "./measure.js";

const BASELINE = "target/orbit_search";
const BASELINE_SECONDS_PER_SEED = 0.5;
const COUNT_REPEATS = 3;

/** @param {number[]} seeds */
function firstSolution(seeds) {
  const theirs = { solutions: 0, seconds: 0 };
  const ours = seeds.map((seed, index) => {
    if (index % 10 === 0) {
      const run = jsonFrom(BASELINE, ["find", "rot4", 34, 10 * BASELINE_SECONDS_PER_SEED, seed]);
      theirs.solutions += run.solutions;
      theirs.seconds += run.seconds;
    }
    return secondsToSolve(`#no-three?size=34&symmetry=rot4&seed=${seed}`);
  });
  const time = theirs.seconds / theirs.solutions;
  printRatio("First solution, `rot4`, N = 34", ours, [time, theirs.solutions ** -0.5], "4");
}

/**
 * @param {string} symmetry
 * @param {number} size
 * @param {string} target
 */
function count(symmetry, size, target) {
  const runs = Array.from({ length: COUNT_REPEATS }, () => {
    const ours = pegboard("count", `#no-three?size=${size}&symmetry=${symmetry}`, "--threads", 1);
    const theirs = jsonFrom(BASELINE, ["count", symmetry, size]);
    if (ours.solutions !== theirs.solutions) throw new Error(`the counts differ at N = ${size}`);
    return [ours.seconds, theirs.seconds];
  });
  const [ours, theirs] = [0, 1].map((side) => runs.map((run) => run[side]));
  printRatio(`Count, \`${symmetry}\`, N = ${size}`, ours, summary(theirs), target);
}

/** @param {import("./main.js").Options} options */
export default function ({ baseline = "", seeds = "100" }) {
  printHeader(`Work (${seeds} seeds)`, "Ours, s", "Theirs, s", "Times as fast", "Target");
  if (fs.existsSync(baseline)) {
    const flags = "--edition 2021 -O -C target-cpu=native".split(" ");
    execFileSync("rustc", [...flags, baseline, "-o", BASELINE]);
    firstSolution(freshSeeds(Number(seeds)));
    count("rot4", 28, "3");
    count("none", 11, "10");
  } else {
    console.error(
      "pegboard: skipped the baseline; give the path of orbit_search.rs with --baseline",
    );
  }
}
