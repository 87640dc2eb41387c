// Turns Trunk's output into dist/ and the npm package.

import { bundle } from "./bundle.js";
import { minify } from "./minify.js";
import { writeNpmPackage } from "./npm-package.js";
import { cutPageModule } from "./page-module.js";
import { writeRelease } from "./release.js";
import { completeSite, copyPage, writeTypes } from "./site.js";

const SITE = "target/site";
const [shortcut] = process.argv.slice(2);

if (shortcut === "--no-rust") copyPage(SITE);
if (!shortcut) await cutPageModule(SITE);
completeSite(SITE);
await bundle(SITE);
if (!shortcut) minify(SITE);
writeTypes(SITE);
writeNpmPackage(SITE, "target/npm");
console.error(`pegboard: built dist/ (release ${writeRelease(SITE, "dist")})`);
