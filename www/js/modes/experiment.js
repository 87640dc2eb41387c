// An experiment: many seeds of each contender, run in workers.

import { freshSeed, Link } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, byId } from "../base/dom.js";
import { counted, grouped } from "../base/figures.js";
import { clearError, showError, showNote } from "../base/messages.js";
import { enterArena, subjectOf } from "../compare/arena.js";
import { headline, resultsView } from "../compare/results.js";
import { Trials } from "../compare/trials.js";
import { amend, open, wipe } from "../state/actions.js";
import { store } from "../state/store.js";

/** @type {ReturnType<typeof enterArena>} */
let form;
/** @type {Trials | undefined} */
let trials;
/** Why there are no trials. */
let refusal = "";

const view = resultsView((link, steps) => {
  const whole = store.doc.link;
  open(Link.open(link).withLesson(whole.lesson), "page");
  store.mode.driver?.player?.scrub(steps);
  const { text } = whole;
  const back = button("Back to the experiment", () => {
    open(Link.open(text), "page");
    byId("solve").focus({ preventScroll: true });
  });
  showNote("This is one trial, at its end. The timeline goes back through it.", back);
  back.focus({ preventScroll: true });
  byId("display").scrollIntoView({ block: "nearest" });
});

/** @type {import("../state/mode.js").Mode} */
export const experiment = {
  hidesBoard: true,

  enter(signal) {
    form = enterArena("Experiment", { ...view, fewest: 1, hasPlan: true }, signal);
    signal.addEventListener("abort", () => trials?.abandon());
  },

  load(doc) {
    const subject = subjectOf(doc.link);
    trials?.abandon();
    form.show();
    try {
      const log = doc.result("experiment", subject);
      trials = new Trials(subject, log, (log) => store.report("experiment", subject, log));
    } catch (error) {
      [trials, refusal] = [undefined, complaintOf(error)];
    }
  },

  draw: () => view.show(trials),

  status() {
    if (!trials) return [refusal, "bad"];
    const { done, total, isRunning, report } = trials;
    const all = counted(total, "trial");
    if (isRunning) return ["Running…", "plain"];
    if (done === 0) return [`Press Solve to run ${all}.`, "plain"];
    if (!report.complete)
      return [`Stopped after ${grouped(done)} of ${all}. Solve runs the rest.`, "ended"];
    return [`Finished: ${headline(report) ?? `${all}.`}`, "ended"];
  },

  driver: {
    get isPlaying() {
      return trials?.isRunning ?? false;
    },
    /** After the end, it starts over with other seeds. */
    solve() {
      if (!trials) return showError(refusal);
      const { doc } = store;
      if (trials.report.complete) amend("seed", freshSeed());
      else if (trials.done === 0 && !trials.isRunning)
        store.commit(doc.withResult("experiment", trials.link, []));
      clearError();
      trials.run().catch(showError);
    },
    pause: () => trials?.stop(),
    reset() {
      trials?.stop();
      wipe("experiment", subjectOf(store.doc.link));
    },
  },
};
