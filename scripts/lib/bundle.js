// Joins a built site's many scripts and styles into a few files, which load in half the time and
// compress better.

import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const [PAGE, WORKER, STYLES] = ["js/main.js", "js/work/worker.js", "css/parts.css"];

/** The libraries, and what boot.js loads ahead of the page. */
const SCRIPTS_KEPT_APART = /^lib\/.*\.js$|^js\/base\/wasm\.js$/;

/**
 * Keeps each relative address true, though its text moves into `entry`.
 * @param {string} site
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
function keepAddresses(site, entry) {
  const fromEntry = (/** @type {string} */ file) =>
    `./${path.relative(path.dirname(`${site}/${entry}`), file)}`;
  return {
    name: "keep addresses",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^[^:#]*$/ }, ({ path: address, resolveDir, kind }) => {
        const file = path.resolve(resolveDir, address);
        const isApart = kind === "url-token" || SCRIPTS_KEPT_APART.test(path.relative(site, file));
        return isApart ? { path: fromEntry(file), external: true } : undefined;
      });
      onLoad({ filter: /\.js$/ }, ({ path: file }) => {
        const address = `new URL("${fromEntry(file)}", import.meta.url).href`;
        return { contents: fs.readFileSync(file, "utf8").replaceAll("import.meta.url", address) };
      });
    },
  };
}

/**
 * What a script imports on demand goes into files of its own, beside the entry.
 * @param {string} site
 * @param {string} entry
 * @param {string} [contents] Stands in for the entry's own text.
 */
async function join(site, entry, contents) {
  const outdir = path.dirname(`${site}/${entry}`);
  const { outputFiles, metafile } = await build({
    ...(contents ? { stdin: { contents, resolveDir: outdir } } : { entryPoints: [`./${entry}`] }),
    absWorkingDir: site,
    bundle: true,
    splitting: true,
    outdir,
    entryNames: path.parse(entry).name,
    format: "esm",
    charset: "utf8",
    metafile: true,
    write: false,
    plugins: [keepAddresses(site, entry)],
  });
  return { outputFiles, parts: metafile.inputs };
}

/**
 * The page also exports each module that it starts with under its path, so that tests can reach the
 * very code that is released.
 * @param {string} site
 */
async function joinPage(site) {
  const { parts } = await join(site, PAGE);
  const atStart = new Set([PAGE]);
  for (const part of atStart)
    for (const { path, kind, external } of parts[part].imports)
      if (kind === "import-statement" && !external) atStart.add(path);
  const names = [...atStart].map((name) => path.relative("js", name));
  const modules = names.map((name) => `export * as "${name}" from "./${name}";`);
  return join(site, PAGE, ['export * from "./main.js";', ...modules].join("\n"));
}

/** @param {string} folder */
export async function bundle(folder) {
  const site = fs.realpathSync(folder);
  const bundles = await Promise.all([joinPage(site), join(site, WORKER), join(site, STYLES)]);
  for (const name of bundles.flatMap(({ parts }) => Object.keys(parts)))
    fs.rmSync(`${site}/${name}`, { force: true });
  for (const { path, text } of bundles.flatMap((it) => it.outputFiles))
    fs.writeFileSync(path, text);
}
