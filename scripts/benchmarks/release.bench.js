// The no-three-in-line search on one thread, against an earlier release, which is built from the
// repository's history. The two take turns, so that both see the same load on the machine.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import {
  freshSeeds,
  jsonFrom,
  mean,
  PEGBOARD,
  printHeader,
  printRatio,
  rounded,
  summary,
} from "./measure.js";

const RELEASE = "5746173";
const COUNT_REPEATS = 3;
/** Each size, its target, and how many times the seeds it gets. */
const SIZES = /** @type {const} */ ([
  [20, 1, 3],
  [30, 1, 3],
  [34, 1, 3],
  [37, 1, 0.4],
  [40, 3, 2],
  [41, 2, 0.4],
  [42, 3, 4],
]);

function buildRelease() {
  const cache = process.env.XDG_CACHE_HOME ?? `${os.homedir()}/.cache`;
  const cwd = `${cache}/pegboard/release-${RELEASE}`;
  if (!fs.existsSync(`${cwd}/target/release/pegboard`)) {
    fs.mkdirSync(cwd, { recursive: true });
    const input = execFileSync("git", ["archive", RELEASE], { maxBuffer: 1 << 28 });
    execFileSync("tar", ["x"], { cwd, input });
    execFileSync("cargo", ["build", "--locked", "--release", "--target-dir", "target"], { cwd });
  }
  return `${cwd}/target/release/pegboard`;
}

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "30" }) {
  const programs = [PEGBOARD, buildRelease()];
  /** @type {(work: string, target: number, runs: string[][]) => void} */
  const compare = (work, target, runs) => {
    const pairs = runs.map((words) =>
      programs.map((program) => jsonFrom(program, [...words, "--threads", 1, "--json"])),
    );
    if (pairs.some(([a, b]) => a.solutions !== b.solutions || a.outcome !== b.outcome))
      throw new Error(`the answers differ: ${work}`);
    const [ours, theirs] = [0, 1].map((side) => pairs.map((pair) => pair[side].seconds));
    const restarts = rounded(mean(pairs.map(([{ restart = 0 }]) => restart + 1)));
    printRatio(`${work}, ${runs.length} runs`, ours, summary(theirs), target, restarts);
  };
  printHeader("Work", "Ours, s", `${RELEASE}, s`, "Times as fast", "Target", "Restarts");
  compare("Count, N = 13", 2, Array(COUNT_REPEATS).fill(["count", "#no-three?size=13"]));
  for (const [size, target, share] of SIZES) {
    const links = freshSeeds(share * Number(seeds)).map(
      (it) => `#no-three?size=${size}&seed=${it}`,
    );
    compare(
      `A solution, N = ${size}`,
      target,
      links.map((link) => ["solve", link]),
    );
  }
}
