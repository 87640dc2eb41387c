// Turns Trunk's output into dist/. All but the two entry points go into a folder named by their
// hash, so that no cache can mix two releases.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const BUILT = "target/site";

/** @param {string} folder */
function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).sort();
}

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

const seeds = filesIn("seeds").filter((name) => name.endsWith(".txt"));
fs.writeFileSync(`${BUILT}/seeds.json`, JSON.stringify(seeds.map(readSeed)));
fs.copyFileSync("node_modules/uplot/dist/uPlot.esm.js", `${BUILT}/lib/uplot.js`);
fs.copyFileSync("node_modules/uplot/dist/uPlot.min.css", `${BUILT}/lib/uplot.css`);

// The types that `tsc` checks the page against.
fs.mkdirSync("www/lib", { recursive: true });
fs.copyFileSync(`${BUILT}/lib/pegboard.d.ts`, "www/lib/pegboard.d.ts");
fs.writeFileSync("www/lib/uplot.d.ts", 'import uPlot from "uplot";\nexport default uPlot;\n');

const hash = createHash("sha256");
for (const name of filesIn(BUILT))
  hash.update(name).update(fs.readFileSync(path.join(BUILT, name)));
const release = hash.digest("hex").slice(0, 12);

fs.rmSync("dist", { recursive: true, force: true });
fs.cpSync(BUILT, `dist/${release}`, { recursive: true });
fs.rmSync(`dist/${release}/index.html`);
const page = fs.readFileSync(`${BUILT}/index.html`, "utf8");
fs.writeFileSync("dist/index.html", page.replaceAll('"./', `"./${release}/`));
fs.writeFileSync("dist/pegboard.js", `export * from "./${release}/js/api.js";\n`);
console.error(`pegboard: built dist/ (release ${release})`);
