import fs from "node:fs";
import { expect, pegboard, test } from "./harness.js";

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

test("a failed load says why", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(app.site);
  await expect(app.alert).toContainText(/pegboard_bg.wasm did not load: the server answered 404/);
});

const SOLVERS = "**/solvers/*.wasm";

test("the solvers wait for the visitor, and are fetched once for all workers", async ({
  app,
  page,
}) => {
  let fetches = 0;
  let deliver;
  await page.route(SOLVERS, (route) => {
    fetches++;
    deliver = () => route.continue();
  });
  await app.open();
  await page.waitForLoadState("networkidle");
  expect(fetches).toBe(0);
  await page.keyboard.press("Tab");
  await expect.poll(() => fetches).toBe(1);
  await app.field("Solver").selectOption("search");
  await app.type("Size", 60);
  await app.solveAtMax();
  await expect(app.sentence).toHaveText("Loading the solvers…");
  await deliver();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  expect(fetches).toBe(1);
});

test("solvers that do not load say why, and Solve tries again", async ({ app, page }) => {
  await page.route(SOLVERS, (route) => route.abort());
  await app.open("#no-three?size=6&seed=1");
  await app.click([0, 1]);
  await expect(app.alert).toHaveCount(0);
  await app.press("Solve");
  await expect(app.alert).toHaveText(/^The solvers could not start: .* the connection failed/);
  expect(await app.value("given")).toBe("(1:2)");
  await page.unroute(SOLVERS);
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
});

// The page's module leaves this to JavaScript, so the Rust tests do not reach it.
test("the page reads numbers as Rust does", async ({ app, page }) => {
  await app.open();
  const typed = ["1.", ".5", "+2", "3E-1", "0.1234567890123456789", "0x1", "0b1", "1e", "-", "1 2"];
  const read = await page.evaluate(async (typed) => {
    const { amend } = await window.pageModule("../lib/pegboard.js");
    return typed.map((text) => {
      try {
        return amend("#no-three?solver=network", "a", text).settings.a;
      } catch (error) {
        return error.message.includes("must be a number") ? "refused" : error.message;
      }
    });
  }, typed);
  expect(read).toEqual([
    "1",
    "0.5",
    "2",
    "0.3",
    "0.12345678901234568",
    ...Array(5).fill("refused"),
  ]);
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
    .filter((entry) => entry.isDirectory());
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
