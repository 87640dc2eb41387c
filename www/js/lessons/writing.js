// Writing a lesson: its text, beside the step that the caret is in as a learner will see it.

import { readLesson } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, div, element, muted, setAvailable, setText } from "../base/dom.js";
import { download } from "../base/files.js";
import { isText, keepLasting, recallLasting } from "../base/storage.js";
import { store } from "../state/store.js";
import { viewing, withViewing } from "../state/viewing.js";
import { Remote } from "../work/remote.js";
import { TEMPLATE } from "./library.js";
import { loadMarkdown } from "./prose.js";
import { textOfLesson } from "./source.js";
import { StepWords } from "./step.js";
import { toolTab } from "./tool-tab.js";
import { goToStep } from "./work.js";

const NAME = "writing";
const STEP = /^\s*step\s*:/gim;
/** The preview waits for a pause of so many milliseconds. */
const PAUSE = 150;

const stored = recallLasting("lesson text");
const text = element("textarea", { "aria-label": "The lesson's text", autocapitalize: "off" });
text.value = isText(stored) && stored.trim() ? stored : TEMPLATE;
text.setSelectionRange(0, 0);
const [count, title] = [muted(), element("h3")];
const words = element("div", { class: "lesson-words", tabindex: 0 });
const preview = element(
  "section",
  { class: "preview card", "aria-label": "Preview" },
  count,
  title,
  words,
);
const fault = element("p", { class: "detail refused", "aria-live": "polite" });
const plainly = muted("Without the line “version: 2”, a question and its answer are plain text. ");
const guide = element(
  "a",
  { href: "manual/lessons.html#writing-a-lesson", target: "_blank" },
  "How to write a lesson",
);
const tryer = button("Try it", () => begin(stepAtCaret()), {
  title: "Open this step as a learner",
});
const sharer = button("Share it", () => begin(1) && dispatchEvent(new Event("share-lesson")));
const copier = button("Copy the open lesson", () => {
  write(0, text.value.length, textOfLesson(store.doc.link.lesson?.name ?? ""));
  text.setSelectionRange(0, 0);
});
const body = element("div", { id: NAME, class: "tool" });
const tab = toolTab(NAME, "Your lesson", body);
const saver = button("Save file", () => download("lesson.txt", text.value));
body.append(
  div("row", button("Add this view as a step", addStep), copier, tryer, sharer, saver, tab.closer),
  div("beside", text, preview),
  fault,
  div("detail prose", plainly, guide),
);

/** The panel that the author last looked at, since this one is open when a step is added. */
let panel = viewing.panel;
const remote = new Remote();
let [timer, shown] = [0, ""];

store.subscribe(() => {
  if (viewing.panel !== NAME) panel = viewing.panel;
  const { name } = store.doc.link.lesson ?? {};
  copier.hidden = name === undefined || name === text.value;
});
text.addEventListener("input", () => keepLasting("lesson text", text.value));
for (const kind of ["input", "keyup", "pointerup"]) {
  text.addEventListener(kind, () => {
    clearTimeout(timer);
    timer = window.setTimeout(showPreview, PAUSE);
  });
}

export async function openWriting() {
  await loadMarkdown();
  tab.show();
  showPreview();
}

/** From 1. */
function stepAtCaret() {
  const end = `${text.value}\n`.indexOf("\n", text.selectionStart);
  return Math.max(1, text.value.slice(0, end).match(STEP)?.length ?? 0);
}

/** Returns whether the text is sound. After a fault, the last good preview stays. */
function showPreview() {
  try {
    const lesson = readLesson(text.value);
    const index = Math.min(stepAtCaret(), lesson.steps.length) - 1;
    if (shown !== `${index} ${text.value}`) {
      /** @type {StepWords} */
      const step = new StepWords(text.value, lesson, index, (it) => step.show(it, true, true));
      words.replaceChildren(...step.parts);
      step.show("", false, true);
    }
    shown = `${index} ${text.value}`;
    setText(count, `${index + 1} of ${lesson.steps.length} · ${lesson.title}`);
    setText(title, lesson.steps[index].title);
    setText(fault, "");
    plainly.hidden = lesson.version > 1;
    vet(lesson);
  } catch (error) {
    setText(fault, complaintOf(error));
  }
  for (const control of [tryer, sharer]) setAvailable(control, !fault.textContent);
  return !fault.textContent;
}

/** @param {import("../../lib/pegboard.js").Lesson} lesson Only a worker can try a measure or a rule. */
function vet({ steps }) {
  remote.close();
  if (!steps.some((it) => it.question?.measure || it.task?.check.startsWith("encoding "))) return;
  remote.ask("vetLesson", { lesson: text.value }).catch((error) => setText(fault, error.message));
}

/** @param {number} step */
function begin(step) {
  if (!showPreview()) return false;
  goToStep(text.value, Math.min(step, readLesson(text.value).steps.length));
  store.drawNow();
  return true;
}

/**
 * As if typed, so that the field's own Undo takes it back.
 * @type {(start: number, end: number, words: string) => void}
 */
function write(start, end, words) {
  text.focus();
  text.setSelectionRange(start, end);
  if (document.execCommand("insertText", false, words)) return;
  text.setRangeText(words);
  text.dispatchEvent(new Event("input"));
}

/** It goes after the step that the caret is in, with its title selected. */
function addStep() {
  const { doc, mode } = store;
  const view = withViewing(mode.hasTask ? doc.link : doc.wholeLink);
  const link = view.withViewing(panel, view.speed).withLesson(undefined).withHidden([]).text;
  const following = [...text.value.matchAll(STEP)][stepAtCaret()];
  const isPlaced = following && text.selectionStart > text.value.search(STEP);
  const at = isPlaced ? following.index : text.value.trimEnd().length;
  const lead = `${text.value[at - 1] === "\n" ? "" : "\n"}\nstep: `;
  const task = mode.hasTask ? "\ntask: Solve it by hand.\ncheck: solved" : "";
  const name = doc.puzzle.title;
  write(
    at,
    at,
    `${lead}${name}\nSay here what to look for.\nlink: ${link.slice(1)}${task}${isPlaced ? "\n" : ""}`,
  );
  // Only a field that takes the focus scrolls to its caret.
  text.blur();
  text.setSelectionRange(at + lead.length, at + lead.length);
  text.focus();
  text.selectionEnd += name.length;
  showPreview();
}
