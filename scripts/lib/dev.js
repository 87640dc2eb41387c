// Builds the site again after each edit, and tells the open pages. It leaves dist/ alone.

import { spawn } from "node:child_process";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { filesIn } from "./files.js";
import { writeRelease } from "./release.js";
import { completeSite, copyPage, writeTypes } from "./site.js";
import { serveToUser } from "./static-server.js";

const [FROM_TRUNK, SITE, SERVED] = ["trunk", "site", "served"].map((it) => `target/dev/${it}`);
const RUST_SOURCES = ["src", "Cargo.toml", "Cargo.lock", ".cargo"];
const PAGE_SOURCES = ["www", "examples", "docs", "README.md"];

/** What reloader.js is told: the newest release, and why each half of the build failed, if it did. */
const news = { release: "", rustError: "", pageError: "" };
/** @type {Set<import("node:http").ServerResponse>} */
const pages = new Set();

function tellPages() {
  for (const page of pages) page.write(`data: ${JSON.stringify(news)}\n\n`);
}

function buildPage() {
  try {
    copyPage(SITE);
    completeSite(SITE);
    news.release = writeRelease(SITE, SERVED);
    // It would store a copy of the site after every edit.
    fs.rmSync(`${SERVED}/service-worker.js`);
    fs.copyFileSync("scripts/lib/reloader.js", `${SERVED}/reloader.js`);
    const script = `<script type="module" src="reloader.js?${news.release}"></script>\n`;
    fs.appendFileSync(`${SERVED}/index.html`, script);
    news.pageError = "";
  } catch (error) {
    news.pageError = `${error}`;
    console.error(`pegboard: ${error}`);
  }
  tellPages();
}

/** After an error the page keeps the last module that compiled. */
async function buildRust() {
  console.error("pegboard: compiling Rust…");
  const words = ["--skip-version-check", "--log", "error", "build", "--dist", FROM_TRUNK];
  const trunk = spawn("trunk", words, { env: { ...process.env, NO_COLOR: "true" } });
  let printed = "";
  for (const stream of [trunk.stdout, trunk.stderr]) {
    stream.pipe(process.stderr, { end: false });
    stream.on("data", (text) => {
      printed += text;
    });
  }
  const status = await new Promise((resolve) => trunk.on("close", resolve));
  news.rustError = status === 0 ? "" : printed;
  if (status === 0) {
    fs.rmSync(`${SITE}/lib`, { recursive: true, force: true });
    fs.cpSync(`${FROM_TRUNK}/lib`, `${SITE}/lib`, { recursive: true });
    writeTypes(SITE);
  }
  buildPage();
}

/**
 * A text that changes whenever a file does.
 * @param {string[]} sources
 */
function stateOf(sources) {
  const files = sources.flatMap((source) =>
    fs.statSync(source).isFile() ? source : filesIn(source).map((name) => `${source}/${name}`),
  );
  return files.map((file) => `${file} ${fs.statSync(file).ctimeMs}`).join();
}

/**
 * Polls, since `fs.watch` can lose a file that an editor saves by renaming another.
 * @param {string[]} sources
 * @param {() => unknown} build
 * @param {string} built The state that has been built already.
 */
async function keepBuilt(sources, build, built) {
  for (let state = built; ; await sleep(200)) {
    try {
      state = stateOf(sources);
    } catch (_aFileWentMeanwhile) {}
    if (state === built) continue;
    built = state;
    await build();
  }
}

/** @type {import("./static-server.js").Intercept} */
function subscribe(request, response) {
  if (request.url !== "/news") return false;
  pages.add(response.writeHead(200, { "content-type": "text/event-stream" }));
  response.on("close", () => pages.delete(response));
  tellPages();
  return true;
}

const [rust, page] = [RUST_SOURCES, PAGE_SOURCES].map(stateOf);
fs.rmSync(SITE, { recursive: true, force: true });
fs.mkdirSync(FROM_TRUNK, { recursive: true });
await buildRust();
await serveToUser(process.argv[2], { folder: SERVED, intercept: subscribe });
keepBuilt(RUST_SOURCES, buildRust, rust);
keepBuilt(PAGE_SOURCES, buildPage, page);
