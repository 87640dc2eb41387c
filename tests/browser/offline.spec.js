import fs from "node:fs";
import { writeRelease } from "../../scripts/lib/release.js";
import { serve } from "../../scripts/lib/static-server.js";
import { expect, test as withApp } from "./harness.js";

/** A host of the test's own, which can get a new release or go away. */
const test = withApp.extend({
  serviceWorkers: "allow",
  host: async ({ app }, use, { outputDir }) => {
    const [built, folder] = [`${outputDir}/built`, `${outputDir}/served`];
    fs.cpSync("target/site", built, { recursive: true });
    const publish = (mark) => {
      fs.writeFileSync(`${built}/mark.txt`, mark);
      return writeRelease(built, folder);
    };
    const first = publish("first");
    const refused = [];
    const intercept = ({ url }, response) =>
      refused.some((ending) => url.endsWith(ending)) && response.writeHead(404).end();
    const server = await serve({ base: "/class/site/", folder, intercept });
    app.site = server.address;
    await use({ first, publish, folder, refused, close: server.close });
    server.close();
    fs.rmSync(outputDir, { recursive: true });
  },
});

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The releases that the page has loaded any file of. */
const releasesIn = (page) =>
  page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(names.flatMap((name) => name.match(/(?<=\/)[0-9a-f]{12}(?=\/)/) ?? []))];
  });

/** Resolves to the state in which the newest service worker settles. */
const updated = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

test("after one visit, every puzzle works with the host gone", async ({ app, page, host }) => {
  await app.open();
  await controlled(page);
  host.close();

  await app.open("index.html?from=class#queens?size=6&seed=1");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  const menu = page.locator("#puzzles select[aria-label=Puzzle]");
  const puzzles = await menu.evaluate(({ options }) => [...options].map(({ value }) => value));
  expect(puzzles).toHaveLength(9);
  for (const puzzle of puzzles) {
    await menu.selectOption(puzzle, { force: true });
    await expect(page.locator("#app")).toHaveAttribute("data-puzzle", puzzle);
    await expect(app.field("Example")).toBeVisible();
  }
  await app.open("#queens?lesson=clauses:1");
  await expect(page.getByRole("region", { name: "Lesson" })).toBeVisible();
  await app.press("Share");
  await expect(page.getByRole("button", { name: "QR code" })).toBeVisible();
  await expect(app.alert).toHaveCount(0);

  const files = fs.readdirSync(host.folder, { recursive: true });
  const needed = files.filter((name) => /\/.*\./.test(name) && !name.endsWith(".d.ts"));
  const missing = await page.evaluate(async (names) => {
    const results = await Promise.allSettled(names.map((name) => fetch(name)));
    return names.filter((_, index) => !results[index].value?.ok);
  }, needed);
  expect(needed).toEqual(expect.arrayContaining([`${host.first}/lib/pegboard_bg.wasm`]));
  expect(missing).toEqual([]);

  await page.goto(`${app.site}manual/`);
  await page.getByRole("link", { name: /^Using the page/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Using the page");
});

test("a new release arrives on reload, whole, and an open tab keeps its own", async ({
  app,
  page,
  context,
  host,
}) => {
  await app.open();
  await controlled(page);
  const oldTab = await context.newPage();
  await oldTab.goto(app.site);
  await expect(oldTab.locator("#app")).toBeVisible();

  const second = host.publish("second");
  await page.reload();
  await expect(app.button("Solve")).toBeVisible();
  expect(await releasesIn(page)).toEqual([second]);
  expect(await updated(page)).toBe("activated");

  await oldTab.getByRole("link", { name: "Sudoku" }).click();
  await expect(oldTab.locator("#score")).toHaveText(/of 81/);
  expect(await releasesIn(oldTab)).toEqual([host.first]);

  // A release that cannot be stored in full never takes the place of one that is.
  const third = host.publish("third");
  fs.rmSync(`${host.folder}/${third}/mark.txt`);
  expect(await updated(page)).toBe("redundant");
  host.close();
  await page.reload();
  await expect(app.button("Solve")).toBeVisible();
  expect(await releasesIn(page)).toEqual([second]);
});

/** Without the browser's own cache, only the stored copy can answer. */
async function expectToOpenOffline(app, host) {
  host.close();
  await (await app.page.context().newCDPSession(app.page)).send("Network.clearBrowserCache");
  await app.open("#no-three?size=6&seed=1");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
}

test("a copy that another app has cleared is stored again", async ({ app, page, host }) => {
  const stored = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await app.open();
  await controlled(page);
  const whole = await stored();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(stored).toBe(whole);
  await expectToOpenOffline(app, host);
});

test("a type of file that the host refuses is named, and the rest is stored", async ({
  app,
  page,
  host,
}) => {
  host.refused.push(".webmanifest", ".txt");
  const warned = page.waitForEvent("console", (it) => /404 for manifest\.web/.test(it.text()));
  await app.open();
  await Promise.all([warned, controlled(page)]);
  await expectToOpenOffline(app, host);
});

test("a visitor is told where no copy can be stored", async ({ app, page, host }) => {
  host.refused.push("/work/worker.js");
  await app.open();
  await expect(page.locator("#toast")).toHaveText(/will not open offline: .* 404 for .*worker\.js/);
});

test("without service workers the site runs, and a reload brings a new release", async ({
  app,
  page,
  host,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open("#queens?size=6&seed=1");
  const second = host.publish("second");
  await page.reload();
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  expect(await releasesIn(page)).toEqual([second]);
});

withApp("the manifest starts the site in its folder, and has real icons", async ({ app, page }) => {
  await app.open();
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: app.site, scope: app.site, name: "Pegboard" });
  const sizes = [];
  for (const icon of manifest.icons) {
    const png = await (await page.request.get(icon.url)).body();
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    sizes.push(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
  }
  expect(sizes).toEqual(["192x192", "512x512", "512x512"]);
});
