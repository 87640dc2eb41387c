// A lesson: a card with a step's text, its task and the way on. The step's own mode runs beside it.

import { judgeTask, Link } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, buttonRow, byId, element, muted, setAvailable, setText } from "../base/dom.js";
import { showCard } from "../lessons/card.js";
import { goToStep, keepWork, lessonNamed, linkToStep } from "../lessons/source.js";
import { drawIcons } from "../shell/icons.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { withViewing } from "../state/viewing.js";

/** @import { LessonStep, Outcome, Progress, Setup } from "../../lib/pegboard.js" */
/** @import { Doc } from "../state/document.js" */

const [count, title] = [muted(), element("h2", { tabindex: -1 })];
const [text, demand] = [element("p"), element("p")];
const result = element("p", { class: "result", "aria-live": "polite" });
const task = element("div", { class: "task" }, demand);
const words = element("div", { class: "lesson-words", tabindex: 0 }, text, task);
const previous = button(element("span", {}, "Previous"), () => turn(-1), {
  id: "previous-page",
  "data-icon": "previous",
});
const next = button("Next", () => turn(1), { id: "next-page" });
const again = button(element("span", {}, "Start over"), () => turn(0), {
  title: "Put this step back as it was",
  "data-icon": "reset",
});
const buttons = buttonRow(previous, again, next);
drawIcons(buttons);

/** @param {Doc} doc */
function stepOf({ link }) {
  const { name = "", step = 1 } = link.lesson ?? {};
  return { name, step, ...lessonNamed(name) };
}

/** @param {number} by */
function turn(by) {
  const { name, step, steps } = stepOf(store.doc);
  if (!steps[step - 1 + by]) return by > 0 && byId("lessons").click();
  goToStep(name, step + by, by === 0);
  // A reader who turns the page starts again at its top.
  words.scrollTo(0, 0);
  title.focus({ preventScroll: true });
}

/** A challenge that the lesson set ends with it. */
function leave() {
  const { doc, mode } = store;
  const link = doc.link.withLesson(undefined);
  store.commit(doc.with({ link: mode.hasTask ? link.withMode("play") : link }), "page");
}

/** @type {(step: LessonStep, now: Setup, position: string, outcome?: Outcome) => Progress} */
const progressOf = derived(({ link, task }, now, position, outcome) =>
  task ? judgeTask(task.check, Link.open(link).setup, now, position, outcome) : { state: "open" },
);

/** @type {import("../state/mode.js").Companion} */
export const lesson = {
  admit(doc, { hasSeed, errors }) {
    try {
      const { name, step, steps } = stepOf(doc);
      if (!steps[step - 1])
        throw new Error(`the lesson has steps 1 to ${steps.length}, not ${step}`);
      // A link that only names a step asks for its setup.
      if (hasSeed) return doc;
      return doc.withLink(linkToStep(name, step, true).withHidden(doc.link.hidden));
    } catch (error) {
      errors.push(`The link's lesson could not be opened: ${complaintOf(error)}`);
      return doc.with({ link: doc.link.withLesson(undefined) });
    }
  },

  enter(signal) {
    const head = element("div", { class: "lesson-head" }, count, title);
    const foot = element("div", { class: "lesson-foot" }, result, buttons);
    showCard("Lesson", signal, leave, head, words, foot);
  },

  load(doc) {
    const { step, steps, title: whole } = stepOf(doc);
    const now = steps[step - 1];
    setText(count, `${step} of ${steps.length} · ${whole}`);
    setText(title, now.title);
    setText(text, now.text);
    demand.replaceChildren(element("strong", {}, "Task: "), now.task?.text ?? "");
    task.hidden = !now.task;
    setAvailable(previous, step > 1);
    setText(next, step < steps.length ? "Next" : "Finish");
  },

  draw() {
    const { doc, setup, position, frame, isPlaying } = store;
    const { step, steps } = stepOf(doc);
    const isJudged = !isPlaying && !store.mode.hidesBoard && doc.draft === undefined;
    /** @type {Progress} */
    const progress = isJudged
      ? progressOf(steps[step - 1], setup, position, frame?.ending?.outcome)
      : { state: "open" };
    byId("lesson").dataset.state = progress.state;
    const praise = progress.state === "done" ? "✓ Done. The checker agrees." : "";
    setText(result, "why" in progress ? progress.why : praise);
  },

  save(doc) {
    const { name, step } = stepOf(doc);
    keepWork(name, step, withViewing(doc.wholeLink).withLesson(undefined).withHidden([]).text);
  },
};
