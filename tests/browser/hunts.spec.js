import { expect, test } from "./harness.js";

/** As a browser treats a tab in the background: it is hidden, and its screen never refreshes. */
const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });

test("a hunt goes on in a background tab, with its pace and an estimate", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  });
  await app.open("#no-three?size=56&solver=search&seed=1");
  await app.press("Solve");
  await hide(page);
  const outlook = page.locator("#outlook");
  await expect(outlook).toContainText(/restarts a second, on 3 workers.* roughly \d.* on average/);
  expect(page.workers()).toHaveLength(3);
  await page.locator("#pause").dispatchEvent("click");
  await expect(outlook).toBeHidden();
});

test("a hunt that was never measured has a pace but no estimate", async ({ app, page }) => {
  await app.open("#no-three?size=40&solver=search&symmetry=rot2&seed=1");
  await app.solveAtMax();
  await expect(page.locator("#outlook")).toContainText("restarts a second");
  await expect(page.locator("#outlook")).not.toContainText("average");
});
