import { expect, test } from "./harness.js";

test("a square is filled from the tray, by typing and by a swap", async ({ app, page }) => {
  await app.open("#magic-square?size=3&given=4,9,2;3,5,7;0,0,0");
  await expect(app.score).toHaveText("6 of 9 placed");
  await app.click([2, 2]);
  await app.press("6");
  await app.press("1");
  await app.click([2, 1]);
  await page.keyboard.press("8");
  await expect(app.status).toContainText("Column 1 sums to 8, not 15");
  await app.drag([2, 0], [2, 1]);
  await expect(app.status).toHaveText(/^Solved/);
});

test("two digits make one number, and Solve keeps it", async ({ app, page }) => {
  await app.open("#magic-square?size=4&seed=1");
  await expect(app.score).toHaveText("0 of 16 placed");
  await app.click([0, 0]);
  await page.keyboard.type("16");
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
  expect(await app.value("shown")).toMatch(/^16,/);
});
