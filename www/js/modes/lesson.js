// A lesson: a card with a step's words and the way on. The step's own mode runs beside it.

import { judgeTask, Link } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, buttonRow, byId, element, muted, setAvailable, setText } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { handInButton, showCard } from "../lessons/card.js";
import { openLibrary } from "../lessons/library.js";
import { fetchHosted, lessonNamed, needsFetching, textOfLesson } from "../lessons/source.js";
import { StepWords } from "../lessons/step.js";
import { goToStep, keepWork, linkToStep, workOn } from "../lessons/work.js";
import { drawIcons } from "../shell/icons.js";
import { open } from "../state/actions.js";
import { lessonAlone } from "../state/address.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { viewing, withoutViewing, withViewing } from "../state/viewing.js";
import { suggestRule } from "../views/shared/encoding.js";
import { Remote } from "../work/remote.js";

/** @import { LessonStep, Outcome, Progress, Setup } from "../../lib/pegboard.js" */
/** @import { Doc } from "../state/document.js" */

const UNOPENED = "The link's lesson could not be opened:";
/** An encoding is marked once typing has paused for so many milliseconds. */
const PAUSE = 700;

const [count, title] = [muted(), element("h2", { tabindex: -1 })];
const result = element("p", { class: "result", "aria-live": "polite" });
const words = element("div", { class: "lesson-words", tabindex: 0 });
const previous = button(element("span", {}, "Previous"), () => turn(-1), {
  id: "previous-page",
  "data-icon": "previous",
});
const next = button("Next", () => turn(1), { id: "next-page" });
const again = button(element("span", {}, "Start over"), () => turn(0), {
  title: "Put this step back as it was",
  "data-icon": "reset",
});
const buttons = buttonRow(handInButton(), previous, again, next);
drawIcons(buttons);
const toPanel = button("Go to the panel ↓", showPanel, { id: "to-panel" });

/** @type {import("../lessons/work.js").StepWork} On the present step. */
let work = {};
/** Counts the documents that came from a link. */
let arrivals = 0;
let isArriving = false;
/** @type {string | undefined} A link that is not the learner's work. Only a change to it is stored. */
let foreign;
/** @type {string | undefined} */
let saved;
const remote = new Remote();
let timer = 0;

/** @param {Doc} doc */
function stepOf({ link }) {
  const { name = "", step = 1 } = link.lesson ?? {};
  return { name, step, ...lessonNamed(name) };
}

/** @param {Link} link */
const asWork = (link) => link.withLesson(undefined).withHidden([]).text;

/** @param {import("../lessons/work.js").StepWork} [changes] */
function note(changes) {
  const { name, step } = stepOf(store.doc);
  work = keepWork(name, step, changes);
}

/** @param {number} by */
function turn(by) {
  const { name, step, steps } = stepOf(store.doc);
  if (!steps[step - 1 + by]) return by > 0 && openLibrary(name);
  if (by === 0) {
    store.save(false);
    note();
  }
  goToStep(name, step + by);
  // A reader who turns the page starts again at its top.
  words.scrollTo(0, 0);
  title.focus({ preventScroll: true });
}

/** The one that the step names, whichever is open by now. */
function showPanel() {
  const { step, steps } = stepOf(store.doc);
  viewing.panel = Link.open(steps[step - 1].link).panel;
  store.drawNow();
  byId("panel").scrollIntoView();
  byId("tabs")
    .querySelector("[aria-selected=true]")
    ?.closest("button")
    ?.focus({ preventScroll: true });
}

/** A challenge that the lesson set ends with it. */
function leave() {
  const { doc, mode } = store;
  const link = doc.link.withLesson(undefined);
  store.commit(doc.with({ link: mode.hasTask ? link.withMode("play") : link }), "page");
}

/** @type {(name: string, step: number, arrival: number) => StepWords} */
const wordsOf = derived((name, step, _arrival) => {
  const made = new StepWords(textOfLesson(name), lessonNamed(name), step - 1, (answer) => {
    note({ answer });
    store.redraw();
  });
  words.replaceChildren(...made.parts);
  if (Link.open(made.step.link).panel) words.querySelector(".task")?.append(toPanel);
  return made;
});

/** @type {(step: LessonStep, now: Setup, position: string, outcome?: Outcome) => Progress} */
const progressOf = derived(({ link, task }, now, position, outcome) =>
  task ? judgeTask(task.check, Link.open(link).setup, now, position, outcome) : { state: "open" },
);

