// The list of lessons, and a teacher's own from a file.

import * as wasm from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { closeDialog, openDialog } from "../base/dialog.js";
import { addStyles, button, buttonRow, element, muted } from "../base/dom.js";
import { download, filePicker } from "../base/files.js";
import { builtInCourses, courseNamed, goToStep } from "./source.js";

/** @import { Workbench } from "../bench/workbench.js" */
/** @import { Course } from "./source.js" */

await addStyles("library.css", import.meta.url);

const TEMPLATE = `lesson: My lesson
A sentence about the whole lesson.

step: Watch
A few sentences for this step. For its link, set the page up as you want it, and copy the address.
link: queens?size=6&solver=backtrack

step: Try it
With mode=challenge in the link, the solvers are hidden. A check is solved, clash or impossible.
link: queens?size=5&given=(1:1)&mode=challenge
task: Add four queens.
check: solved
`;

/** @param {Workbench} bench */
export async function showLibrary(bench) {
  const courses = await builtInCourses();

  const begin = (/** @type {Course} */ course) => {
    closeDialog();
    goToStep(bench, course, 0);
  };
  const entry = (/** @type {Course} */ course) =>
    element(
      "li",
      {},
      button(course.title, () => begin(course), { class: "course" }),
      muted(`${course.summary} ${course.steps.length} steps.`),
    );

  const fault = element("div");
  const openFile = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    try {
      wasm.checkLessonSize(file.size);
      const text = wasm.lessonText(new Uint8Array(await file.arrayBuffer()));
      begin(await courseNamed(text.includes("\n") ? text : `${text}\n`));
    } catch (error) {
      const why = `${file.name}: ${complaintOf(error)}`;
      fault.replaceChildren(element("p", { role: "alert", class: "alert" }, why));
      fault.scrollIntoView({ block: "nearest" });
    }
  };

  const ondrop = (/** @type {DragEvent} */ event) => {
    // The page beneath would take the file for a position.
    event.stopPropagation();
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  };
  openDialog(
    "Lessons",
    element(
      "div",
      { id: "library", class: "stack", ondrop },
      element("ol", {}, ...courses.map(entry)),
      muted(
        "Write your own in any text editor. Once it is open, Share gives a link that holds all of it.",
      ),
      buttonRow(
        ...filePicker("Open a lesson file…", openFile),
        button("Save a template", () => download("lesson.txt", TEMPLATE)),
      ),
      fault,
    ),
  );
}
