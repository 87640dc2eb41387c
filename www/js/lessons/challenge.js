// A position to solve by hand, with the solvers hidden.

import * as wasm from "../../lib/pegboard.js";
import { byId, element, setText } from "../base/dom.js";
import { showError, showNote } from "../base/messages.js";
import { isUnderWay } from "../bench/player.js";
import { cardOf } from "./card.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindChallenge(bench) {
  const leave = () => bench.navigate(() => bench.open(`#${bench.scene.puzzle}`));
  const rules = element("p");
  const card = cardOf("Challenge", leave, element("h2", {}, "Challenge"), rules);
  byId("intro").after(card);
  let admitted = {};

  /** A link can ask for a challenge that is none, or point into a solver's run. */
  const admit = () => {
    const { scene, player } = bench;
    try {
      wasm.challengeOn(scene.link);
    } catch (error) {
      bench.reframe({ mode: "" });
      return showError(error);
    }
    admitted = scene;
    // Which revision of the solver the link names does not matter here.
    showNote();
    if (isUnderWay(player.frame ?? player.place)) {
      player.load(scene.link);
      bench.changed();
    }
  };

  return () => {
    if (bench.referee && bench.scene !== admitted) admit();
    const isOn = bench.referee !== undefined;
    document.body.classList.toggle("in-challenge", isOn);
    card.hidden = !isOn || bench.framing.lesson !== "";
    const given = bench.scene.given ? " What is given must stay." : "";
    setText(rules, `Solve this one by hand.${given} The page's link keeps your work.`);
  };
}
