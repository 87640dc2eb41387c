// Lays a built site out as a release. All but the entry points go into a folder named by their hash,
// so that no cache can mix two releases.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { filesIn } from "./files.js";

/**
 * @param {string} built
 * @param {string} target Whatever is there is replaced.
 * @returns {string} The release's name.
 */
export function writeRelease(built, target) {
  const hash = createHash("sha256");
  for (const name of filesIn(built))
    hash.update(name).update(fs.readFileSync(path.join(built, name)));
  const release = hash.digest("hex").slice(0, 12);
  const folder = path.join(target, release);
  fs.rmSync(target, { recursive: true, force: true });
  fs.cpSync(built, folder, { recursive: true });

  const takeOut = (/** @type {string} */ name) => {
    const text = fs.readFileSync(path.join(folder, name), "utf8");
    fs.rmSync(path.join(folder, name));
    return text;
  };
  const write = (/** @type {string} */ name, /** @type {string} */ text) =>
    fs.writeFileSync(path.join(target, name), text);

  for (const name of ["index.html", "manifest.webmanifest"])
    write(name, withWholeAddress(takeOut(name).replaceAll('"./', `"./${release}/`)));
  // People keep links to the manual's pages, so those stay where they are.
  const pages = fs.readdirSync(`${folder}/manual`).map((name) => `manual/${name}`);
  fs.mkdirSync(`${target}/manual`);
  for (const name of pages) write(name, takeOut(name).replaceAll('="./', `="../${release}/`));
  fs.rmdirSync(`${folder}/manual`);
  writeModules(target, `./${release}`);
  const worker = takeOut("service-worker.js");
  const files = filesIn(folder)
    .filter((name) => !name.endsWith(".d.ts"))
    .map((name) => name.replaceAll(path.sep, "/"));
  const constants = Object.entries({ RELEASE: release, FILES: files, MANUAL: pages }).map(
    ([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`,
  );
  write("service-worker.js", `${constants.join("")}\n${worker}`);
  return release;
}

/**
 * Some programs that preview a link fetch its picture only from a whole address.
 * @param {string} html
 */
function withWholeAddress(html) {
  const site = process.env.PEGBOARD_ADDRESS?.replace(/\/?$/, "/");
  return html.replace(/(?<="og:image" content=")[^"]+/, (it) =>
    site ? new URL(it, site).href : it,
  );
}

/**
 * Writes the two modules that other programs import.
 * @param {string} target
 * @param {string} folder The way from there to js/.
 */
export function writeModules(target, folder) {
  fs.writeFileSync(`${target}/pegboard.js`, `export * from "${folder}/js/api.js";\n`);
  fs.writeFileSync(`${target}/load.js`, `export * from "${folder}/js/load.js";\n`);
}
