// Keeps the address bar and the bench in step, in both directions.

import { byId } from "../base/dom.js";
import { FIRST_SIGHT } from "./workbench.js";

/** @import { Workbench } from "./workbench.js" */

/** Browsers throw when the address changes too often: one change a second, with a few in hand. */
const INTERVAL_MILLISECONDS = 1000;
const BURST = 3;

/** Longer addresses break in mail and chat, and some browsers refuse them. */
export const LONGEST_LINK = 32_000;

/**
 * The whole address of a link, as others can open it.
 * @param {string} link
 */
export const addressOf = (link) => new URL(link, location.href).href;

/** @returns {string} The link of the present entry in the browser's history. */
const addressedLink = () =>
  typeof history.state?.link === "string" ? history.state.link : location.hash;

/**
 * Opens what the address bar says. With no link there, that is the first thing to see.
 * @param {Workbench} bench
 */
export const openAddress = (bench) =>
  bench.open(addressedLink().length > 1 ? addressedLink() : FIRST_SIGHT);

/**
 * The address names only the puzzle, and the history entry holds the link, if the browser has room.
 * @param {History["pushState"]} change
 * @param {string} link
 */
function writeLong(change, link) {
  const [puzzle] = link.split("?");
  try {
    change({ version: 1, link }, "", puzzle);
  } catch {
    change(null, "", puzzle);
  }
}

/** @param {Workbench} bench */
export function bindAddress(bench) {
  let credit = BURST;
  let lastCredit = performance.now();
  let timer = 0;
  let isLeaving = false;

  const write = () => {
    clearTimeout(timer);
    timer = 0;
    const { link } = bench;
    if (link !== addressedLink()) {
      credit--;
      const change = history[isLeaving ? "pushState" : "replaceState"].bind(history);
      if (link.length <= LONGEST_LINK) change(null, "", link);
      else writeLong(change, link);
    }
    isLeaving = false;
  };

  const writeSoon = () => {
    const now = performance.now();
    credit = Math.min(BURST, credit + (now - lastCredit) / INTERVAL_MILLISECONDS);
    lastCredit = now;
    // While a run plays, some credit is saved for the moment it ends.
    const wait = ((bench.player.isPlaying ? BURST : 1) - credit) * INTERVAL_MILLISECONDS;
    clearTimeout(timer);
    if (wait <= 0 || isLeaving) write();
    else timer = window.setTimeout(writeSoon, wait + 1);
  };

  bench.addEventListener("change", writeSoon);
  bench.addEventListener("leave", () => {
    write();
    isLeaving = true;
  });
  // The address has changed before `hashchange` comes, and a write in between would undo that.
  addEventListener("popstate", () => {
    const { history, link } = bench;
    // A faulty link opens as far as it is sound, and the board that it displaced is one Undo away.
    if (!openAddress(bench)) history.remember(link);
  });
  addEventListener("pagehide", write);
  byId("share").addEventListener("click", write);
}
