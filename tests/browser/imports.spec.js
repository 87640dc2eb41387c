// The page's imports point one way. This reads the source, and needs no browser.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { transformSync } from "esbuild";

/** A folder of www/js imports only from itself and from earlier rows. The entry points come last. */
const ORDER = [
  [".."],
  ["base"],
  ["render", "work"],
  ["state"],
  ["views"],
  ["shell"],
  ["search"],
  ["compare", "lessons", "classroom"],
  ["modes"],
  ["."],
];

const folderOf = (file) => path.dirname(file).split("/")[0];
const rowOf = (file) => ORDER.findIndex((row) => row.includes(folderOf(file)));
const ownerOf = (file) => (folderOf(file) === "views" ? path.dirname(file) : folderOf(file));

/** Imports of code and of types, at the top or on demand. */
function importsOf(file) {
  const matches = fs
    .readFileSync(`www/js/${file}`, "utf8")
    .matchAll(/(?:from |import[ (])"(\.[^"]+)"/g);
  return [...matches].map(([, target]) => path.join(path.dirname(file), target));
}

function isAllowed(file, target) {
  if (ownerOf(file) === ownerOf(target) || rowOf(target) < rowOf(file)) return true;
  if (file === "views/table.js") return folderOf(target) === "views";
  // A puzzle's view may use what all views share, but not another puzzle's.
  return folderOf(file) === "views" && ["views", "views/shared"].includes(ownerOf(target));
}

test("each folder of the page imports only from those beneath it", () => {
  const files = fs.readdirSync("www/js", { recursive: true }).filter((it) => /\.[jt]s$/.test(it));
  expect(files.filter((file) => rowOf(file) < 0)).toEqual([]);
  const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((pair) => !isAllowed(...pair))).toEqual([]);
});

test("the manual gives these layers", () => {
  const layers = ORDER.slice(1, -1).map((row) => `\`${row.join("`, `")}\``);
  const manual = fs.readFileSync("docs/architecture.md", "utf8").replaceAll("\n", " ");
  expect(manual).toContain(layers.toReversed().join(" → "));
});

const SOURCES = fs
  .readdirSync("www/js", { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .map((file) => [file, fs.readFileSync(`www/js/${file}`, "utf8")]);
const filesWith = (pattern) => SOURCES.filter(([, text]) => pattern.test(text)).map(([it]) => it);

test("only the table of modes asks which mode is on", () => {
  const name = `"(play|challenge|lesson|race|lockstep|experiment)"`;
  expect(filesWith(/link\.mode\b|\{[^}]*\bmode\b[^}]*\} = [\w.]*link\b/i)).toEqual([
    "modes/table.js",
  ]);
  expect(filesWith(RegExp(`([=!]== |case |includes\\()${name}|${name} [=!]==`))).toEqual([]);
  expect(filesWith(/modes\/(play|challenge|lesson|race|lockstep|experiment)\.js"/)).toEqual([]);
});

test("no module of the page awaits at its top level, which Safari before 27 gets wrong", () => {
  const awaitsAtTop = ([file, text]) => {
    try {
      transformSync(text, { format: "esm", supported: { "top-level-await": false } });
      return false;
    } catch {
      return file !== "api.js";
    }
  };
  expect(awaitsAtTop(["made-up.js", "await 1;"])).toBe(true);
  expect(SOURCES.filter(awaitsAtTop).map(([file]) => file)).toEqual([]);
});

test("no style asks what lies deep inside the whole page, which would restyle it for each frame", () => {
  const sheets = fs.readdirSync("www", { recursive: true }).filter((name) => name.endsWith(".css"));
  const asking = /^\s*(\S+ )?(:root|html|body|main|#app)[^\s{]*:has\((?!>).*\{$/gm;
  expect(sheets.length).toBeGreaterThan(20);
  expect(
    sheets.flatMap((name) => fs.readFileSync(`www/${name}`, "utf8").match(asking) ?? []),
  ).toEqual([]);
});
