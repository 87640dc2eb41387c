// Marking a class: hand-ins come in as files or links, and workers check each against the teacher's
// copy of the lesson.

import { challengeAsLesson, Link, readLesson } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, div, element, muted, select, setOptions, setText } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { download } from "../base/files.js";
import { showError, showNote } from "../base/messages.js";
import { isText, recallLasting } from "../base/storage.js";
import { open } from "../state/actions.js";
import { store } from "../state/store.js";
import { Remote, WORKERS } from "../work/remote.js";
import { partsOf, SIGNS, signsOf, wordsFor } from "./grades.js";
import { headOf } from "./library.js";
import { builtInLessons, readLessonFile, textOfLesson } from "./source.js";
import { toolTab } from "./tool-tab.js";

/** @import { ClassRow, Lesson } from "../../lib/pegboard.js" */

/** The reader refuses a file long before this many bytes. */
const MOST_READ = 1 << 23;

/** @type {Map<string, File>} By what tells one from another, so that none is listed twice. */
const files = new Map();
/** @type {{ source: string, lesson: Lesson, label: string }[]} */
let copies = [];
/** Whether the teacher has said which. Until then it is the one that most hand-ins name. */
let isChosen = false;
/** @type {Remote[]} */
let remotes = [];
let csv = "";

const menu = select([], () => {
  isChosen = true;
  markAll();
});
menu.ariaLabel = "Your copy of the lesson";
const picker = element("input", { type: "file", multiple: true, hidden: true });
picker.onchange = () => markClass([...(picker.files ?? [])]).then(() => (picker.value = ""));
const pasted = element("textarea", {
  rows: 1,
  placeholder: "Paste links",
  "aria-label": "Links to hand-ins",
});
pasted.onpaste = (event) => {
  event.preventDefault();
  markClass([new File([event.clipboardData?.getData("text") ?? ""], "pasted")]);
};
// Without a byte-order mark, Excel misreads names with accents.
const saver = button("Save CSV", () => download("marks.csv", `\ufeff${csv}`));
const [progress, table] = [element("progress", { "aria-label": "Marking" }), element("table")];
const detail = element("p", { class: "detail", "aria-live": "polite" });
const body = element("div", { id: "class", class: "tool" });
const tab = toolTab("class", "Class", body);
body.append(
  div(
    "row",
    menu,
    button("Add files…", () => picker.click()),
    picker,
    pasted,
    saver,
    tab.closer,
  ),
  progress,
  element("div", { class: "sheet", tabindex: 0 }, table),
  detail,
);

/**
 * @param {string} source It becomes the first.
 * @param {string} [origin] Tells it from others of its title.
 */
function addCopy(source, origin) {
  const lesson = readLesson(source);
  const label = origin ? `${lesson.title} (${origin})` : lesson.title;
  copies = [{ source, lesson, label }, ...copies.filter((it) => it.source !== source)];
}

/** The lessons that the page knows of. A draft with a fault is left out. */
function findCopies() {
  const [{ link }, draft] = [store.doc, recallLasting("lesson text")];
  try {
    if (isText(draft)) addCopy(draft, "your draft");
  } catch (error) {
    complaintOf(error);
  }
  for (const { text } of [...builtInLessons()].reverse()) addCopy(text);
  if (link.lesson) addCopy(textOfLesson(link.lesson.name), "open now");
  else if (store.mode.hasTask) addCopy(challengeAsLesson(link), "open now");
}

/** @param {File} file A list of links is marked link by link, so that its progress shows. */
async function addHandIns(file) {
  const text = await file
    .slice(0, MOST_READ)
    .text()
    .catch(() => "");
  const isList = file.size < MOST_READ && !/hand-in\s*:/i.test(text);
  const links = isList ? text.split("\n").filter((line) => line.includes("?hand-in=")) : [];
  for (const link of links) files.set(link.trim(), new File([link], file.name));
  if (links.length === 0) files.set(`${file.name} ${text}`, file);
}

/** @param {File[]} added Hand-ins, and perhaps the teacher's lesson among them. */
export async function markClass(added = []) {
  const known = isChosen || files.size > 0 ? copies[menu.selectedIndex] : undefined;
  // With a student's work on screen, that must not pass for the teacher's copy.
  if (!known) findCopies();
  let chosen = known?.source;
  tab.show();
  for (const file of added) {
    const head = await headOf(file);
    if (/hand-in\s*[:=]/i.test(head) || !/^\W*lesson\s*:/im.test(head) || /^work:/m.test(head)) {
      await addHandIns(file);
      continue;
    }
    try {
      addCopy(await readLessonFile(file), file.name);
      [chosen, isChosen] = [copies[0].source, true];
    } catch (error) {
      showError(`${file.name}: ${complaintOf(error)}`);
    }
  }
  setOptions(
    menu,
    copies.map((it) => it.label),
  );
  menu.selectedIndex = Math.max(
    0,
    copies.findIndex((it) => it.source === chosen),
  );
  await markAll();
}

