// The list of lessons, and the ways into a teacher's tools, which load when they are wanted.

import { complaintOf } from "../base/crash.js";
import { choice, closeAllDialogs, openDialog } from "../base/dialog.js";
import { button, buttonRow, byId, div, element, muted } from "../base/dom.js";
import { download, filePicker } from "../base/files.js";
import { showError } from "../base/messages.js";
import { drawIcons } from "../shell/icons.js";
import { takeDrops } from "../shell/opening.js";
import { viewing } from "../state/viewing.js";
import { handInButton } from "./card.js";
import { loadMarkdown, prose } from "./prose.js";
import { builtInLessons, fetchLessons, lessonNamed, readLessonFile } from "./source.js";
import { forgetButton, goToStep, workOn } from "./work.js";

export const TEMPLATE = `lesson: My lesson
version: 2
A sentence about the whole lesson.

step: Watch
Backtracking fills *one row at a time*. Here $n = 6$.
link: queens?size=6&solver=backtrack&preset=plain-backtracking
predict: How many dead ends will it meet?
measure: dead ends

step: Try it
With \`mode=challenge\` in the link, the solvers are hidden.
link: queens?size=5&given=(1:1)&mode=challenge
ask: Can row 2's queen go in column 2?
wrong: Yes
because: Look along the diagonal.
right: No
task: Add four queens.
check: solved
`;

const write = () => import("./writing.js").then((it) => it.openWriting()).catch(showError);
/** @param {File[]} [files] */
const mark = (files) => import("./class.js").then((it) => it.markClass(files)).catch(showError);

/** @param {File} file Enough of its start, in any encoding, to tell what kind of file it is. */
export async function headOf(file) {
  const head = file.slice(0, 2000).text();
  return (await head.catch(() => "")).replaceAll("\0", "");
}

/** @param {File[]} files Returns whether they are a class's. */
async function markIfHandIns(files) {
  const heads = await Promise.all(files.map(headOf));
  const isTaken = viewing.panel === "class" || heads.some((it) => /hand-in[:=]/i.test(it));
  if (isTaken) mark(files);
  return isTaken;
}

export function bindLibrary() {
  byId("lessons").onclick = () => openLibrary();
  takeDrops(markIfHandIns);
  const markLink = (/** @type {string} */ address) =>
    address.includes("?hand-in=") && mark([new File([address], "link")]);
  addEventListener("hashchange", ({ newURL }) => markLink(newURL));
  markLink(location.href);
  if (viewing.panel === "writing") write();
  else if (viewing.panel === "class") mark();
}

/** @param {string} [finished] The lesson whose last page has been turned. */
export function openLibrary(finished) {
  loadMarkdown();
  fetchLessons()
    .then(() => showLibrary(finished))
    .catch(showError);
}

/** @param {string} name The lesson opens where it was left. */
function begin(name) {
  goToStep(name, workOn(name).step);
  closeAllDialogs();
  byId("lesson").querySelector("h2")?.focus();
}

/** @param {{ name: string }} file */
function entry({ name }) {
  const { title, summary, steps } = lessonNamed(name);
  const opener = button(title, () => begin(name));
  return choice(opener, `${summary} ${steps.length} steps.`);
}

/** @param {string} name */
function closing(name) {
  const { learned, version } = lessonNamed(name);
  const words = learned ? prose(learned, version, { lead: "What you learned." }) : "";
  const box = div("closing stack", words, buttonRow(handInButton()));
  drawIcons(box);
  return box;
}

/** @param {string} [finished] */
function showLibrary(finished) {
  const fault = element("div");
  const openFile = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    try {
      begin(await readLessonFile(file));
    } catch (error) {
      const why = `${file.name}: ${complaintOf(error)}`;
      fault.replaceChildren(element("p", { role: "alert", class: "alert" }, why));
      fault.scrollIntoView({ block: "nearest" });
    }
  };

  const ondrop = async (/** @type {DragEvent} */ event) => {
    // The page beneath would take the file for a position.
    event.stopPropagation();
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!(await markIfHandIns(files))) openFile(files[0]);
  };
  openDialog(
    "Lessons",
    element(
      "div",
      { id: "library", class: "stack", ondrop },
      finished === undefined ? "" : closing(finished),
      element("ol", { class: "stack choices" }, ...builtInLessons().map(entry)),
      buttonRow(
        button("Write a lesson", write, { class: "for-teachers" }),
        button("Mark a class", () => mark(), { class: "for-teachers" }),
        ...filePicker("Open a lesson file…", openFile),
        button("Save a template", () => download("lesson.txt", TEMPLATE)),
      ),
      div("row", muted("This browser keeps your work."), buttonRow(forgetButton())),
      fault,
    ),
  );
}
