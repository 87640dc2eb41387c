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

/** @param {string} site */
export function writeSeeds(site) {
  const seeds = filesIn("seeds").filter((name) => name.endsWith(".txt"));
  fs.writeFileSync(`${site}/seeds.json`, JSON.stringify(seeds.map(readSeed)));
}
