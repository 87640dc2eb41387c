// How often the genetic algorithm solves fresh sudoku puzzles, each with exactly one solution.

import { freshSeeds, pegboard, printHeader, printRow } from "./measure.js";

/** The size, the clues to aim for, and the share of the seeds that the case gets. */
const CASES = [
  [4, 4, 1],
  [9, 36, 0.3],
  [9, 28, 0.2],
];

/**
 * Blanks the cells of a full grid in random order, where the solution stays unique.
 * @param {number} size
 * @param {number} clues
 * @param {number} seed
 */
function puzzleLink(size, clues, seed) {
  const cells = [...pegboard("solve", `#sudoku?size=${size}&solver=twin-ga&seed=${seed}`).solution];
  const link = () => `sudoku?size=${size}&given=${cells.join("")}`;
  const untried = [...cells.keys()];
  while (untried.length > 0 && cells.filter((cell) => cell !== ".").length > clues) {
    const [place] = untried.splice(Math.floor(Math.random() * untried.length), 1);
    const [digit] = cells.splice(place, 1, ".");
    if (pegboard("count", `#${link()}`).solutions > 1) cells[place] = digit;
  }
  return link();
}

/**
 * The evaluations that a fresh seed needs. A failure needs Infinity.
 * @param {string} link
 */
function evaluations(link) {
  const run = pegboard("solve", `#${link}`, "--max-steps", 1_000_000, "--threads", 1);
  return run.outcome === "solved" ? Number(run.steps) : Infinity;
}

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "100" }) {
  printHeader("Puzzles", "Solver", "Solved", "Median evaluations");
  for (const [size, clues, share] of CASES) {
    const count = Math.ceil(Number(seeds) * share);
    const links = freshSeeds(count).map((seed) => puzzleLink(size, clues, seed));
    for (const solver of ["simple-ga", "twin-ga"]) {
      const work = links.map((link) => evaluations(`${link}&solver=${solver}`));
      const solved = `${work.filter(Number.isFinite).length} of ${count}`;
      const median = work.sort((a, b) => a - b)[Math.floor(count / 2)];
      const typical = Number.isFinite(median) ? median.toLocaleString("en-US") : "over the limit";
      printRow(`${size}×${size}, about ${clues} clues`, `\`${solver}\``, solved, typical);
    }
  }
}
