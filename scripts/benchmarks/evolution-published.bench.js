// The twin GA's published set-up: how often it succeeds within its 25 generations, and how early.

import { trials } from "./evolution-trials.js";
import { mean, printHeader, printRow } from "./measure.js";

/** @type {[goal: string, link: string, population: number][]} */
const CASES = [
  ["6210001000", "self-describing?preset=published", 40],
  ["9376", "automorphic?preset=published&target=9376", 20],
  ["0625", "automorphic?preset=published&target=0625", 20],
  ["0001", "automorphic?preset=published&target=0001", 20],
  ["Any of four digits", "automorphic?preset=published&leading-zeros=true", 20],
  ["Any of four digits, micro-GA", "automorphic?preset=micro&leading-zeros=true", 6],
];
const SOLVERS = ["simple-ga", "twin-ga", "twin-ga&twin-adaptive=true"];

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "1000" }) {
  console.log(`Solved of ${seeds} (best / mean generation, of the solved runs only)\n`);
  printHeader("Goal", "Simple", "Twin", "Adaptive twin");
  for (const [goal, link, population] of CASES) {
    const cells = SOLVERS.map((solver) => {
      const solved = trials(`${link}&solver=${solver}`, Number(seeds), 1e6).filter(Number.isFinite);
      const generations = solved.map((work) => Math.floor((work - 1) / population));
      if (solved.length === 0) return "0";
      return `${solved.length} (${generations[0]} / ${mean(generations).toFixed(0)})`;
    });
    printRow(goal, ...cells);
  }
}
