// The search and the network against OR-Tools CP-SAT, each on one thread.

import {
  freshSeeds,
  jsonFrom,
  mean,
  pegboard,
  printHeader,
  printRow,
  relativeError,
  secondsToSolve,
  sum,
  withInterval,
} from "./measure.js";

const THEIR_SEEDS = 10;
const THEIR_LIMIT_SECONDS = 30;

// The network takes turns with `rot2` and `dia2` at this size. CP-SAT gets the easier of the two.
const CONTESTS = [
  { solver: "search", size: 26, symmetry: "rot4", target: "1,000" },
  { solver: "network", size: 25, symmetry: "dia2", target: "5" },
];

/**
 * @param {string} python
 * @param {(typeof CONTESTS)[0]} contest
 * @param {number} seed
 */
function runCpSat(python, { size, symmetry }, seed) {
  const model = "scripts/benchmarks/cp_sat.py";
  const { seconds, points } = jsonFrom(python, [model, size, symmetry, seed, THEIR_LIMIT_SECONDS]);
  if (points.length === 0) return { seconds, complete: false };
  const given = points.map((/** @type {number[]} */ point) => point.map((it) => it + 1).join(":"));
  const { complete } = pegboard("check", `#no-three?size=${size}&given=(${given})`);
  if (!complete) throw new Error("CP-SAT's board is no solution");
  return { seconds, complete };
}

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "40" }) {
  const python = process.env.ORTOOLS_PYTHON;
  if (!python) return console.error("pegboard: skipped CP-SAT, as OR-Tools is not installed");
  const titles = ["Ours, s", "CP-SAT, s", "CP-SAT solved", "Times as fast", "Target"];
  printHeader(`First solution (${seeds} seeds)`, ...titles);
  for (const contest of CONTESTS) {
    const { solver, size, target } = contest;
    /** @type {number[]} */
    const ours = [];
    const theirs = freshSeeds(THEIR_SEEDS).map((seed) => {
      for (const seed of freshSeeds(Math.ceil(Number(seeds) / THEIR_SEEDS)))
        ours.push(secondsToSolve(`#no-three?size=${size}&solver=${solver}&seed=${seed}`));
      return runCpSat(python, contest, seed);
    });
    // A run that is cut off adds its time and no solution, which suits exponential times.
    const solved = theirs.filter((run) => run.complete).length;
    const seconds = sum(theirs.map((run) => run.seconds)) / Math.max(1, solved);
    const [error, ourError] = [Math.max(1, solved) ** -0.5, relativeError(ours)];
    const bound = solved === 0 ? "over " : "";
    printRow(
      `\`${solver}\`, N = ${size}`,
      withInterval(mean(ours), ourError),
      bound + withInterval(seconds, error),
      `${solved} of ${THEIR_SEEDS} within ${THEIR_LIMIT_SECONDS} s`,
      bound + withInterval(seconds / mean(ours), error, ourError),
      target,
    );
  }
}
