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

test("an hour for which the tab was suspended does not lower the pace", async ({ app, page }) => {
  await app.open("#no-three?size=56&solver=search&seed=1");
  await app.solveAtMax();
  const outlook = page.locator("#outlook");
  await expect(outlook).toContainText("restarts a second");
  const [before, after] = await outlook.evaluate(async (box) => {
    const pace = () => Number.parseFloat(box.textContent.replaceAll(",", ""));
    const [before, now] = [pace(), performance.now.bind(performance)];
    performance.now = () => now() + 3_600_000;
    box.textContent = "";
    await new Promise((resolve) => new MutationObserver(resolve).observe(box, { childList: true }));
    return [before, pace()];
  });
  // By the wall clock it would be a thousandth.
  expect(after).toBeGreaterThan(before / 30);
});

test("there are no more workers than the memory has room for", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 64 });
    Object.defineProperty(navigator, "deviceMemory", { value: 2 });
  });
  await app.open();
  const workers = await page.evaluate(async () => {
    const { WORKERS, workersFor } = await window.pageModule("work/remote.js");
    const on = (hardwareConcurrency, deviceMemory) =>
      workersFor({ hardwareConcurrency, deviceMemory });
    return [WORKERS, on(64, 0.5), on(64, undefined), on(64, 8), on(4, 8), on(1, 8)];
  });
  expect(workers).toEqual([5, 2, 10, 20, 3, 2]);
});

test("a hunt shows its nearest miss, and goes on after a reload", async ({ app, page }) => {
  await app.open("#no-three?size=60&solver=search&seed=1&restart-after=50000");
  await app.solveAtMax();
  await expect(page.locator("#outlook")).toContainText(
    /restarts done.*nearest miss has \d+ points/,
  );
  await app.press("Pause");
  const words = await app.note.locator("p").textContent();
  await app.address();
  await page.reload();
  await expect(app.note).toContainText(words);
  await expect(app.score).toHaveText(`${words.match(/has (\d+) points/)[1]} of 120`);
  await app.press("Step");
  await expect(app.sentence).not.toContainText("nearest miss");
  const restart = Number(await app.value("restart"));
  await app.press("Solve");
  await expect.poll(async () => Number(await app.value("restart"))).toBeGreaterThan(restart);
  await app.press("Pause");
  const [, points] = (await app.note.textContent()).match(/has (\d+) points/);
  await app.press("Make it my board");
  await expect(app.score).toHaveText(`${points} of 120`);
});

test("a board beyond the search is offered to most-points, whose chart a run fills in", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=80&solver=search&seed=1");
  await app.press("Switch to Most points");
  await app.solveAtMax();
  await expect(app.score).toHaveText(/^1[4-5]\d of 160/);

  await app.visit(
    "#no-three?solver=most-points&vs=hjsw&seed=1&trials=1;max-steps=3000;size=20,100",
  );
  await app.press("Solve");
  await expect(app.status).toHaveText("Finished: 4 trials.");
  await expect(page.locator(".trial-chart")).toContainText("1.81 N, Guy and Kelly");
  await expect(page.locator(".results tbody tr").last()).toContainText("1381.38");
});
