// Lists what is in seeds/ for the page.

import fs from "node:fs";
import path from "node:path";
import { filesIn } from "./files.js";

/**
 * A seed is a file that its puzzle can read, under a header of `# key: value` lines.
 * @param {string} name
 */
function readSeed(name) {
  const header = /^# (title|note|link|group): (.*)\n?/gm;
  const text = fs.readFileSync(path.join("seeds", name), "utf8").replaceAll("\r\n", "\n");
  const fields = Object.fromEntries([...text.matchAll(header)].map((match) => match.slice(1)));
  if (!fields.title || !fields.link) throw new Error(`seeds/${name} needs a title and a link`);
  return { note: "", group: "", ...fields, text: text.replace(header, "").trim() };
}

/**
 * A lesson's name is that of its file, without the number that puts it in order.
 * @param {string} file
 */
function readLesson(file) {
  const name = path.basename(file, ".txt").replace(/^\d+-/, "");
  return { name, text: fs.readFileSync(path.join("seeds", file), "utf8") };
}

/** @param {string} site */
export function writeSeeds(site) {
  const files = filesIn("seeds").filter((name) => name.endsWith(".txt"));
  const lessons = files.filter((name) => path.dirname(name) === "lessons");
  const seeds = files.filter((name) => !lessons.includes(name));
  fs.writeFileSync(`${site}/seeds.json`, JSON.stringify(seeds.map(readSeed)));
  fs.writeFileSync(`${site}/lessons.json`, JSON.stringify(lessons.map(readLesson)));
}
