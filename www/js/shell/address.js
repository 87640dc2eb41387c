// Keeps the address bar and the bench in step, in both directions.

import { byId, element } from "../dom.js";
import { showNote, toast } from "./messages.js";

/** @import { Workbench } from "./workbench.js" */

/** Browsers throw when the address changes too often: one change a second, with a few in hand. */
const INTERVAL_MILLISECONDS = 1000;
const BURST = 3;

/** Longer addresses break in mail and chat, and some browsers refuse them. */
const LONGEST_LINK = 32_000;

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
    const fitting = link.length > LONGEST_LINK ? `#${bench.scene.puzzle}` : link;
    if (fitting !== location.hash) {
      credit--;
      history[isLeaving ? "pushState" : "replaceState"](null, "", fitting);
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
  addEventListener("popstate", () => bench.visit(location.hash));
  addEventListener("pagehide", write);

  byId("share").onclick = async () => {
    write();
    const address = new URL(bench.link, location.href).href;
    if (bench.link.length > LONGEST_LINK) return bench.dispatchEvent(new Event("too-long"));
    try {
      await navigator.clipboard.writeText(address);
      toast("Link copied");
    } catch {
      const box = element("input", {
        type: "text",
        readonly: true,
        value: address,
        "aria-label": "Link",
      });
      showNote("This browser does not let the page copy. Copy the link from here:", box);
      box.focus();
      box.select();
    }
  };
}
