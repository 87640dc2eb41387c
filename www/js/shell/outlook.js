// The pace of a long run at Max, and what that means for the wait.

import { byId, setText } from "../base/dom.js";
import { duration, toTwoFigures } from "../base/figures.js";
import { pace } from "../state/pace.js";
import { store } from "../state/store.js";
import { WORKERS } from "../work/remote.js";
import { Stopwatch } from "../work/stopwatch.js";

/** @import { Frame } from "../../lib/pegboard.js" */

/** A shorter run has no steady pace, and nobody waits for it. */
const QUIET_SECONDS = 2;

/**
 * @param {Frame} first
 * @param {Frame} last
 * @param {number} seconds
 * @param {number | undefined} meanRestarts
 */
function outlook(first, last, seconds, meanRestarts) {
  const restarts = (last.restart - first.restart) / seconds;
  if (restarts === 0)
    return `${toTwoFigures((last.total - first.total) / seconds)} steps a second.`;
  const rate = `${toTwoFigures(restarts)} restarts a second, on ${WORKERS} workers`;
  if (meanRestarts === undefined) return `${rate}.`;
  const mean = duration(Math.log10(meanRestarts / restarts));
  return `${rate}: a solution in roughly ${mean}, on average.`;
}

export function bindOutlook() {
  /** @type {{ frame: Frame, stopwatch: Stopwatch } | undefined} */
  let start;
  let shownSecond = 0;
  return () => {
    const { frame, setup } = store;
    const box = byId("outlook");
    if (!frame || !store.isPlaying || pace.rate < Infinity) {
      [start, shownSecond, box.hidden] = [undefined, 0, true];
      return;
    }
    start ??= { frame, stopwatch: new Stopwatch() };
    const seconds = start.stopwatch.read();
    if (seconds < QUIET_SECONDS || Math.floor(seconds) === shownSecond) return;
    shownSecond = Math.floor(seconds);
    const hunt = store.mode.driver?.search?.frame?.hunt;
    const soFar = hunt?.miss ? ` ${setup.huntInWords(hunt)}` : "";
    setText(box, outlook(start.frame, frame, seconds, setup.meanRestarts) + soFar);
    box.hidden = false;
  };
}
