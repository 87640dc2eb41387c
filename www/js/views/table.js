// Each puzzle's view, by the puzzle's name.

import * as intersection from "./intersection/view.js";
import * as magicSquare from "./magic-square/view.js";
import * as nineDots from "./nine-dots/view.js";
import * as noThree from "./no-three/view.js";
import * as queens from "./queens/view.js";
import * as sat from "./sat/view.js";
import { withEncoding } from "./shared/encoding.js";
import * as numbers from "./shared/numbers.js";
import * as sudoku from "./sudoku/view.js";

/** @type {Record<string, import("./view.js").View>} */
export const VIEWS = {
  "no-three": withEncoding(noThree),
  queens: withEncoding(queens),
  sudoku: withEncoding(sudoku),
  sat,
  "nine-dots": nineDots,
  intersection,
  "self-describing": numbers,
  automorphic: numbers,
  "magic-square": magicSquare,
};