async function markAll() {
  for (const remote of remotes) remote.close();
  const own = Array.from({ length: Math.min(WORKERS, files.size) }, () => new Remote());
  remotes = own;
  const [{ source, lesson }, waiting] = [copies[menu.selectedIndex], [...files.values()]];
  /** @type {[ClassRow, string][]} */
  const marked = [];
  let header = "";
  [progress.max, progress.value, progress.hidden, saver.disabled] = [
    files.size,
    0,
    !files.size,
    true,
  ];
  table.replaceChildren();
  setText(detail, files.size ? `Marking ${counted(files.size, "hand-in")}…` : "");

  const work = async (/** @type {Remote} */ remote) => {
    for (let file = waiting.shift(); file && remotes === own; file = waiting.shift()) {
      try {
        const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
        const done = await remote.ask("markFile", { lesson: source, file: file.name, bytes });
        marked.push(...(done?.rows ?? []));
        header ||= done?.header ?? "";
      } catch (error) {
        const row = { file: file.name, name: "", lesson: "", done: 0, of: 0, steps: [] };
        const field = `"'${file.name.replaceAll('"', '""')}"`;
        marked.push([{ ...row, note: `Not marked: ${error}` }, `,${field},Not marked\n`]);
      }
      if (remotes === own) progress.value++;
    }
    remote.close();
  };
  await Promise.all(own.map(work));
  if (remotes !== own) return;

  const votes = copies.map((it) => marked.filter(([row]) => row.lesson === it.lesson.title).length);
  if (!isChosen && Math.max(...votes) > votes[menu.selectedIndex]) {
    menu.selectedIndex = votes.indexOf(Math.max(...votes));
    return markAll();
  }
  const order = (/** @type {ClassRow} */ row) =>
    `${row.steps.length ? 1 : 0} ${row.name} ${row.file}`;
  marked.sort(([a], [b]) => order(a).localeCompare(order(b), "en", { numeric: true }));
  csv = header + marked.map(([, line]) => line).join("");
  [progress.hidden, saver.disabled] = [true, marked.length === 0];
  showTable(
    lesson,
    marked.map(([row]) => row),
  );
}

/** @type {(lesson: Lesson, rows: ClassRow[]) => void} */
function showTable(lesson, rows) {
  const invitation =
    "Drop your class's hand-ins anywhere on the page, with the file of your lesson.";
  if (rows.length === 0) return table.append(element("caption", {}, invitation));
  const head = (/** @type {string} */ text, title = "") =>
    element("th", { scope: "col", title }, text);
  const line = (/** @type {ClassRow} */ row) => {
    const who = row.name || row.file;
    const cells = row.steps.map((step, index) => {
      const label = `${who}, step ${index + 1}: ${wordsFor(step) || "no task"}`;
      const opener = button(signsOf(step), () => openWork(row, index), { "aria-label": label });
      return element("td", {}, opener);
    });
    const rest = cells.length
      ? [...cells, element("td", {}, `${row.done} of ${row.of}`, muted(row.note))]
      : [element("td", { colspan: lesson.steps.length + 1, class: "refused" }, row.note)];
    return element("tr", {}, element("th", { scope: "row", title: row.file }, who), ...rest);
  };
  const steps = lesson.steps.map(({ title }, index) => head(`${index + 1}`, title));
  table.append(
    element("thead", {}, element("tr", {}, head("Name"), ...steps, head("Done"))),
    element("tbody", {}, ...rows.map(line)),
  );
  const key = Object.entries(SIGNS).map(([grade, sign]) => `${sign}\u00a0${grade}`);
  const advice = rows.some((row) => row.steps.length)
    ? `Press a cell to open the work. ${key.join(", ")}.`
    : "None is for this lesson: choose yours, or add its file.";
  setText(detail, `${counted(rows.length, "hand-in")}. ${advice}`);
}

/**
 * It opens outside the lesson, where it cannot displace the teacher's own work.
 * @type {(row: ClassRow, index: number) => void}
 */
function openWork({ name, steps }, index) {
  const step = steps[index];
  const answer = step.answer && `Answer: “${step.answer}”.`;
  const reasons = partsOf(step).map(({ part, grade, why }) => `The ${part}: ${grade}. ${why}`);
  const text = [`${name}, step ${index + 1}.`, answer, ...reasons].join(" ");
  setText(detail, step.link ? text : `${text} No board was handed in.`);
  if (!step.link) return;
  const link = Link.open(step.link).withLesson(undefined).withHidden([]);
  const panel = link.setup.settings.clauses ? "encoding" : "class";
  open(link.withViewing(panel, undefined), "page");
  if (panel !== "class") showNote(text);
}
