// How often the genetic algorithm succeeds with its defaults, and with how much work.

import { grouped, median, trials } from "./evolution-trials.js";
import { printHeader, printRow } from "./measure.js";

const MILLION = 1_000_000;

/** @typedef {[link: string, limit: number, shareOfSeeds: number]} Case */

/** @type {(query: string, shareOfSeeds?: number) => Case[]} */
const bothKinds = (query, shareOfSeeds = 1) =>
  ["simple-ga", "twin-ga"].map((solver) => [`${query}&solver=${solver}`, MILLION, shareOfSeeds]);

/** @type {Case[]} Limits are in evaluations. Slow cases get fewer seeds. */
const CASES = [
  ["nine-dots?size=3", 20_000, 1],
  ["nine-dots?size=4", MILLION, 1],
  ["nine-dots?size=5", MILLION, 0.2],
  ["nine-dots?size=6", MILLION, 0.2],
  ...bothKinds("self-describing?size=10"),
  ...bothKinds("automorphic?size=4"),
  ...bothKinds("automorphic?size=30", 0.2),
  ...[3, 4, 5].flatMap((size) => bothKinds(`magic-square?size=${size}`)),
  ...[6, 7, 8].flatMap((size) => bothKinds(`magic-square?size=${size}`, 0.2)),
];

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "100" }) {
  printHeader("Link", "Limit", "Solved", "Median evaluations");
  for (const [link, limit, share] of CASES) {
    const work = trials(link, Math.ceil(Number(seeds) * share), limit);
    const solved = `${work.filter(Number.isFinite).length} of ${work.length}`;
    printRow(`\`${link}\``, grouped(limit), solved, grouped(median(work)));
  }
}
