// Undo, Redo and Clear: the same for every puzzle.

import { byId, isTyping, setAvailable } from "../base/dom.js";

/** @param {import("../bench/workbench.js").Workbench} bench */
export function bindToolbar(bench) {
  const ways = /** @type {const} */ (["undo", "redo"]);
  for (const way of ways) byId(way).addEventListener("click", () => bench.travel(way));
  byId("clear").addEventListener("click", () => bench.edit(""));
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key?.toLowerCase();
    if (isTyping(event) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    bench.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  return () => {
    for (const way of ways) setAvailable(byId(way), bench.history[way].length > 0);
  };
}
