// Draws per solution for the sampling methods, and whether the heat map helps.

import { freshSeeds, pegboard, printHeader, printRow, withInterval } from "./measure.js";

/**
 * The draws for some hits are a sum of that many geometric waits, so their relative error is known.
 * @param {number} size
 * @param {number} hits
 * @param {string} solver
 */
function drawsPerSolution(size, hits, solver) {
  return (
    pegboard("solve", `#no-three?size=${size}&hits=${hits}&seed=${freshSeeds(1)}&solver=${solver}`)
      .steps / hits
  );
}

export default function () {
  printHeader(
    "N",
    "Hits",
    "Method C",
    ...[0.5, 1, 2].map((strength) => `Strength ${strength}: draws; gain`),
  );
  for (const [size, hits] of [
    [5, 4000],
    [6, 2000],
    [7, 300],
    [8, 40],
  ]) {
    const error = hits ** -0.5;
    const plain = drawsPerSolution(size, hits, "method-c");
    const guided = [0.5, 1, 2].map((strength) =>
      drawsPerSolution(size, hits, `heat-guided&strength=${strength}`),
    );
    const cell = (/** @type {number} */ draws) =>
      `${withInterval(draws, error)}; ${withInterval(plain / draws, error, error)}×`;
    printRow(size, hits, withInterval(plain, error), ...guided.map(cell));
  }
}
