// The card that leads through a lesson: a step's text, its task, and the way on.

import * as wasm from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { button, buttonRow, byId, element, muted, setAvailable, setText } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { cardOf } from "./card.js";
import { courseNamed, goToStep, nameAndIndex, openStep } from "./source.js";

/** @import { LessonStep, Progress } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */
/** @import { Course } from "./source.js" */

/**
 * @param {Workbench} bench
 * @param {LessonStep} step
 * @returns {Progress}
 */
function progressOf({ scene, position, frame, player, contest }, { link, task }) {
  if (!task || player.isPlaying || contest) return { state: "open" };
  const isRefuted = frame?.ending?.outcome === "impossible";
  return wasm.judgeTask(task.check, link, scene.link, position, isRefuted);
}

/**
 * @param {Workbench} bench
 * @param {{ isBare: boolean }} arrival Whether the address named a lesson and no setup.
 */
export function bindGuide(bench, arrival) {
  /** @type {{ value: string, course: Course, index: number } | undefined} */
  let at;
  let followed = "";
  let judged = "";

  const leave = () => {
    const mode = bench.referee ? "" : bench.framing.mode;
    bench.navigate(() => bench.reframe({ lesson: "", mode }));
  };
  const move = (/** @type {number} */ by) => {
    if (at?.course.steps[at.index + by]) goToStep(bench, at.course, at.index + by, by === 0);
    else if (by > 0) byId("lessons").click();
  };
  const [place, title] = [muted(), element("h2", { tabindex: -1 })];
  const [text, demand, result] = [element("p"), element("p"), element("p", { class: "result" })];
  const task = element("div", { class: "task" }, demand, result);
  result.ariaLive = "polite";
  const [previous, next] = [button("Previous", () => move(-1)), button("Next", () => move(1))];
  const card = cardOf(
    "Lesson",
    leave,
    element("div", {}, place, title),
    text,
    task,
    buttonRow(
      previous,
      button("Start over", () => move(0), { title: "Put this step back as it was" }),
      next,
    ),
  );
  byId("controls").prepend(card);
  new ResizeObserver(() =>
    byId("app").style.setProperty("--lesson-height", `${card.offsetHeight}px`),
  ).observe(card);

  /**
   * @param {string} value
   * @param {boolean} isBare
   */
  const follow = async (value, isBare) => {
    const { name, index } = nameAndIndex(value);
    const course = at?.course.name === name ? at.course : await courseNamed(name);
    if (followed !== value) return;
    const { steps } = course;
    if (!steps[index])
      throw new Error(`the lesson has steps 1 to ${steps.length}, not ${index + 1}`);
    at = { value, course, index };
    if (isBare) openStep(bench, course, index, true);
    setText(place, `${index + 1} of ${steps.length} · ${course.title}`);
    setText(title, steps[index].title);
    setText(text, steps[index].text);
    demand.replaceChildren(element("strong", {}, "Task: "), steps[index].task?.text ?? "");
    task.hidden = !steps[index].task;
    setAvailable(previous, index > 0);
    setText(next, index + 1 < steps.length ? "Next" : "Finish");
    card.hidden = false;
    document.body.classList.add("in-lesson");
    // A reader who turns the page starts again at its top.
    if (document.activeElement?.closest("#lesson, #lessons")) title.focus();
    judged = "";
    judge();
  };

  const judge = () => {
    const { scene, position, frame, player, framing } = bench;
    if (at?.value !== followed) return;
    const moment = player.isPlaying
      ? "playing"
      : [scene.link, position, frame?.ending?.outcome, framing.mode].join(" ");
    if (moment === judged) return;
    judged = moment;
    const progress = progressOf(bench, at.course.steps[at.index]);
    card.dataset.state = progress.state;
    const praise = progress.state === "done" ? "✓ Done. The checker agrees." : "";
    setText(result, "why" in progress ? progress.why : praise);
  };

  return () => {
    const { lesson } = bench.framing;
    const { isBare } = arrival;
    arrival.isBare = false;
    if (lesson === followed && !isBare) return judge();
    followed = lesson;
    if (!lesson) {
      card.hidden = true;
      return document.body.classList.remove("in-lesson");
    }
    follow(lesson, isBare).catch((error) => {
      bench.reframe({ lesson: "" });
      showError(`The link's lesson could not be opened: ${complaintOf(error)}`);
    });
  };
}
