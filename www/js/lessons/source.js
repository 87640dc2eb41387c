// Where lessons come from, and how a link names one: `lesson=NAME:STEP`, with steps from 1. For a
// teacher's own lesson, its whole text stands in the name's place.

import * as wasm from "../../lib/pegboard.js";
import { keep, recall } from "../base/storage.js";

/** @import { Lesson } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */
/** @typedef {Lesson & { name: string }} Course */

/** @type {Course[] | undefined} */
let builtIn;

/** @returns {Promise<Course[]>} */
export async function builtInCourses() {
  if (builtIn) return builtIn;
  const response = await fetch(new URL("../../lessons.json", import.meta.url)).catch(() => {});
  if (!response?.ok) throw new Error("The lessons did not load. Check the connection.");
  /** @type {{ name: string, text: string }[]} */
  const files = await response.json();
  builtIn = files.map(({ name, text }) => ({ ...wasm.readLesson(text), name }));
  return builtIn;
}

/**
 * @param {string} name
 * @returns {Promise<Course>}
 */
export async function courseNamed(name) {
  if (name.includes("\n")) return { ...wasm.readLesson(name), name };
  const courses = await builtInCourses();
  const course = courses.find((course) => course.name === name);
  if (course) return course;
  const names = courses.map(({ name }) => name).join(", ");
  throw new Error(`there is no lesson "${name.slice(0, 40)}"; choose from ${names}`);
}

/** @param {string} value Of a link's `lesson`. */
export function nameAndIndex(value) {
  const [, name = value, step = "1"] = /^(.*):(\d+)$/s.exec(value) ?? [];
  return { name, index: Number(step) - 1 };
}

/**
 * The learner's work on each step of the latest lesson, as links.
 * @param {string} name
 * @returns {unknown[]}
 */
function workOn(name) {
  const kept = recall("lesson");
  return kept?.name === name && Array.isArray(kept.links) ? kept.links : [];
}

/** @param {Workbench} bench */
function keepWork({ framing, plainLink }) {
  if (!framing.lesson) return;
  const { name, index } = nameAndIndex(framing.lesson);
  const links = workOn(name);
  links[index] = wasm.framed(plainLink, { ...framing, lesson: "" });
  keep("lesson", { name, links });
}

/**
 * Puts a step on the bench as the learner left it or, if `afresh`, as the lesson has it.
 * @param {Workbench} bench
 * @param {Course} course
 * @param {number} index
 */
export function openStep(bench, { name, steps }, index, afresh = false) {
  const step = steps[index];
  const work = afresh ? undefined : workOn(name)[index];
  const link = typeof work === "string" ? work : wasm.framed(step.link, step.framing);
  bench.open(link);
  bench.reframe({ lesson: `${name}:${index + 1}` });
}

/**
 * Goes to a step, so that Undo and the browser's back button both return.
 * @param {Workbench} bench
 * @param {Course} course
 * @param {number} index
 */
export function goToStep(bench, course, index, afresh = false) {
  keepWork(bench);
  bench.remember();
  bench.navigate(() => openStep(bench, course, index, afresh));
}
