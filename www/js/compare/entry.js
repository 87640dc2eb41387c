// Races and experiments, loaded when they are first wanted.

import { byId } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { solve } from "../bench/running.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindCompare(bench) {
  byId("compare").addEventListener("click", () => {
    import("./menu.js").then(({ showMenu }) => showMenu(bench)).catch(showError);
  });

  /** @type {Promise<unknown> | undefined} */
  let loading;
  // Until the arena is here, a press of Solve waits for it.
  const play = () => void loading?.then(() => bench.contest !== waiting && solve(bench));
  /** @type {import("../bench/workbench.js").Contest} */
  const waiting = {
    status: () => ["Loading…", "plain"],
    driver: { isPlaying: false, play, pause() {} },
  };

  // A listener, so that the contest is in place before any part of the page is brought up to date.
  const load = () => {
    bench.contest = bench.isContest ? waiting : undefined;
    if (!bench.isContest || loading) return;
    loading = import("./arena.js")
      .then(({ Arena }) => {
        bench.removeEventListener("change", load);
        bench.contest = undefined;
        arena = new Arena(bench);
        bench.changed();
      })
      .catch(showError);
  };
  /** @type {import("./arena.js").Arena | undefined} */
  let arena;
  bench.addEventListener("change", load);
  return () => arena?.show();
}
