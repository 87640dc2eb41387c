// The bare address, and what each puzzle opens with.

import { expect, PHONE, test } from "./harness.js";

const QUESTION = "How many points fit, with no three in a line?";

test("the question comes before the module, and its pegs are nobody's pins", async ({
  app,
  page,
}) => {
  let letThrough;
  const isAsked = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/*.wasm", (route) => isAsked.then(() => route.continue()));
  await page.goto(app.site, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(QUESTION);
  letThrough();
  await expect(app.status).toHaveText("(3, 2), (4, 4) and (6, 8) are in line.");
  await expect(app.alert).toHaveCount(0);

  // One peg goes into another line, which no solution could keep, and one is placed by hand.
  await app.drag([1, 6], [4, 5]);
  await app.click([0, 4]);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(QUESTION);
  await expect(app.score).toHaveText("7 of 20");
  expect(await app.value("shown")).toContain("5:6");
  expect(await app.value("given")).toBe("(1:5)");
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved: 20 points/);
  await app.press("Undo");
  await expect(app.score).toHaveText("7 of 20");

  await app.visit("#no-three?size=10");
  await expect(app.score).toHaveText("0 of 20");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No three in line");
});

test("each card leads to a puzzle with a story, and something left to do that Solve can do", async ({
  app,
  page,
}) => {
  await app.open();
  const cards = page.getByRole("navigation", { name: "More to explore" }).getByRole("button");
  const titles = await cards.locator("strong").allTextContents();
  expect(titles).toHaveLength(10);
  for (const title of titles.slice(0, 8)) {
    await cards.filter({ hasText: title }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
    await expect(page.locator(".origin")).not.toBeEmpty();
    await expect(app.alert).toHaveCount(0);
    await expect(app.button("Set one up for me")).toBeHidden();
    await expect(app.status).not.toHaveText(/^Solved/);
    if (!["Queens", "Sudoku", "Magic squares"].includes(title)) continue;
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    await app.tab("About");
  }
  await cards.last().click();
  await expect(page.getByRole("dialog")).toContainText("Does it reproduce?");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a link's empty grid offers a puzzle, and help says tap", async ({ app, page }) => {
    await app.open("#sudoku");
    await expect(app.score).toHaveText("0 of 81");
    await app.press("Set one up for me");
    await expect(app.score).toHaveText("23 of 81");
    await expect(app.canvas).toBeInViewport();
    await app.visit("#queens?hide=solver");
    await expect(app.hint).toContainText("Tap to place");
    await expect(page.locator(".picture-cards")).toBeHidden();
  });
});
