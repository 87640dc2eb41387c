// Lessons and challenges, loaded when they are first wanted, and the panel on the solver's method.

import * as wasm from "../../lib/pegboard.js";
import { byId } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { bindMethod } from "./method.js";

/** @import { Scene } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindLessons(bench) {
  const updates = [bindMethod(bench)];
  let areCardsWanted = false;

  // Every link that the page writes has a seed. One that only names a lesson asks for its setup.
  const arrival = { isBare: false };
  const noteArrival = () => {
    arrival.isBare = /[?&]lesson=/.test(location.hash) && !/[?&]seed=/.test(location.hash);
  };
  noteArrival();
  addEventListener("popstate", noteArrival);

  const loadCards = async () => {
    areCardsWanted = true;
    // Until then a challenge would show its solvers, and a short link a board that is about to go.
    if (bench.referee || arrival.isBare) byId("app").style.visibility = "hidden";
    try {
      const [{ bindChallenge }, { bindGuide }] = await Promise.all([
        import("./challenge.js"),
        import("./guide.js"),
        // The guide reports a failure.
        arrival.isBare && import("./source.js").then((it) => it.builtInCourses()).catch(() => {}),
      ]);
      updates.push(bindChallenge(bench), bindGuide(bench, arrival));
      bench.changed();
    } finally {
      byId("app").style.visibility = "";
    }
  };

  byId("lessons").onclick = () =>
    import("./library.js").then(({ showLibrary }) => showLibrary(bench)).catch(showError);

  const referee = (/** @type {Scene} */ { link }) =>
    wasm.challengeMove(bench.scene.link, bench.position, link);
  const appoint = () => {
    bench.referee = bench.framing.mode === "challenge" ? referee : undefined;
  };
  appoint();
  bench.addEventListener("change", appoint);

  return () => {
    if (!areCardsWanted && (bench.referee || bench.framing.lesson)) loadCards().catch(showError);
    for (const update of updates) update();
  };
}
