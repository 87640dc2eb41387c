// The learner's work on each lesson, which outlasts the tab.

import { Link } from "../../lib/pegboard.js";
import { button } from "../base/dom.js";
import { forgetAll, isText, keepLasting, recall, recallLasting } from "../base/storage.js";
import { open } from "../state/actions.js";
import { lessonAlone } from "../state/address.js";
import { store } from "../state/store.js";
import { lessonNamed } from "./source.js";

/**
 * @typedef {object} StepWork
 * @property {string} [link] The step as it was left.
 * @property {string} [done] The same when its task was last done, so that playing on loses nothing.
 * @property {string} [answer]
 * @property {boolean} [hasRun] Whether a run has settled the prediction.
 */

/** @type {(value: unknown) => string | undefined} */
const textOrNone = (value) => (isText(value) ? value : undefined);

/** @param {string} name Earlier releases kept links alone, for the tab: at first, of one lesson. */
function workInTab(name) {
  const first = recall("lesson");
  const { step, links } = recall(`work ${name}`) ?? (first?.name === name ? first : {});
  return { step, steps: Array.isArray(links) ? links.map((link) => ({ link })) : [] };
}

/**
 * @param {string} name
 * @returns {{ step: number, steps: StepWork[] }} The latest step, from 1, and the work on each.
 */
export function workOn(name) {
  const stored = recallLasting(`work ${name}`) ?? workInTab(name);
  const steps = lessonNamed(name).steps.map((_, index) => {
    const { link, done, answer, hasRun } = stored.steps?.[index] ?? {};
    const texts = { link: textOrNone(link), done: textOrNone(done), answer: textOrNone(answer) };
    return { ...texts, hasRun: hasRun === true || undefined };
  });
  return { step: Number.isInteger(stored.step) && steps[stored.step - 1] ? stored.step : 1, steps };
}

/**
 * @param {string} name
 * @param {number} step
 * @param {StepWork} [changes] With none, the work on the step is forgotten.
 */
export function keepWork(name, step, changes) {
  const { steps } = workOn(name);
  steps[step - 1] = changes ? { ...steps[step - 1], ...changes } : {};
  keepLasting(`work ${name}`, { step, steps });
  return steps[step - 1];
}

/**
 * The link to a step as the learner left it, or else as the lesson has it.
 * @param {string} name
 * @param {number} step
 */
export function linkToStep(name, step) {
  const text = workOn(name).steps[step - 1].link ?? lessonNamed(name).steps[step - 1].link;
  return Link.open(text).withLesson({ name, step });
}

/** @type {(name: string, step: number) => void} */
export function goToStep(name, step) {
  store.save(false);
  open(linkToStep(name, step), "page");
}

/** It asks twice, and then loads the page again with no work in its address. */
export function forgetButton() {
  const made = button("Forget my work", () => {
    if (!made.classList.contains("sure")) {
      made.classList.add("sure");
      made.textContent = "Press again to forget all work in this browser";
      return;
    }
    const { link } = store.doc;
    forgetAll();
    history.replaceState(
      null,
      "",
      store.mode.hasTask && !link.lesson ? link.text : lessonAlone(link),
    );
    location.reload();
  });
  return made;
}
