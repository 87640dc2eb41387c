// Keeps each puzzle as it was left, with its undo history, over a visit elsewhere and a reload.

import * as wasm from "../../lib/pegboard.js";
import { isReturn, isText, keep, recall } from "../base/storage.js";

/** @import { Workbench } from "./workbench.js" */

const SAVING_MILLISECONDS = 1000;
/** The characters of a puzzle's undo steps that are stored, and as many of its redo steps. */
const LONGEST_HISTORY = 100_000;
const ADDRESSES_KEPT = 3;

/**
 * A stored value, if it is a link to the puzzle. Only the address may hide controls.
 * @param {string} puzzle
 * @param {unknown} value
 */
const linkTo = (puzzle, value) =>
  isText(value) && value.startsWith(`#${puzzle}?`) && !value.includes("&hide=") ? value : undefined;

/** @param {string} puzzle */
export const leftAt = (puzzle) => linkTo(puzzle, recall(`link ${puzzle}`));

/** @param {Workbench} bench */
const linkOf = (bench) => wasm.framed(bench.plainLink, { ...bench.framing, hide: "" });

/** @param {string[]} links */
function latestOf(links) {
  let room = LONGEST_HISTORY;
  const tooEarly = links.findLastIndex((link) => {
    room -= link.length;
    return room < 0;
  });
  return links.slice(tooEarly + 1);
}

/**
 * Call it once the address has been opened, and before anything else listens for `popstate`.
 * @param {Workbench} bench
 */
export function bindMemory(bench) {
  /** @type {Set<string>} */
  const visited = new Set();
  /** @type {string[]} The page's own latest addresses. */
  let addresses = [];
  let puzzle = "";
  let timer = 0;

  const save = () => {
    clearTimeout(timer);
    timer = 0;
    const { history, scene } = bench;
    const link = linkOf(bench);
    if (link !== leftAt(scene.puzzle)) keep(`link ${scene.puzzle}`, link);
    keep(`history ${scene.puzzle}`, { undo: latestOf(history.undo), redo: latestOf(history.redo) });
  };

  const restoreHistory = () => {
    const stored = recall(`history ${puzzle}`);
    for (const side of /** @type {const} */ (["undo", "redo"])) {
      const links = Array.isArray(stored?.[side]) ? latestOf(stored[side].filter(isText)) : [];
      bench.history[side].unshift(...links.filter((link) => linkTo(puzzle, link)));
    }
    // What a link has displaced is one Undo away.
    const displaced = leftAt(puzzle);
    if (displaced && displaced !== linkOf(bench)) bench.history.undo.push(displaced);
  };

  const follow = () => {
    if (location.hash !== addresses.at(-1))
      addresses = [...addresses, location.hash].slice(-ADDRESSES_KEPT);
    timer ||= window.setTimeout(save, SAVING_MILLISECONDS);
    if (puzzle === bench.scene.puzzle) return;
    puzzle = bench.scene.puzzle;
    if (!visited.has(puzzle)) restoreHistory();
    visited.add(puzzle);
  };

  if (isReturn) catchUpWithScreen(bench);
  else
    for (const key of /** @type {const} */ (["draft", "choice"]))
      keep(`${key} ${bench.scene.puzzle}`, undefined);
  keep("addresses", undefined);
  follow();
  bench.addEventListener("change", follow);
  const leave = () => {
    save();
    addresses = [];
  };
  bench.addEventListener("leave", leave);
  addEventListener("popstate", leave);
  addEventListener("pagehide", () => {
    save();
    keep("addresses", [...addresses, location.hash]);
  });
}

/**
 * The address is up to a second behind the screen, and a reload must not lose that second. Any
 * address that the page did not just write itself outranks what is stored.
 * @param {Workbench} bench
 */
function catchUpWithScreen(bench) {
  const [addresses, link] = [recall("addresses"), leftAt(bench.scene.puzzle)];
  const isOwn = Array.isArray(addresses) && addresses.includes(location.hash);
  if (!isOwn || !link || link === linkOf(bench)) return;
  const { hide } = bench.framing;
  bench.open(link);
  bench.reframe({ hide });
}
