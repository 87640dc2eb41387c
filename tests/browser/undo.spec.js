// Whatever is displaced is one Undo away, exactly as it was.

import { expect, pegboard, test } from "./harness.js";

const THREE = [
  [0, 0],
  [1, 2],
  [4, 5],
];
const rowsOf = (page) => page.locator(".results tbody tr");

test("a link, the browser's Back, a step and a smaller size each give way to Undo", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=9&seed=1");
  await app.visit("#no-three?size=8&seed=1");
  await expect(app.score).toHaveText("0 of 16");
  await app.click(...THREE);
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  const displacers = [
    [() => page.goBack(), app.score, "0 of 18"],
    [() => app.visit("#no-three?size=5"), app.score, "0 of 10"],
    [() => paste("#no-three?size=6"), app.score, "0 of 12"],
    [() => paste("#queens?size=7"), app.score, "0 of 7"],
    [() => app.press("Step"), app.count("Step"), "1"],
    [() => app.type("Size", 4), app.note, /Not all .* Undo brings it back/],
  ];
  for (const [displace, part, text] of displacers) {
    await displace();
    await expect(part).toHaveText(text);
    await app.press("Undo");
    await expect(app.score).toHaveText("3 of 16");
    await expect(app.count("Step")).toHaveCount(0);
  }
  expect(await app.value("given")).toBe("(1:1,2:3,5:6)");
});

test("leaving a challenge and clearing a formula give way to Undo", async ({ app }) => {
  await app.open("#queens?size=6&given=(1:2)&mode=challenge");
  await app.click([1, 3], [2, 5]);
  await app.press("Leave the challenge");
  await app.press("Undo");
  await expect(app.score).toHaveText("3 of 6");

  await app.visit("#sat?given=a|b");
  await app.press("Clear");
  await app.press("Solve");
  await expect(app.status).toHaveText("There is no formula yet.");
  await app.press("Undo");
  await expect(app.field("Formula")).toHaveValue("a|b");
});

test("results that Solve or Reset wipes come back, after a reload too", async ({ app, page }) => {
  await app.open("#queens?size=5&solver=backtrack&seed=1&trials=4");
  await app.press("Solve");
  await expect(app.status).toHaveText("Finished: 4 trials.");
  const csv = await app.saved("Save as CSV");
  for (const name of ["Solve", "Reset"]) {
    await app.press(name);
    await page.reload();
    await app.press("Undo");
    await expect(app.status).toHaveText("Finished: 4 trials.");
    expect(await app.saved("Save as CSV")).toBe(csv);
  }

  await app.visit("#queens?size=5&seed=1&mode=race");
  await app.solveAtMax();
  await expect(page.locator('.lane[data-outcome="solved"]')).toHaveCount(2);
  const verdict = await app.status.textContent();
  await app.press("Reset");
  await app.press("Undo");
  await expect(app.status).toContainText(verdict);
});

test("a rerun waits behind Share, and keeps its table when it is closed", async ({ app, page }) => {
  await app.open("#queens");
  const rerun = async () => {
    await app.press("Compare");
    await page.getByRole("button", { name: /table, 25 trials/ }).click();
  };
  await rerun();
  await app.press("Share");
  await page.getByRole("dialog", { name: "Share" }).press("Escape");
  await expect(page.getByText("Finished: 200 trials.")).toBeVisible();
  const rows = await rowsOf(page).allTextContents();
  await page.reload();
  await page.route("**/worker.js", (route) => route.abort());
  await rerun();
  await expect(rowsOf(page)).toHaveText(rows);
});

test("a count and its heat map outlive a reload, and belong to their pins", async ({
  app,
  page,
}) => {
  const [census, heat] = ["#census-report", "#heat-report"].map((id) => page.locator(id));
  await app.open("#no-three?size=8");
  await app.tab("Every solution");
  await app.press("Count them all");
  await expect(census).toContainText("In all: 380 boards");
  await app.tab("Heat map");
  await expect(heat).toContainText("adds up 380 boards");
  const report = await census.textContent();
  await page.reload();
  await expect(census).toHaveText(report);
  await expect(page.locator("#legend")).toContainText("Boards using the cell");

  await app.click([0, 2], [1, 4]);
  const { solutions } = pegboard("count", await app.link());
  await expect(heat).toContainText(`adds up ${solutions} boards`);
  await expect(census).not.toContainText("380");
  await app.press("Undo", 2);
  await expect(census).toHaveText(report);

  await app.tab("Every solution");
  await app.press("Sample");
  await expect(census).toContainText("A sample");
  await app.press("Undo");
  await expect(census).toHaveText(report);

  await app.visit("#queens?size=6");
  await app.tab("Rules as clauses");
  await app.press("Count all");
  await expect(page.locator("#count-result")).toHaveText(/^4 solutions/);
  await app.click([0, 0]);
  await expect(page.locator("#count-result")).toBeEmpty();
  await page.reload();
  await app.press("Undo");
  await expect(page.locator("#count-result")).toHaveText(/^4 solutions/);
});

test("each lesson opens where it was left, with its work", async ({ app, page }) => {
  const begin = async (index) => {
    await app.openLibrary();
    await page.locator("#library li button").nth(index).click();
  };
  await app.open();
  await begin(0);
  await app.press("Next");
  await app.click([0, 0]);
  const [link, head] = [await app.link(), await page.locator("#lesson .card-head").textContent()];
  await begin(1);
  await app.press("Leave the lesson");
  await page.reload();
  await begin(0);
  await expect(page.locator("#lesson .card-head")).toHaveText(head);
  expect(await app.link()).toBe(link);
});

test("an embedded challenge keeps its work over a reload of the page around it", async ({
  app,
  page,
}) => {
  const frame =
    '<iframe width="1300" height="700" src="./#queens?size=5&mode=challenge&hints=on"></iframe>';
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body: frame }),
  );
  await page.goto(`${app.site}host.html`);
  const inner = page.frameLocator("iframe");
  await inner.locator("#board canvas").press("Enter");
  await expect(inner.locator("#score")).toHaveText("1 of 5");
  await expect(inner.locator("#challenge")).toContainText("This tab keeps your work");
  await inner.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(inner.locator("#challenge")).toContainText("1 hint used");
  await page.goto(`${app.site}host.html`);
  await expect(inner.locator("#challenge")).toContainText("1 hint used");
  await expect(inner.locator("#score")).toHaveText("1 of 5");
});

test("a file's other boards stay on offer through a run, and come back with Undo", async ({
  app,
}) => {
  await app.open("#queens");
  await app.openFile("Q...\n....\n....\n....\n\n.Q..\n....\n....\n....\n");
  await app.press("Step");
  await app.type("Position, of 2", 2);
  await app.press("Clear");
  await app.press("Undo");
  await expect(app.field("Position, of 2")).toHaveValue("2");
});
