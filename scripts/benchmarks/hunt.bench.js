// A long no-three-in-line hunt: in Chromium against the command, and on two cores against one.
// All of them take the same steps, so each ratio is one of times for the same work.

import { execFileSync } from "node:child_process";
import { runInChromium } from "./browser.js";
import {
  freshSeeds,
  mean,
  pegboard,
  printHeader,
  printRow,
  relativeError,
  rounded,
  withInterval,
} from "./measure.js";

const SIZE = 52;
const SECONDS = 12;
/** Two threads run about so long, and one for a minute. */
const LONG_SECONDS = 30;

/**
 * The ratios on one seed, or nothing where its run is over too soon to be timed.
 * @param {number} seed
 */
async function measure(seed) {
  const link = `#no-three?size=${SIZE}&solver=search&seed=${seed}`;
  const native = (/** @type {number} */ threads, /** @type {number} */ steps) =>
    pegboard("solve", link, "--threads", threads, "--max-steps", steps);
  const one = await runInChromium(link, { workers: 1, seconds: SECONDS });
  const two = await runInChromium(link, { workers: 2, seconds: SECONDS });
  if (one.hasEnded || two.hasEnded) return undefined;
  const forOne = native(1, one.steps).seconds;
  const steps = Math.round((2 * LONG_SECONDS * one.steps) / forOne);
  const [alone, together] = [1, 2].map((threads) => native(threads, steps).seconds);
  return {
    chromium: forOne / one.seconds,
    workers: two.steps / two.seconds / (one.steps / one.seconds),
    threads: alone / together,
    megabytes: Math.max(one.megabytes, two.megabytes),
  };
}

/** @param {import("./main.js").Options} options */
export default async function ({ seeds = "3" }) {
  if (!process.env.PAGE_SKIP_BUILD) execFileSync("scripts/build", { stdio: "ignore" });
  /** @type {NonNullable<Awaited<ReturnType<typeof measure>>>[]} */
  const runs = [];
  while (runs.length < Math.min(Number(seeds), 10)) {
    const run = await measure(freshSeeds(1)[0]);
    if (run) runs.push(run);
  }
  const ratio = (/** @type {keyof (typeof runs)[0]} */ key) => {
    const values = runs.map((run) => run[key]);
    return withInterval(mean(values), relativeError(values));
  };
  printHeader(`N = ${SIZE}, ${runs.length} runs of ${SECONDS} s`, "Result", "Target");
  printRow("Chromium at Max with one worker, against one thread", ratio("chromium"), "0.7");
  printRow("Two workers against one", ratio("workers"), "1.8");
  printRow("Two threads against one", ratio("threads"), "1.85");
  printRow("A worker's memory, MB", rounded(Math.max(...runs.map((run) => run.megabytes))), "128");
}
