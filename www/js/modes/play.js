// The single board: the user places pieces, and a solver completes them.

import { freshSeed } from "../../lib/pegboard.js";
import { button } from "../base/dom.js";
import { attempt, clearError, showError, showNote, toast } from "../base/messages.js";
import { isReturn, keep, recall } from "../base/storage.js";
import { reset } from "../state/actions.js";
import { isUnderWay, START } from "../state/document.js";
import { pace } from "../state/pace.js";
import { Player } from "../state/player.js";
import { store } from "../state/store.js";
import { RunTrack } from "../state/tracks.js";

/** @import { Frame } from "../../lib/pegboard.js" */
/** @import { Doc } from "../state/document.js" */
/** @import { RunFrame } from "../state/tracks.js" */

const MISS = "This is the nearest miss so far. The hunt goes on from here.";

/** @type {Player<RunFrame>} */
const player = new Player(show);
/** Whether the next frame should be the document's own moment. */
let isReplaying = false;
/** @type {RunTrack} */
let track;
/** @type {number | undefined} The step that the user wants a look at. */
let previewed;
/** @type {number | undefined} The step of a hunt at which its nearest miss is shown. */
let missAt;

if (!isReturn) keep("steering", undefined);

/** @param {Doc} doc You choose lasts for as long as the puzzle and the lesson's step do. */
const subjectOf = ({ setup, link }) => `${setup.puzzle} ${link.lesson?.step ?? ""}`;

const isWaiting = () => player.frame !== undefined && track.waitsAt(player.frame);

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

/** @param {RunFrame | undefined} frame Of a hunt that has been left. */
function offerMiss(frame) {
  const miss = frame?.hunt?.miss;
  if (!frame?.hunt || !miss || frame.ending) return;
  const take = () => store.commit(store.doc.withPlayed(miss.position));
  showNote(store.setup.huntInWords(frame.hunt), button("Make it my board", take));
}

/**
 * At Max nobody can follow a hunt's boards, so its nearest miss stands in for them. It stays through a
 * pause or a reload, until the next step.
 * @param {Frame} frame
 * @param {RunFrame} own
 */
function advance(frame, own) {
  store.advance(frame);
  track.remember(own);
  const position = own.hunt?.miss?.position;
  if (player.isPlaying && pace.rate === Infinity) missAt = frame.total;
  if (!position || frame.ending || frame.total !== missAt) missAt = undefined;
  else store.previewFrame({ ...frame, position, layers: [], line: undefined, sentence: MISS });
}

/** @param {RunFrame} own The solver's. */
function show(own) {
  const [{ doc }, frame] = [store, asGoodNews(own)];
  const stored = isReplaying ? doc.moment?.shown : undefined;
  if (isReplaying) {
    offerMiss(own);
    missAt = own.total;
  }
  isReplaying = false;
  if (stored === undefined || [own.position, frame.position].includes(stored))
    return advance(frame, own);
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
  return doc.withSetup(
    setup.amended("seed", seed).amended("given", setup.given).amended("choices", ""),
  );
}

/** @param {() => void} move A run that waits for the learner says so instead. */
function unlessWaiting(move) {
  if (isWaiting()) toast("It is your turn. Choose, or hand over to the solver.");
  else move();
}

function followSteering() {
  RunTrack.waits = search.isSteered && store.setup.steering === "decisions";
}