/** @type {(name: string, step: number, clauses: string) => { progress: Progress }} Filled in later. */
const markingOf = derived((name, step, clauses) => {
  const marking = { progress: /** @type {Progress} */ ({ state: "open" }) };
  const job = { lesson: textOfLesson(name), index: step - 1, work: store.setup.link };
  const mark = async () => {
    const graded = await remote.ask("markTask", job).catch(showError);
    if (!graded) return;
    // The reason speaks of a board, which only the panel's button shows.
    const why = graded.grade === "wrong" ? "Not yet. Check my clauses shows why." : graded.why;
    marking.progress = graded.grade === "right" ? { state: "done" } : { state: "astray", why };
    store.redraw();
  };
  clearTimeout(timer);
  remote.close();
  if (clauses.trim()) timer = window.setTimeout(mark, PAUSE);
  return marking;
});

/** @returns {Progress} */
function progressNow() {
  const { doc, setup, position, frame, isPlaying } = store;
  const { name, step, steps } = stepOf(doc);
  if (steps[step - 1].task?.check.startsWith("encoding"))
    return markingOf(name, step, doc.setup.settings.clauses ?? "").progress;
  const isJudged = !isPlaying && !store.mode.hidesBoard && doc.draft === undefined;
  return isJudged
    ? progressOf(steps[step - 1], setup, position, frame?.ending?.outcome)
    : { state: "open" };
}

function hasRunEnded() {
  const { mode, frame, isPlaying } = store;
  if (!mode.hidesBoard) return Boolean(frame?.ending);
  return !isPlaying && ["good", "ended"].includes(mode.status()[1]);
}

/**
 * Opens a link again, once its lesson's file has come.
 * @type {(doc: Doc, name: string, hasSeed: boolean) => void}
 */
function openWhenFetched({ wholeLink: link }, name, hasSeed) {
  const text = hasSeed ? link.text : lessonAlone(link);
  fetchHosted(name)
    .then(() => open(Link.open(text), "address"))
    .catch((error) => showError(`${UNOPENED} ${complaintOf(error)}`));
}

/** @type {import("../state/mode.js").Companion} */
export const lesson = {
  admit(doc, { hasSeed, isTravel, errors }) {
    try {
      const file = doc.link.lesson?.name ?? "";
      if (needsFetching(file)) openWhenFetched(doc, file, hasSeed);
      else {
        const { name, step, steps } = stepOf(doc);
        if (!steps[step - 1])
          throw new Error(`the lesson has steps 1 to ${steps.length}, not ${step}`);
        isArriving = !isTravel;
        // A link that only names a step asks for the work on it, or else its setup.
        if (hasSeed) return doc;
        store.save(false);
        return doc.withLink(linkToStep(name, step).withHidden(doc.link.hidden));
      }
    } catch (error) {
      errors.push(`${UNOPENED} ${complaintOf(error)}`);
    }
    return doc.with({ link: doc.link.withLesson(undefined) });
  },

  enter(signal) {
    const head = element("div", { class: "lesson-head" }, count, title);
    const foot = element("div", { class: "lesson-foot" }, result, buttons);
    showCard("Lesson", signal, leave, head, words, foot);
  },

  load(doc) {
    const { name, step, steps, title: whole } = stepOf(doc);
    work = workOn(name).steps[step - 1];
    suggestRule(steps[step - 1].task?.check.match(/^encoding (\S+)/)?.[1]);
    if (isArriving) {
      const text = asWork(doc.wholeLink);
      const isOwn = !work.link || asWork(withoutViewing(Link.open(work.link))) === text;
      [foreign, saved, isArriving] = [isOwn ? undefined : text, work.link, false];
      arrivals++;
      note({});
    }
    setText(count, `${step} of ${steps.length} · ${whole}`);
    setText(title, steps[step - 1].title);
    setAvailable(previous, step > 1);
    setText(next, step < steps.length ? "Next" : "Finish");
  },

  draw() {
    const { name, step, steps } = stepOf(store.doc);
    const progress = progressNow();
    byId("lesson").dataset.state = progress.state;
    const isDone = progress.state === "done";
    setText(result, "why" in progress ? progress.why : isDone ? "✓ Done. The checker agrees." : "");
    // A preview or a drag shows what the document does not hold.
    if (isDone && store.position === store.doc.position) {
      const done = asWork(withViewing(store.doc.wholeLink));
      if (done !== work.done && (!work.done || !foreign)) note({ done });
    }
    const isWaiting = steps[step - 1].question?.isPrediction && work.answer && !work.hasRun;
    if (isWaiting && hasRunEnded()) note({ hasRun: true });
    wordsOf(name, step, arrivals).show(work.answer ?? "", Boolean(work.hasRun), Boolean(work.done));
  },

  /** Only a change is stored, so that an idle tab does not undo another's work. */
  save({ wholeLink }) {
    const link = asWork(withViewing(wholeLink));
    if (link === saved || asWork(wholeLink) === foreign) return;
    [saved, foreign] = [link, undefined];
    note({ link });
  },
};
