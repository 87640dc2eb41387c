// Handing in: a student's name and work, as a file or a link. src/lesson/hand_in.rs reads it.

import { challengeAsLesson, linkToHandIn, readLesson } from "../../lib/pegboard.js";
import { copy } from "../base/clipboard.js";
import { openDialog } from "../base/dialog.js";
import { button, buttonRow, element, field, muted, stack } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { download } from "../base/files.js";
import { showError, toast } from "../base/messages.js";
import { isLasting, isText, keepLasting, recallLasting } from "../base/storage.js";
import { addressOf, LONGEST_LINK } from "../state/address.js";
import { store } from "../state/store.js";
import { Remote } from "../work/remote.js";
import { signsOf, wordsFor } from "./grades.js";
import { textOfLesson } from "./source.js";
import { forgetButton, workOn } from "./work.js";

/** @type {(key: string, words?: string) => string} */
const line = (key, words) => (words ? `${key}: ${words.trim().replace(/\s+/g, " ")}\n` : "");

/** @returns {{ source: string, steps: import("./work.js").StepWork[] }} */
function workAtHand() {
  const { link, wholeLink } = store.doc;
  store.save(false);
  const { name } = link.lesson ?? {};
  if (name !== undefined) return { source: textOfLesson(name), steps: workOn(name).steps };
  return { source: challengeAsLesson(link), steps: [{ link: wholeLink.withHidden([]).text }] };
}

export function openHandIn() {
  const { source, steps } = workAtHand();
  const lesson = readLesson(source);
  const stored = recallLasting("student");
  const name = element("input", {
    type: "text",
    maxlength: 100,
    autocomplete: "name",
    value: isText(stored) ? stored : "",
    oninput: () => keepLasting("student", name.value),
  });
  const text = () =>
    [
      `pegboard hand-in: 1\n${line("lesson", lesson.title)}${line("name", name.value)}`,
      ...steps.map(
        ({ link, done, answer }, index) =>
          line("step", lesson.steps[index].title) +
          line("work", done ?? link) +
          line("answer", answer),
      ),
      line("end", counted(steps.length, "step")),
    ].join("\n");

  const more = Object.assign(stack(), { ariaLive: "polite" });
  const signed = (/** @type {() => unknown} */ give) => () => {
    name.ariaInvalid = name.value.trim() ? null : "true";
    more.replaceChildren();
    if (!name.ariaInvalid) return give();
    more.append(element("p", { role: "alert", class: "callout" }, "Type your name first."));
    name.focus();
  };
  const save = () => {
    const file = `${name.value.trim().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.hand-in.txt`;
    download(file, text());
    more.append(element("p", { class: "closing" }, `Saved as ${file}, among your downloads.`));
  };
  const copyLink = async () => {
    const value = addressOf(linkToHandIn(store.setup.puzzle, text()));
    if (value.length > LONGEST_LINK)
      return more.append(muted("Too long for a link: save the file."));
    const box = element("input", { type: "text", readonly: true, value });
    more.append(field("Link for your teacher", box));
    box.select();
    if (await copy(value)) toast("Link copied");
  };

  const marks = element("ol", { class: "own-marks" }, "Checking your work…");
  const isKept = isLasting(`work ${store.doc.link.lesson?.name}`);
  const { signal } = openDialog(
    "Hand in",
    marks,
    field("Your name", name),
    buttonRow(
      button("Save file", signed(save), { class: "primary" }),
      button("Copy link", signed(copyLink)),
    ),
    more,
    muted("Nothing is sent: give the file or the link to your teacher."),
    isKept ? "" : muted("This browser does not keep your work, so hand it in before you leave."),
    buttonRow(forgetButton()),
  );

  // The student sees what the teacher will.
  const remote = new Remote();
  signal.addEventListener("abort", () => remote.close());
  const job = { lesson: source, file: "", bytes: new TextEncoder().encode(text()) };
  const show = async () => {
    const [row] = (await remote.ask("markFile", job))?.rows[0] ?? [];
    const items = row?.steps.map((step, index) =>
      element(
        "li",
        {},
        signsOf(step),
        element("span", {}, lesson.steps[index].title),
        muted(wordsFor(step)),
      ),
    );
    marks.replaceChildren(...(items ?? []));
  };
  show().catch(showError);
}
