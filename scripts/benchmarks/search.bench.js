// The no-three-in-line search: against the baseline, and in Chromium against itself.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { runInChromium } from "./browser.js";
import {
  freshSeeds,
  jsonFrom,
  mean,
  pegboard,
  printHeader,
  printRow,
  relativeError,
  rounded,
  withInterval,
} from "./measure.js";

const BASELINE = "target/orbit_search";

/**
 * @param {number} size
 * @param {number} seed
 */
const linkTo = (size, seed) => `#no-three?size=${size}&solver=search&symmetry=rot4&seed=${seed}`;

/**
 * The two take turns, so that both see the same load on the machine.
 * @param {string | undefined} source
 * @param {number} count
 */
function firstSolutions(source, count) {
  const hasBaseline = source !== undefined && fs.existsSync(source);
  if (hasBaseline)
    execFileSync("rustc", [
      "--edition",
      "2021",
      "-O",
      "-C",
      "target-cpu=native",
      source,
      "-o",
      BASELINE,
    ]);
  const theirs = { solutions: 0, seconds: 0 };
  const ours = freshSeeds(count).map((seed, index) => {
    if (hasBaseline && index % 10 === 0) {
      const { solutions, seconds } = jsonFrom(BASELINE, ["find", "rot4", 32, 4, seed]);
      theirs.solutions += solutions;
      theirs.seconds += seconds;
    }
    return pegboard("solve", linkTo(32, seed), "--threads", 1).seconds;
  });
  printRow(
    `First solution, rot4, N = 32, one thread, ${count} seeds`,
    `${withInterval(mean(ours), relativeError(ours))} s`,
  );
  if (!hasBaseline)
    return printRow(
      "Against the baseline",
      "skipped: pass --baseline with the path of orbit_search.rs",
    );
  const [time, error] = [theirs.seconds / theirs.solutions, theirs.solutions ** -0.5];
  printRow(`The baseline, ${theirs.solutions} solutions`, `${withInterval(time, error)} s`);
  printRow(
    "Speed against the baseline",
    `${withInterval(time / mean(ours), error, relativeError(ours))}×`,
  );
}

/** @param {import("./main.js").Options} options */
export default async function ({ baseline, seeds = "100" }) {
  execFileSync("scripts/build", { stdio: "ignore" });
  printHeader("Measure", "Result, with its 95% interval");
  firstSolutions(baseline, Number(seeds));

  // Both take the same steps, so the ratio of their paces is that of their times. The seed is the
  // first whose run lasts long enough to be timed.
  for (const size of [32, 40]) {
    for (const seed of freshSeeds(1000)) {
      const native = pegboard(
        "solve",
        linkTo(size, seed),
        "--threads",
        1,
        "--timeout",
        size === 32 ? 2 : 6,
      );
      if (native.seconds < (size === 32 ? 0.9 : 5)) continue;
      const { stepsPerSecond, megabytes } = await runInChromium(
        linkTo(size, seed),
        native.seconds - 0.5,
      );
      printRow(
        `Chromium at Max, one worker, N = ${size}`,
        `${rounded(stepsPerSecond / (native.steps / native.seconds))} of native`,
      );
      printRow("That worker's memory", `${rounded(megabytes)} MB`);
      break;
    }
  }
}
