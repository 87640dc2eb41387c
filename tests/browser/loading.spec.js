import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { FIRST_VIEW_KILOBYTES, filesOfFirstView } from "../../scripts/lib/first-view.js";
import { expect, pegboard, skipWithout, test } from "./harness.js";

test("the site runs where .wasm has the wrong type, and asks no other host", async ({
  app,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await app.open("#no-three?size=6");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  expect(requests.filter((address) => !address.startsWith(app.site))).toEqual([]);
});

test("the frame and its words come before the module, and a press waits for it", async ({
  app,
  page,
}) => {
  const held = [];
  await page.route("**/page.wasm", (route) => held.push(route));
  await page.goto(`${app.site}#no-three?size=6&seed=1&hide=compare`);
  await expect(page.getByText("How many points fit")).toBeVisible();
  await expect(app.button("Compare")).toBeHidden();
  for (const name of ["Undo", "Solve"]) await app.press(name);
  await expect(page.locator("#loading")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(app.status).toHaveText(/^Solved/);
});

test("a failed load says why", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(app.site);
  await expect(app.alert).toContainText(/page.wasm did not load: the server answered 404/);
});

test("solvers that did not load are named, and the next Solve asks again", async ({
  app,
  page,
}) => {
  await page.route("**/pegboard_bg.wasm", (route) => route.abort(), { times: 1 });
  await app.open("#queens?size=4&seed=1");
  await app.solveAtMax();
  await expect(app.alert).toContainText(/pegboard_bg.wasm did not load: the connection failed/);
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
});

test("the solvers are fetched and compiled once, for all workers", async ({ app, page }) => {
  const fetches = [];
  page.on("request", (request) => request.url().endsWith("_bg.wasm") && fetches.push(request));
  await app.open("#no-three?size=60&solver=search&seed=1");
  await app.solveAtMax();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await expect.poll(() => app.number("Step")).toBeGreaterThan(0);
  expect(fetches).toHaveLength(1);
});

test("the first view is within its budget", async ({ app, page }) => {
  const files = await filesOfFirstView(page, app.site);
  const [, module] = files.find(([address]) => address.endsWith(".wasm"));
  // Only a release is stripped of its functions' names.
  const names = WebAssembly.Module.customSections(await WebAssembly.compile(module), "name");
  if (names.length > 0) skipWithout("release", "dist/ holds a quick build");
  const bytes = files.reduce((all, [, body]) => all + gzipSync(body).length, 0);
  expect(bytes / 1000).toBeLessThanOrEqual(FIRST_VIEW_KILOBYTES);
});

test("a browser that lacks something is told what", async ({ app, context }) => {
  const lacks = {
    "WebAssembly SIMD": () => {
      const { validate } = WebAssembly;
      const SIMD_PREFIX = 0xfd;
      WebAssembly.validate = (bytes) => !bytes.includes(SIMD_PREFIX) && validate(bytes);
    },
    "module workers": () => {
      window.Worker = class extends Worker {
        constructor(address, options) {
          super(address, { name: options?.name });
        }
      };
    },
    "CSS nesting": () => {
      const { insertRule } = CSSStyleSheet.prototype;
      CSSStyleSheet.prototype.insertRule = function (rule) {
        return insertRule.call(this, rule.replace(/{ \w+ {.*?}/, "{"));
      };
    },
    ":has and the canvas's roundRect": () => {
      CSS.supports = (condition) => !condition.includes(":has");
      delete CanvasRenderingContext2D.prototype.roundRect;
    },
    "WebAssembly turned off": () => delete window.WebAssembly,
  };
  for (const [what, takeAway] of Object.entries(lacks)) {
    const page = await context.newPage();
    await page.addInitScript(takeAway);
    await page.goto(app.site);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`could not start: .*${what}`));
    await expect(page.getByRole("button")).toHaveCount(0);
  }
});

test("the page starts where the browser's language is no valid tag", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "C" }));
  await app.open("#queens");
  await app.expectPuzzle("queens");
});

test("opened as a file, the page asks for a server", async ({ app, page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(app.alert).toContainText("opened as a file, and needs a web server");
});

test("the page allows no inline script or style, and a violation counts as an error", async ({
  app,
  context,
}) => {
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(app.site);
  await page.evaluate(() => {
    document.body.setAttribute("style", "display: none");
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
  });
  await expect
    .poll(() => errors.toSorted())
    .toEqual([expect.stringContaining("script-src"), expect.stringContaining("style-src")]);
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  await expect(page.locator("body")).toBeVisible();
});

test("all but the entry points lie in one folder, named by the release", () => {
  const [folder, ...others] = fs
    .readdirSync("dist", { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "manual");
  expect([folder.name, others]).toEqual([expect.stringMatching(/^[0-9a-f]{12}$/), []]);
  const references = [
    ...fs.readFileSync("dist/index.html", "utf8").matchAll(/(?:src|href)="([^"]*\.(?:js|css))"/g),
  ];
  expect(new Set(references.map(([, path]) => path.split("/")[1]))).toEqual(new Set([folder.name]));
});

test("another page can iterate over a runner's frames", async ({ app, page }) => {
  const link = "#no-three?size=12&seed=1";
  await page.route("**/bare.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "" }),
  );
  await page.goto(`${app.site}bare.html`);
  const result = await page.evaluate(async (link) => {
    const { Runner } = await import("./pegboard.js");
    const runner = new Runner(link);
    const frames = [...runner];
    return { steps: frames.length, outcome: frames.at(-1).ending.outcome, link: runner.link() };
  }, link);
  expect(pegboard("solve", link)).toMatchObject(result);
});

test("a runner's module that failed to load is asked for again", async ({ app, page }) => {
  await page.goto(`${app.site}bare.html`);
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  const answers = await page.evaluate(async () => {
    const { load, Runner } = await import("./load.js");
    const start = async () => new Runner("#queens").frame().total;
    return [await load().catch(String), await start().catch(String), await load().then(start)];
  });
  expect(answers).toEqual([
    expect.stringContaining("the connection failed"),
    "Error: await load() before making a runner",
    0,
  ]);
});
