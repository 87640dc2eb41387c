import { App, expect, pegboard, test } from "./harness.js";

test("a shared link shows the same moment elsewhere, and its run goes on the same", async ({
  app,
  page,
  browser,
}) => {
  await app.open("#no-three?size=15&solver=network&seed=1&sweeps=100&given=(1:7)");
  await app.field("Speed").selectOption("10,000 a second");
  await app.press("Solve");
  await expect.poll(() => app.number("Restart")).toBeGreaterThan(0);
  await app.press("Pause");
  await app.press("Share");
  await page.getByRole("dialog", { name: "Share" }).press("Escape");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  const fragment = new URL(page.url()).hash;

  const other = new App(await browser.newPage(), app.site);
  await other.open(fragment);
  await expect(other.sentence).toHaveText(await app.sentence.textContent());
  expect(await other.picture()).toBe(await app.picture());
  await other.solveAtMax();
  await expect(other.status).toHaveText(/^Solved/);
  expect(await other.link()).toBe(pegboard("solve", fragment).link);
});

test("Back passes from a link's restart into the one before", async ({ app }) => {
  await app.open("#no-three?size=11&solver=network&seed=1&sweeps=2&restart=5&step=1");
  await expect(app.count("Restart")).toHaveText("5");
  await app.press("Back", 2);
  await expect(app.count("Restart")).toHaveText("4");
  await expect(app.count("Step")).toHaveText("241");
});

test("a stored position is shown even where its run cannot be replayed", async ({ app }) => {
  const { link } = pegboard("solve", "#no-three?size=8&seed=1");
  for (const [changed, note] of [
    [link.replace(/rev=\d+/, "rev=999"), "revision 999"],
    [link.replace("seed=1", "seed=2"), "does not lead to its stored position"],
  ]) {
    await app.visit(changed);
    await expect(app.note).toContainText(note);
    await expect(app.status).toHaveText(/^Solved: 16 points/);
  }
});

test("a bad link names its bad part, as text, and the page works", async ({ app }) => {
  for (const [fragment, message] of [
    ["#no-three?size=6&given=(1:2,3", "given: the list of points is cut off"],
    ["#no-three?size=6&solver=<b>x</b>", 'unknown solver "<b>x</b>"'],
    ["#nothree", 'unknown puzzle "nothree"'],
  ]) {
    await app.open(fragment);
    await expect(app.alert).toContainText(message);
    await app.press("Solve");
    await expect(app.status).toHaveText(/^Solved/);
  }
});

test("an edited address and the back button take effect, even during a run", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=60&given=(1:1)");
  await app.press("Solve");
  await page.evaluate(() => {
    location.hash = "#no-three?size=5";
  });
  await expect(app.score).toHaveText("0 of 10");
  await page.goBack();
  await expect(app.field("Size")).toHaveValue("60");
  expect(await app.value("given")).toBe("(1:1)");
});

test("edits add no history, and the address changes about once a second", async ({ app, page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...words) => {
      window.writes++;
      replace(...words);
    };
  });
  await app.open("#no-three?size=60&seed=1&panel=counts");
  const entries = await page.evaluate(() => history.length);
  await app.press("Solve");
  await expect.poll(() => app.number("Restart")).toBeGreaterThan(1);
  await app.press("Reset");
  await app.click(...Array.from({ length: 30 }, (_, row) => [row, 2 * row]));
  await expect(page).toHaveURL(/30:59\)/);
  const [length, writes, seconds] = await page.evaluate(() => [
    history.length,
    window.writes,
    performance.now() / 1000,
  ]);
  expect(length).toBe(entries);
  expect(writes).toBeLessThanOrEqual(3 + seconds);
});

test("a pasted link opens, and a change of size drops a whole solution", async ({ app, page }) => {
  await app.open();
  await page.getByText("Open and save").click();
  await page
    .getByLabel("Type or paste")
    .fill(`${app.site}#no-three?size=2&given=(1:1,1:2,2:1,2:2)`);
  await app.press("Read text");
  await expect(app.score).toHaveText("4 of 4");
  await app.type("Size", 5);
  await expect(app.score).toHaveText("0 of 10");
});
