// A step's words: its text, its question with the way to answer it, its task, and what it then tells.

import { markAnswer } from "../../lib/pegboard.js";
import { button, byId, div, element, setAvailable } from "../base/dom.js";
import { derived } from "../state/derived.js";
import { Remote } from "../work/remote.js";
import { prose } from "./prose.js";

/** @import { Graded, Lesson, Question } from "../../lib/pegboard.js" */

const LONGEST_ANSWER = 500;
const LEADS = {
  ask: { right: "✓ Right.", wrong: "✗ Not yet.", answered: "Noted." },
  predict: { right: "✓ As you predicted.", wrong: "Not as you predicted.", answered: "Was it so?" },
};

export class StepWords {
  /** @type {HTMLElement[]} */
  parts;
  #feedback = element("div", { class: "feedback", "aria-live": "polite" });
  #reveal = element("div", { class: "reveal", "aria-live": "polite" });
  #answers = div("answers");
  /** Whether what comes next answers the learner, and so is scrolled to. */
  #isAwaited = false;
  #turn = 0;
  /** @type {Promise<string | undefined> | undefined} */
  #measured;

  /**
   * @param {string} source The lesson's text.
   * @param {Lesson} lesson
   * @param {number} index
   * @param {(answer: string) => void} onAnswer
   */
  constructor(source, lesson, index, onAnswer) {
    this.source = source;
    this.version = lesson.version;
    this.index = index;
    this.step = lesson.steps[index];
    const { text, question, task } = this.step;
    this.parts = [prose(text, this.version)];
    if (question) {
      const answer = (/** @type {string} */ text) => {
        this.#isAwaited = true;
        if (!this.#answers.matches(".locked")) onAnswer(text);
      };
      this.#answers.append(...this.#controls(question, answer));
      const lead = question.isPrediction ? "Predict:" : "Question:";
      const asked = prose(question.text, this.version, { lead });
      this.parts.push(div("question", asked, this.#answers, this.#feedback));
    }
    if (task) this.parts.push(div("task", prose(task.text, this.version, { lead: "Task:" })));
    this.parts.push(this.#reveal);
  }

  /**
   * @param {Question} question
   * @param {(text: string) => void} answer
   */
  #controls({ choices }, answer) {
    const choice = (/** @type {{ text: string }} */ { text }) =>
      button(prose(text, this.version, { inline: true }), () => answer(text), { value: text });
    if (choices.length > 0) return choices.map(choice);
    /** @type {() => void} */
    const submit = () => input.value.trim() && answer(input.value.trim());
    const input = element("input", {
      type: "text",
      "aria-label": "Your answer",
      autocomplete: "off",
      maxlength: LONGEST_ANSWER,
      onkeydown: ({ key }) => key === "Enter" && submit(),
    });
    return [input, button("Answer", submit)];
  }

  /** A prediction stands once it is made, and is settled once the solver has run. */
  show = derived(
    /** @type {(answer: string, hasRun: boolean, isDone: boolean) => Promise<void>} */
    async (answer, hasRun, isDone) => {
      const [turn, { question, reveal }] = [++this.#turn, this.step];
      let isSettled = isDone;
      if (question) {
        this.#showAnswer(answer, question.isPrediction && answer !== "");
        const isDue = answer !== "" && (hasRun || !question.isPrediction);
        const graded = isDue ? await this.#mark(answer) : undefined;
        if (turn !== this.#turn) return;
        this.#showFeedback(question, answer, graded);
        isSettled = graded !== undefined && (question.isPrediction || graded.grade !== "wrong");
      }
      const tells = reveal !== undefined && isSettled;
      const isNews = this.#isAwaited || (turn > 1 && tells && !this.#reveal.hasChildNodes());
      if (tells !== this.#reveal.hasChildNodes())
        this.#reveal.replaceChildren(...(tells ? [prose(reveal, this.version)] : []));
      if (isNews) scrollWithin(tells ? this.#reveal : this.#feedback);
      this.#isAwaited &&= Boolean(question?.isPrediction) && !isSettled;
    },
  );

  /** @type {(answer: string, isLocked: boolean) => void} */
  #showAnswer(answer, isLocked) {
    this.#answers.classList.toggle("locked", isLocked);
    const input = this.#answers.querySelector("input");
    if (input) [input.value, input.readOnly] = [answer || input.value, isLocked];
    for (const control of this.#answers.querySelectorAll("button")) {
      if (!input) control.ariaPressed = `${control.value === answer}`;
      setAvailable(control, !isLocked || control.value === answer);
    }
  }

  /**
   * @param {string} answer
   * @returns {Promise<Graded | undefined>}
   */
  async #mark(answer) {
    const { source: lesson, index } = this;
    try {
      if (this.step.question?.measure && !this.#measured) {
        const remote = new Remote();
        this.#feedback.replaceChildren("Checking…");
        this.#measured = remote.ask("measure", { lesson, index }).finally(() => remote.close());
      }
      return markAnswer(lesson, index, answer, (await this.#measured) ?? "");
    } catch (error) {
      this.#measured = undefined;
      const why = error instanceof Error ? error.message : `${error}`;
      return { grade: "undecided", why: `This could not be checked: ${why}` };
    }
  }

  /** @type {(question: Question, answer: string, graded?: Graded) => void} */
  #showFeedback({ isPrediction }, answer, graded) {
    /** @type {Record<string, string>} */
    const leads = isPrediction ? LEADS.predict : LEADS.ask;
    const run = button("Run it, and see", () => byId("solve").click());
    const said = graded && prose(graded.why, this.version, { lead: leads[graded.grade] });
    this.#feedback.dataset.grade = graded?.grade ?? "";
    this.#feedback.replaceChildren(...(said ? [said] : answer ? [run] : []));
  }
}

/** @param {HTMLElement} part Brings its end into view, and leaves the page itself where it is. */
function scrollWithin(part) {
  const box = part.closest(".lesson-words");
  const below = part.getBoundingClientRect().bottom - (box?.getBoundingClientRect().bottom ?? 0);
  if (below > 0) box?.scrollBy(0, below + 4);
}
