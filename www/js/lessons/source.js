// Where lessons come from. A link names a built-in lesson or a file beside the site; for a teacher's
// own file, its whole text stands in the name's place.

import { checkLessonSize, lessonText, readLesson } from "../../lib/pegboard.js";
import { derived } from "../state/derived.js";

/** @type {{ name: string, text: string }[] | undefined} */
let builtIn;
/** @type {Map<string, string>} */
const hosted = new Map();

/** A failure matters only once a lesson is wanted. */
export async function fetchLessons() {
  builtIn ??= await fetch(new URL("../../lessons.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => undefined);
}

export function builtInLessons() {
  if (!builtIn) throw new Error("The lessons did not load. Check the connection.");
  return builtIn;
}

/** @param {Blob} file Its text, which a link can tell from a name by its line break. */
export async function readLessonFile(file) {
  checkLessonSize(file.size);
  const text = lessonText(new Uint8Array(await file.arrayBuffer()));
  return text.includes("\n") ? text : `${text}\n`;
}

/** @param {string} name */
export const needsFetching = (name) => /^[^\n]+\.(txt|md)$/i.test(name) && !hosted.has(name);

/** @param {string} name A path from the site's page. */
export async function fetchHosted(name) {
  const address = new URL(name, location.href);
  if (address.origin !== location.origin) throw new Error("its file must be on this site's host");
  const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`${name} did not load (${response?.status ?? "no connection"})`);
  const text = await readLessonFile(await response.blob());
  readLesson(text);
  hosted.set(name, text);
}

/** @param {string} name */
export function textOfLesson(name) {
  if (name.includes("\n")) return name;
  const text = hosted.get(name) ?? builtInLessons().find((it) => it.name === name)?.text;
  if (text) return text;
  const names = builtInLessons().map((it) => it.name);
  throw new Error(`there is no lesson "${name.slice(0, 40)}"; choose from ${names.join(", ")}`);
}

export const lessonNamed = derived((/** @type {string} */ name) => readLesson(textOfLesson(name)));
