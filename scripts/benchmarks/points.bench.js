// How many points `most-points` has after a minute on one thread, beside the better construction.

import { freshSeeds, pegboard, printHeader, printRow } from "./measure.js";

const SECONDS = process.env.POINTS_SECONDS ?? 60;
const TARGETS = { 60: 112, 100: 180, 200: 352 };

/** @type {(link: string, ...words: (string | number)[]) => number} */
function pointsOf(link, ...words) {
  const report = pegboard("check", pegboard("solve", link, ...words).link);
  if (!report.valid) throw new Error(`${link} gave a board with three in line`);
  return report.position.length;
}

/** @param {import("./main.js").Options} options */
export default function ({ seeds = "5" }) {
  printHeader("N", `Points after ${SECONDS} s`, "Median", "Target", "`hjsw`");
  for (const [size, target] of Object.entries(TARGETS)) {
    const link = `#no-three?size=${size}&solver=`;
    const points = freshSeeds(Number(seeds))
      .map((seed) => pointsOf(`${link}most-points&seed=${seed}`, "--timeout", SECONDS))
      .sort((a, b) => a - b);
    const median = points[Math.floor((points.length - 1) / 2)];
    printRow(size, points.join(", "), median, target, pointsOf(`${link}hjsw`));
  }
}
