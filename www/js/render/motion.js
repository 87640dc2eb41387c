// Pegs drop in and glide, the pen draws, and a solved board cheers. Where the user asks for reduced
// motion none of that happens, and a run is a slide show.

import { holdsPieces } from "./marks.js";

/** @import { Layer, Spot } from "../../lib/pegboard.js" */
/** @import { Backdrop, Motion } from "./types.js" */
/** @typedef {{ milliseconds: number, at(share: number): Motion }} Animation */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const SLIDE_MILLISECONDS = 1000;
/** An orbit has up to eight pegs. A larger change is another board, which simply appears. */
const MOST_MOVED = 8;

/** Gives a function that tells whether the next frame may be shown, and takes it as shown if so. */
export function slideShow() {
  let shownAt = 0;
  return (/** @type {boolean} */ isPlaying) => {
    const isTooSoon = performance.now() - shownAt < SLIDE_MILLISECONDS;
    if (reducedMotion.matches && isPlaying && isTooSoon) return false;
    shownAt = performance.now();
    return true;
  };
}

/** @type {(from: Spot, to: Spot, share: number) => Spot} */
export const between = (from, to, share) => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** @param {Layer[]} layers */
const piecesOf = (layers) => layers.filter(holdsPieces).flatMap(({ at }) => at);

/** @param {Layer[]} layers */
const cornersOf = (layers) =>
  layers.flatMap((it) => (it.type === "segments" && it.role === "path" ? it.paths.flat() : []));

/** @type {(spots: Spot[], others: Spot[]) => Spot[]} */
function onlyIn(spots, others) {
  const known = new Set(others.map(String));
  return spots.filter((spot) => !known.has(`${spot}`));
}

/**
 * What leads from one picture of a board to the next, if they differ by a move.
 * @param {Layer[]} before
 * @param {Layer[]} after
 * @param {Backdrop} backdrop
 * @returns {Animation | undefined}
 */
export function moveBetween(before, after, { isPlane }) {
  const [old, now] = [before, after].map(piecesOf);
  const [gone, come] = [onlyIn(old, now), onlyIn(now, old)];
  const grows = cornersOf(after).length === cornersOf(before).length + 1;
  // In the plane a piece follows the pointer closely, and needs no help to move.
  const moves = come.length > 0 && come.length <= MOST_MOVED && !(isPlane && gone.length > 0);
  if (!moves && !grows) return undefined;
  const originOf = (/** @type {Spot} */ spot) =>
    gone.length === 1 && come.length === 1 ? gone[0] : gone.find(([row]) => row === spot[0]);
  const origins = new Map(moves ? come.map((spot) => [`${spot}`, originOf(spot)]) : []);
  const at = (/** @type {number} */ share) => {
    const eased = 1 - (1 - share) ** 3;
    const poseOf = (/** @type {Spot} */ spot) => {
      const from = origins.get(`${spot}`);
      if (from) return { place: between(from, spot, eased), lift: 0 };
      return { place: spot, lift: origins.has(`${spot}`) ? 1 - share ** 2 : 0 };
    };
    return { poseOf, drawn: grows ? eased : 1 };
  };
  return { milliseconds: 170, at };
}

/**
 * One wave through the pieces, from the top left corner.
 * @param {Backdrop} backdrop
 * @returns {Animation}
 */
export function cheer({ top, left, height, width }) {
  const at = (/** @type {number} */ share) => {
    const poseOf = (/** @type {Spot} */ place) => {
      const phase = 3 * share - (place[0] - top) / height - (place[1] - left) / width;
      return { place, lift: phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0 };
    };
    return { poseOf, drawn: 1 };
  };
  return { milliseconds: 800, at };
}
