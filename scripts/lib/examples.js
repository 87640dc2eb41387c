// Lists what is in examples/ for the page of the site in the folder that is given. The examples are
// read here, so that the page can show one without the readers.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { filesIn } from "./files.js";

const [site] = process.argv.slice(2);
const wasm = await import(pathToFileURL(`${site}/lib/pegboard.js`).href);
wasm.initSync({ module: fs.readFileSync(`${site}/lib/pegboard_bg.wasm`) });

/**
 * An example is a file that its puzzle can read, under a header of `# key: value` lines.
 * @param {string} name
 */
function readExample(name) {
  const header = /^# (title|note|link|group): (.*)\n?/gm;
  const text = fs.readFileSync(path.join("examples", name), "utf8").replaceAll("\r\n", "\n");
  const fields = Object.fromEntries([...text.matchAll(header)].map((match) => match.slice(1)));
  if (!fields.title || !fields.link) throw new Error(`examples/${name} needs a title and a link`);
  const body = Buffer.from(text.replace(header, "").trim());
  const puzzle = fields.link.split("?")[0];
  const [entry] = body.length > 0 ? wasm.readFile(puzzle, body).entries : [];
  return { note: "", group: "", ...fields, ...entry };
}

/**
 * A lesson's name is that of its file, without the number that puts it in order.
 * @param {string} file
 */
function readLesson(file) {
  const name = path.basename(file, ".txt").replace(/^\d+-/, "");
  return { name, text: fs.readFileSync(path.join("examples", file), "utf8") };
}

const files = filesIn("examples").filter((name) => name.endsWith(".txt"));
const lessons = files.filter((name) => path.dirname(name) === "lessons");
const examples = files.filter((name) => !lessons.includes(name));
fs.writeFileSync(`${site}/examples.json`, JSON.stringify(examples.map(readExample)));
fs.writeFileSync(`${site}/lessons.json`, JSON.stringify(lessons.map(readLesson)));
