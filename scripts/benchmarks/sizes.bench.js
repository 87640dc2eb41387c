// How long the no-three-in-line solvers take with their defaults, size by size.

import { freshSeeds, mean, pegboard, printHeader, printRow, rounded } from "./measure.js";

const SIZES = { network: [10, 19, 21, 23, 25], search: [24, 31, 33, 34, 35, 36] };

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "10" }) {
  printHeader("Solver", "N", "Solved", "Mean, one thread", "Longest");
  for (const [solver, sizes] of Object.entries(SIZES)) {
    for (const size of sizes) {
      const runs = freshSeeds(Number(seeds)).map((seed) =>
        pegboard(
          "solve",
          "no-three",
          "--size",
          size,
          "--solver",
          solver,
          "--seed",
          seed,
          "--threads",
          1,
        ),
      );
      const times = runs.map((run) => run.seconds);
      const solved = runs.filter((run) => run.outcome === "solved").length;
      printRow(
        `\`${solver}\``,
        size,
        `${solved} of ${runs.length}`,
        `${rounded(mean(times))} s`,
        `${rounded(Math.max(...times))} s`,
      );
    }
  }
}
