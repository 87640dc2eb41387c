// Keeps the address bar and the document in step, in both directions, and storage with them.

import { Link } from "../../lib/pegboard.js";
import { byId } from "../base/dom.js";
import { isReturn, keep, recall } from "../base/storage.js";
import { open } from "./actions.js";
import { historyOf } from "./memory.js";
import { openingOf } from "./openings.js";
import { store } from "./store.js";
import { takeViewing, withViewing } from "./viewing.js";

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

/**
 * A link with no work in it: it names its lesson, if it has one, and what it hides.
 * @param {Link} link
 */
export function lessonAlone({ text, setup }) {
  const parts = text.split("&").filter((part) => /^(lesson|hide)=/.test(part));
  return `#${setup.puzzle}?${parts.join("&")}`;
}

/** @returns {string} The link of the present entry in the browser's history. */
const addressedLink = () =>
  typeof history.state?.link === "string" ? history.state.link : location.hash;

const linkInAddress = () => (addressedLink().length > 1 ? Link.open(addressedLink()) : openingOf());

/**
 * The address is up to a second behind the screen, and a reload must not lose that second. Any
 * address that the page did not just write itself outranks what is stored.
 */
export function openFirstAddress() {
  const [link, addresses] = [linkInAddress(), recall("addresses")];
  const { latest } = historyOf(link.setup.puzzle);
  keep("addresses", undefined);
  if (latest && isReturn && Array.isArray(addresses) && addresses.includes(location.hash)) {
    open(Link.open(latest.link).withHidden(link.hidden), "address", latest);
    takeViewing(Link.open(`${addresses.at(-1)}`));
  } else open(link, "address");
}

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

export function bindAddress() {
  let credit = BURST;
  let lastCredit = performance.now();
  let timer = 0;
  let isLeaving = false;
  /** @type {string[]} The latest addresses of this entry in the browser's history. */
  let addresses = [];

  const write = () => {
    clearTimeout(timer);
    const { text } = withViewing(store.doc.wholeLink);
    if (!isLeaving && location.hash !== addresses.at(-1))
      addresses = [...addresses.slice(-BURST), location.hash];
    if (text !== addressedLink()) {
      credit--;
      const change = history[isLeaving ? "pushState" : "replaceState"].bind(history);
      if (text.length <= LONGEST_LINK) change(null, "", text);
      else writeLong(change, text);
    }
    isLeaving = false;
  };

  const writeSoon = () => {
    const now = performance.now();
    credit = Math.min(BURST, credit + (now - lastCredit) / INTERVAL_MILLISECONDS);
    lastCredit = now;
    // While a run plays, some credit is saved for the moment it ends.
    const wait = ((store.isPlaying ? BURST : 1) - credit) * INTERVAL_MILLISECONDS;
    clearTimeout(timer);
    if (wait <= 0 || isLeaving) write();
    else timer = window.setTimeout(writeSoon, wait + 1);
  };

  let isSaveDue = false;
  const saveSoon = () => {
    if (isSaveDue) return;
    isSaveDue = true;
    setTimeout(() => {
      isSaveDue = false;
      store.save();
    }, INTERVAL_MILLISECONDS);
  };
  store.subscribe(writeSoon);
  store.subscribe(saveSoon);

  store.addEventListener("leave", () => {
    write();
    [isLeaving, addresses] = [true, []];
  });
  // The address has changed before `hashchange` comes, and a write in between would undo that.
  addEventListener("popstate", () => {
    addresses = [];
    open(linkInAddress(), "address");
  });
  addEventListener("pagehide", () => {
    write();
    store.save();
    keep("addresses", [...addresses, location.hash]);
  });
  byId("share").addEventListener("click", write);
}
