// What each puzzle opens with, where no link says otherwise: something to do.

import { Link } from "../../lib/pegboard.js";
import { Doc } from "./document.js";

/**
 * The rest of a link, and pieces that are nobody's pins: Solve replaces those, as it does a solver's.
 * @type {Record<string, { settings?: string, loose?: string } | undefined>}
 */
const OPENINGS = {
  "no-three": { settings: "solver=network", loose: "(2:7,3:2,4:4,6:8,8:9,9:3)" },
  queens: { loose: "(1:3,2:6,4:1,5:7,7:4)" },
  sudoku: {
    settings:
      "given=.452.6......18...3.......9...7.91...31..28......7...........98...2..76...7.....3.",
  },
  "magic-square": { settings: "given=16,0,0,13,0,10,11,0,0,0,7,0,4,15,14,1" },
  "self-describing": { loose: "7100000100" },
  automorphic: { loose: "1376" },
};

/** @param {string} puzzle The others need nothing: their defaults are something to do. */
export const hasOpening = (puzzle) => puzzle in OPENINGS;

/** The bare address stands for the first puzzle's. */
export function openingOf(puzzle = "no-three") {
  const { settings, loose } = OPENINGS[puzzle] ?? {};
  const link = Link.open(settings ? `#${puzzle}?${settings}` : `#${puzzle}`);
  return loose ? Doc.of(link).withPlayed(loose).wholeLink : link;
}

/**
 * Whether a document is what the bare address opens on, however its pegs have been moved since.
 * @param {Doc} doc
 */
export function isFirstView({ link, setup, hand }) {
  const { puzzle, solver, settings, given } = setup;
  const isPlain = puzzle === "no-three" && solver === "network" && settings.size === "10";
  return isPlain && !link.lesson && hand !== given && !setup.check(hand).complete;
}
