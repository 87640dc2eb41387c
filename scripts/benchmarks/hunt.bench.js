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
const SECONDS = 20;
const THREAD_SECONDS = 60;
const THREAD_RUNS = 2;

const linkOf = (/** @type {number} */ seed) => `#no-three?size=${SIZE}&solver=search&seed=${seed}`;

/** @param {string} link */
async function inChromium(link) {
  const one = await runInChromium(link, { workers: 1, seconds: SECONDS });
  if (one.hasEnded) return undefined;
  const native = pegboard("solve", link, "--threads", 1, "--max-steps", one.steps);
  const two = await runInChromium(link, { workers: 2, seconds: SECONDS });
  if (two.hasEnded) return undefined;
  return {
    chromium: native.seconds / one.seconds,
    workers: two.steps / two.seconds / (one.steps / one.seconds),
    megabytes: Math.max(one.megabytes, two.megabytes),
  };
}

/** @param {string} link */
function gainOfTwoThreads(link) {
  const alone = pegboard("solve", link, "--threads", 1, "--timeout", THREAD_SECONDS);
  if (alone.outcome !== "stopped") return undefined;
  return (
    alone.seconds / pegboard("solve", link, "--threads", 2, "--max-steps", alone.steps).seconds
  );
}

/**
 * @template T
 * @param {number} count
 * @param {(link: string) => T} measure Gives nothing where the board is solved too soon.
 */
async function onFreshSeeds(count, measure) {
  const results = [];
  while (results.length < count) {
    const result = await measure(linkOf(freshSeeds(1)[0]));
    if (result) results.push(result);
  }
  return results;
}

/** @param {import("./main.js").Options} options */
export default async function ({ seeds = "3" }) {
  if (!process.env.PAGE_SKIP_BUILD) execFileSync("scripts/build", { stdio: "ignore" });
  const runs = await onFreshSeeds(Math.min(Number(seeds), 10), inChromium);
  const threads = await onFreshSeeds(THREAD_RUNS, gainOfTwoThreads);
  /** @type {(what: string, values: number[], target: string) => void} */
  const print = (what, values, target) =>
    printRow(what, values.length, withInterval(mean(values), relativeError(values)), target);
  const all = (/** @type {keyof (typeof runs)[0]} */ key) => runs.map((run) => run[key]);
  printHeader(`N = ${SIZE}`, "Runs", "Result", "Target");
  print("Chromium at Max with one worker, against one thread", all("chromium"), "0.7");
  print("Two workers against one", all("workers"), "1.8");
  print("Two threads against one", threads, "1.85");
  printRow("A worker's memory, MB", runs.length, rounded(Math.max(...all("megabytes"))), "128");
}
