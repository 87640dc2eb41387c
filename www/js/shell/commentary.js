// The sentence on the last step, the verdict that takes its place, and the tab of live counts.

import { byId, element, muted, setText } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { derived } from "../state/derived.js";
import { isUnderWay } from "../state/document.js";
import { store } from "../state/store.js";
import { addTab, RANKS } from "./tabs.js";

/** @import { Frame } from "../../lib/pegboard.js" */

/** @param {Frame} frame */
function statisticsOf({ restart, step, total, statistics }) {
  return [
    { label: "Step", value: grouped(step) },
    ...(restart === 0 ? [] : [{ label: "Restart", value: grouped(restart) }]),
    ...statistics,
    ...(total === step ? [] : [{ label: "Steps in all", value: grouped(total) }]),
  ].map(({ label, value }) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value)),
  );
}

/** @param {import("./stage.js").Stage} stage */
export function bindCommentary(stage) {
  const list = element("dl", { id: "statistics" });
  const promise = muted("A run's counts will stand here, step by step.");
  const body = element("div", { class: "tab-form" }, list, promise);
  addTab({ name: "counts", title: "Counts", body, rank: RANKS.counts });
  const count = derived((/** @type {Frame | undefined} */ frame) => {
    list.replaceChildren(...(frame ? statisticsOf(frame) : []));
    promise.hidden = frame !== undefined;
  });

  return () => {
    const { frame, doc, mode } = store;
    const isTyped = doc.draft !== undefined && !mode.hidesBoard;
    const own = isTyped ? stage.editor.draftStatus?.() : stage.editor.status?.();
    const [text, tone] = own ?? mode.status();
    const isReplaying = isUnderWay(doc.moment) && mode.driver?.player?.isSeeking;
    setText(byId("status"), text);
    byId("status").dataset.tone = tone;
    const waiting = isReplaying ? "Replaying the run to the link's step…" : "";
    setText(byId("sentence"), frame?.sentence ?? waiting);
    byId("sentence").hidden = tone !== "plain";
    count(frame);
  };
}
