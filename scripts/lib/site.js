// Fills the folder that Trunk built with the rest of the site.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { writeManual } from "./manual.js";

/** Each file of lib/, and where in node_modules it comes from. */
const LIBRARIES = {
  "figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  "figtree.LICENSE.txt": "@fontsource-variable/figtree/LICENSE",
  "fraunces.woff2": "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
  "fraunces.LICENSE.txt": "@fontsource/fraunces/LICENSE",
  "markdown-it.js": "markdown-it/dist/browser/markdown-it.esm.min.mjs",
  "markdown-it.LICENSE.txt": "markdown-it/LICENSE",
  "svgcanvas.js": "svgcanvas/dist/svgcanvas.esm.js",
  "svgcanvas.LICENSE.txt": "svgcanvas/LICENSE",
  "uplot.js": "uplot/dist/uPlot.esm.js",
  "uplot.css": "uplot/dist/uPlot.min.css",
  "uplot.LICENSE.txt": "uplot/LICENSE",
  "uqr.js": "uqr/dist/index.mjs",
  "uqr.LICENSE.txt": "uqr/LICENSE",
};

/** That library brings none of its own. */
const SVGCANVAS_TYPES = `export const Context: new (size: { width: number; height: number }) =>
  CanvasRenderingContext2D & { getSvg(): SVGSVGElement };
`;

/**
 * Adds the examples, the manual, the libraries, the fonts and the licence.
 * @param {string} site
 */
export function completeSite(site) {
  // In a process of its own, since a module cannot be imported anew after it has changed.
  execFileSync(process.execPath, ["scripts/lib/examples.js", site]);
  writeManual(site);
  // Only a release takes the time to cut it down.
  if (!fs.existsSync(`${site}/lib/page.wasm`))
    fs.copyFileSync(`${site}/lib/pegboard_bg.wasm`, `${site}/lib/page.wasm`);
  fs.copyFileSync("LICENSE", `${site}/LICENSE.txt`);
  for (const [name, source] of Object.entries(LIBRARIES))
    fs.cpSync(`node_modules/${source}`, `${site}/lib/${name}`);

  // uPlot fails to load where the browser's language is no valid tag, such as "C" or "en-US@posix".
  const uplot = fs.readFileSync(`${site}/lib/uplot.js`, "utf8");
  fs.writeFileSync(`${site}/lib/uplot.js`, uplot.replace("nav.language", '"en-US"'));
}

/**
 * Copies what index.html tells Trunk to copy, since Trunk would run Cargo and wasm-bindgen too.
 * @param {string} site
 */
export function copyPage(site) {
  const html = fs.readFileSync("www/index.html", "utf8");
  for (const [, name] of html.matchAll(/<link data-trunk rel="copy-\w+" href="(.+?)"/g)) {
    fs.rmSync(`${site}/${name}`, { recursive: true, force: true });
    fs.cpSync(`www/${name}`, `${site}/${name}`, { recursive: true });
  }
  fs.writeFileSync(`${site}/index.html`, html.replace(/<link data-trunk[^>]*>/g, ""));
}

/**
 * Gives `tsc` and editors the types of what the page imports from lib/.
 * @param {string} site
 */
export function writeTypes(site) {
  fs.cpSync(`${site}/lib/pegboard.d.ts`, "www/lib/pegboard.d.ts");
  fs.writeFileSync("www/lib/uplot.d.ts", 'import uPlot from "uplot";\nexport default uPlot;\n');
  fs.writeFileSync("www/lib/svgcanvas.d.ts", SVGCANVAS_TYPES);
  fs.writeFileSync("www/lib/markdown-it.d.ts", 'export { default } from "markdown-it";\n');
  fs.writeFileSync("www/lib/uqr.d.ts", 'export * from "uqr";\n');
}
