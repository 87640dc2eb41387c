// Turns Trunk's output into dist/. All but the two entry points go into a folder named by their
// hash, so that no cache can mix two releases.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { filesIn } from "./files.js";
import { writeSeeds } from "./seeds.js";

const BUILT = "target/site";

writeSeeds(BUILT);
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
