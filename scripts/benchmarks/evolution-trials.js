// What the benchmarks of the genetic algorithm share.

import { freshSeeds, pegboard } from "./measure.js";

/**
 * The evaluations that each fresh seed needs, in rising order. A failure needs Infinity.
 * @param {string} link
 * @param {number} count
 * @param {number} limit
 */
export function trials(link, count, limit) {
  const work = freshSeeds(count).map((seed) => {
    const run = pegboard("solve", `#${link}`, "--seed", seed, "--max-steps", limit, "--threads", 1);
    return run.outcome === "solved" ? Number(run.steps) : Infinity;
  });
  return work.sort((a, b) => a - b);
}

/** @param {number[]} sorted */
export const median = (sorted) => sorted[Math.floor(sorted.length / 2)];

/** @param {number} count */
export const grouped = (count) =>
  Number.isFinite(count) ? count.toLocaleString("en-US") : "over the limit";
