// The single board: the user places pieces, and a solver completes them.

import { freshSeed } from "../../lib/pegboard.js";
import { attempt, clearError, showError, showNote } from "../base/messages.js";
import { reset } from "../state/actions.js";
import { isUnderWay, START } from "../state/document.js";
import { Player } from "../state/player.js";
import { store } from "../state/store.js";
import { RunTrack } from "../state/tracks.js";

/** @import { Frame } from "../../lib/pegboard.js" */
/** @import { Doc } from "../state/document.js" */

/** @type {Player<Frame>} */
const player = new Player(show);
/** Whether the next frame should be the document's own moment. */
let isReplaying = false;

/** @param {Doc} doc Whether its moment can be reached by running the solver. */
const canReplay = ({ moment, solver, setup }) =>
  isUnderWay(moment) && moment?.revision === solver.revision && !setup.refusal;

/**
 * A search for another solution that proves that there is none has not failed: the solution stands.
 * @param {Frame} frame
 * @returns {Frame}
 */
function asGoodNews(frame) {
  const position = frame.ending?.outcome === "impossible" && store.setup.lastSolution;
  if (!frame.ending || !position) return frame;
  const verdict = frame.ending.verdict.replace("Impossible", "Proved");
  const sentence = "Everything else is ruled out, so the last solution is shown again.";
  return { ...frame, position, sentence, layers: [], ending: { outcome: "solved", verdict } };
}

/** @param {Frame} own The solver's. */
function show(own) {
  const [{ doc }, frame] = [store, asGoodNews(own)];
  const stored = isReplaying ? doc.moment?.shown : undefined;
  isReplaying = false;
  if (stored === undefined || [own.position, frame.position].includes(stored))
    return store.advance(frame);
  store.commit(doc.withPlayed(stored), "mending");
  showNote(
    "The link's run does not lead to its stored position. That is shown, and Solve starts afresh.",
  );
}

/**
 * Starts the run of a document, as a step that can be undone, or goes on with the present one.
 * Returns whether the solver will run.
 * @param {Doc} doc
 */
function begin(doc) {
  const { refusal } = doc.setup;
  if (refusal) showError(refusal.text);
  else if (doc === store.doc && (doc.moment === START || canReplay(doc))) clearError();
  else store.commit(doc.with({ moment: START }));
  return !refusal;
}

/** After an ending, Solve takes a new run: for another solution, or with another seed. */
function nextRun() {
  const { doc, setup, position, verdict, frame } = store;
  if (verdict.complete) return doc.withSetup(setup.forAnotherSolution(position));
  if (!frame?.ending) return doc;
  const seed = frame.ending.outcome === "impossible" ? setup.seed : freshSeed();
  return doc.withSetup(setup.amended("seed", seed).amended("given", setup.given));
}

/** @type {import("../state/mode.js").Mode} */
export const play = {
  enter: (signal) => signal.addEventListener("abort", () => player.load(undefined)),

  load(doc) {
    isReplaying = canReplay(doc);
    player.load(new RunTrack(doc.setup.link, isReplaying ? doc.moment : undefined));
    if (isReplaying) player.open();
  },

  status() {
    const { frame, position } = store;
    const ending = frame?.ending;
    if (ending) return [ending.verdict, ending.outcome === "solved" ? "good" : "ended"];
    if (player.isPlaying) return ["Running…", "plain"];
    const { complete, valid, summary } = store.verdict;
    if (complete) return [`Solved: ${summary}`, "good"];
    if (isUnderWay(frame)) return ["Paused.", "plain"];
    if (position === "") return ["Press Solve to watch, or try it by hand.", "plain"];
    if (!valid) return [summary, "bad"];
    return [summary, store.setup.isStuck(position) ? "ended" : "plain"];
  },

  driver: {
    player,
    get isPlaying() {
      return player.isPlaying;
    },
    solve: () => player.isPlaying || attempt(() => begin(nextRun()) && player.play()),
    step: () => begin(store.doc) && player.step(),
    pause: () => player.pause(),
    reset,
    pointAt(spot) {
      if (`${spot}` === `${RunTrack.focus}`) return;
      RunTrack.focus = spot;
      // At a slow pace the next frame may be a second away, so playing looks for this too.
      if (player.track) player.track.isStale = true;
      player.refresh();
    },
  },
};