/** @type {import("../state/mode.js").Search} */
const search = {
  get frame() {
    return player.frame;
  },

  watch(watch) {
    RunTrack.watch = watch;
    if (track.isStale) player.refresh();
  },

  async preview(total) {
    const [{ frame, isPlaying, isSeeking }, wasAsked] = [player, previewed !== undefined];
    previewed = total;
    if (total === undefined) store.previewFrame(undefined);
    if (!frame || isPlaying || isSeeking) return;
    if (total === undefined) return wasAsked ? track.halt() : undefined;
    const seen = await track.preview(frame, total).catch(showError);
    if (seen && previewed === total && player.frame === frame) store.previewFrame(seen);
  },

  runTo(kind, backwards) {
    const run = () => player.move((from) => track.runTo(from, kind, backwards));
    if (backwards) run();
    else unlessWaiting(() => begin(store.doc) && run());
  },

  get isSteered() {
    return store.setup.steering !== undefined && recall("steering") === subjectOf(store.doc);
  },

  steer(isOn) {
    keep("steering", isOn ? subjectOf(store.doc) : undefined);
    followSteering();
    store.redraw();
    // A search that has ended is taken from its start. A network is flipped as it stands.
    if (isOn && RunTrack.waits && player.frame?.ending) reset();
    if (isOn && (RunTrack.waits || !player.frame)) attempt(() => begin(store.doc) && player.play());
  },

  choose(key) {
    const [{ doc }, { frame, isPlaying }] = [store, player];
    if (!frame) return;
    const { position: shown, restart, step } = frame;
    attempt(() => {
      const moment = { shown, restart, step, revision: doc.solver.revision };
      store.commit(doc.withSetup(doc.setup.withChoice(restart, step, key)).with({ moment }));
      // The new run is the same up to here, so the picture stays.
      player.adopt({ ...frame, total: step, ending: undefined, options: undefined });
      if (RunTrack.waits || isPlaying || frame.ending) player.play(true);
      else player.step();
    });
  },

  tryAt(total, words) {
    const own = track;
    player.move(async () => {
      const frame = await own.seek(total);
      const option = frame?.options?.find((it) => it.words === words);
      if (!frame || !option || own !== track) return frame;
      player.adopt(frame);
      search.choose(option.key);
      return undefined;
    });
  },

  get lastChoice() {
    const { restart = 0, step = 0 } = store.doc.moment ?? {};
    return store.setup.choices.findLast((it) => (it.restart - restart || it.step - step) < 0);
  },

  takeBack() {
    const [{ doc }, choice] = [store, search.lastChoice];
    if (!choice) return;
    const { restart, step } = choice;
    const moment = { restart, step, revision: doc.solver.revision };
    const next = doc.withSetup(doc.setup.withChoicesBefore(restart, step));
    keep("steering", subjectOf(doc));
    store.commit(next.with({ moment: isUnderWay(moment) ? moment : START }));
  },
};

/** @type {import("../state/mode.js").Mode} */
export const play = {
  enter: (signal) => signal.addEventListener("abort", () => player.load(undefined)),

  load(doc) {
    [isReplaying, missAt] = [canReplay(doc), undefined];
    track = new RunTrack(doc.setup, isReplaying ? doc.moment : undefined);
    player.load(track);
    if (recall("steering") !== subjectOf(doc)) keep("steering", undefined);
    followSteering();
    // The learner's first decision may be the very first step.
    const isFresh = doc.position === doc.setup.given && !doc.setup.refusal && !doc.draft;
    if (isReplaying || (search.isSteered && isFresh)) player.open();
  },

  status() {
    const { frame, position } = store;
    const ending = frame?.ending;
    if (ending) return [ending.verdict, ending.outcome === "solved" ? "good" : "ended"];
    if (player.isPlaying) return ["Running…", "plain"];
    if (frame && frame.total !== player.frame?.total) return ["Earlier:", "plain"];
    if (isWaiting()) return ["Your turn.", "plain"];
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
    search,
    solve() {
      store.previewFrame(undefined);
      if (player.frame?.hunt?.miss) showNote();
      if (!player.isPlaying) unlessWaiting(() => attempt(() => begin(nextRun()) && player.play()));
    },
    step: () => unlessWaiting(() => begin(store.doc) && player.step()),
    pause() {
      player.pause();
      offerMiss(player.frame);
    },
    reset,
    pointAt(spot) {
      if (`${spot}` === `${RunTrack.focus}`) return;
      RunTrack.focus = spot;
      player.refresh();
    },
  },
};
