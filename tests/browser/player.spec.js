import { expect, pegboard, test } from "./harness.js";

const ENDLESS = "#no-three?size=80&solver=search&seed=1";

test("the page opens on the network at 10×10, and one click solves it", async ({ app, page }) => {
  await app.open();
  await expect(app.field("Solver")).toHaveValue("network");
  await app.press("Solve");
  await expect(page.locator("#legend")).toContainText("Input U");
  await app.tab("Violations");
  await expect(app.panel.locator("canvas")).toBeVisible();
  await expect(app.status).toHaveText(/^Solved: 20 points/);
  const first = await app.value("shown");
  await app.press("Solve");
  await expect(app.status).toHaveText("Running…");
  await expect(app.status).toHaveText(/^Solved: 20 points/);
  expect(await app.value("shown")).not.toBe(first);
});

test("the search finds 64 points on 32×32, the same as in a terminal", async ({ app }) => {
  await app.open("#no-three?size=32&solver=network&seed=1");
  await app.press("Switch to Exact search");
  const start = await app.link();
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved: 64 points on 32×32/, { timeout: 60_000 });
  expect(await app.link()).toBe(pegboard("solve", start).link);
});

test("workers at Max give the run and the step count of one thread", async ({ app }) => {
  const start = "#no-three?size=21&solver=network&seed=2";
  await app.open(start);
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/, { timeout: 80_000 });
  const native = pegboard("solve", start, "--threads", "1");
  expect([await app.link(), await app.number("Steps in all")]).toEqual([native.link, native.steps]);
});

test("Back and then Step show the same frame, and the timeline scrubs", async ({ app }) => {
  await app.open("#no-three?size=20&solver=search&seed=1");
  await app.press("Step", 12);
  await expect(app.count("Step")).toHaveText("12");
  const before = [await app.picture(), await app.sentence.textContent()];
  await app.press("Back", 3);
  await expect(app.count("Step")).toHaveText("9");
  expect(await app.picture()).not.toBe(before[0]);
  await app.press("Step", 3);
  await expect(app.count("Step")).toHaveText("12");
  expect([await app.picture(), await app.sentence.textContent()]).toEqual(before);
  await app.field("Timeline").fill("2");
  await expect(app.count("Step")).toHaveText("2");
});

test("the network steps by neuron or by sweep, and shows the terms of a cell", async ({ app }) => {
  await app.open("#no-three?solver=network&seed=1");
  await expect(app.field("Advance by")).toBeHidden();
  await app.press("Step", 2);
  await app.field("Advance by").selectOption("sweep");
  await app.press("Step", 3);
  await expect(app.count("Step")).toHaveText("300");
  await app.press("Back");
  await expect(app.count("Step")).toHaveText("200");
  await app.hover(3, 4);
  await expect(app.panel).toContainText(/Neuron \(4, 5\).*Row.*Column.*Slanted.*Hill.*ΔU/);
  await expect(app.panel.getByRole("img")).toHaveAccessibleName(/loop: U = .*; then U = /);
});

for (const size of [60, 100]) {
  test(`Pause and Reset stop a run at Max on ${size}×${size}`, async ({ app, page }) => {
    await app.open(`#no-three?size=${size}&seed=1`);
    await app.solveAtMax();
    await expect(app.count("Step")).not.toHaveText("0");
    await app.press("Pause");
    expect(await app.status.textContent()).toBe("Paused.");
    const step = await app.number("Step");
    await page.waitForTimeout(300);
    expect(await app.number("Step")).toBe(step);
    await app.press("Back");
    await expect.poll(() => app.number("Step")).toBe(step - 1);
    await app.press("Solve");
    await app.press("Reset");
    expect(await app.score.textContent()).toBe(`0 of ${2 * size}`);
    await page.waitForTimeout(300);
    expect(await app.score.textContent()).toBe(`0 of ${2 * size}`);
  });
}

for (const hertz of [30, 144]) {
  test(`a step a second goes by the clock at ${hertz} Hz`, async ({ app, page }) => {
    // The test owns both the clock and the screen's refresh.
    await page.addInitScript(() => {
      window.time = 0;
      window.waiting = [];
      performance.now = () => window.time;
      window.requestAnimationFrame = (callback) => window.waiting.push(callback);
    });
    await app.open(ENDLESS);
    await app.field("Speed").selectOption("1 a second");
    await app.button("Solve").dispatchEvent("click");
    await expect(app.count("Step")).toHaveText("1");
    await page.evaluate(async (hertz) => {
      while (window.time < 3500) {
        while (window.waiting.length === 0) await new Promise((resolve) => setTimeout(resolve));
        window.time += 1000 / hertz;
        for (const callback of window.waiting.splice(0)) callback(window.time);
      }
    }, hertz);
    await expect(app.count("Step")).toHaveText("4");
  });
}

test("pins in line are pointed out, and nothing runs", async ({ app }) => {
  await app.open("#no-three?solver=network&given=(1:1,2:2,3:3)");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Impossible: .*\(1, 1\), \(2, 2\) and \(3, 3\) are in line/);
  await expect(app.count("Step")).toHaveText("0");
});

test("a solver that is out of its depth says so, and offers the other", async ({ app, page }) => {
  await app.open("#no-three?size=7&solver=network&given=(1:2,1:6,4:5,7:6)");
  await expect(page.locator("#advice")).toContainText("may have no completion");
  await app.type("Size", 41);
  await app.press("Solve");
  await expect(app.alert).toContainText("takes sizes up to 40");
  await app.press("Switch to Exact search");
  await expect(app.field("Solver")).toHaveValue("search");
  await expect(app.score).toHaveText("4 of 82");
});

test("the published preset sets its values, and a bad value names its setting", async ({
  app,
  page,
}) => {
  await app.open();
  await page.getByText("Settings", { exact: true }).click();
  await app.field("Preset").selectOption("As published");
  await expect(app.field("Sweep limit")).toHaveValue("10000");
  await app.type("Sweep limit", 1);
  await expect(app.field("Preset")).toHaveValue("");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Stopped: no solution in 1 sweep/);
  await app.type("A: rows and columns", -1);
  await expect(app.alert).toContainText("a must be a number from 0 to 100");
});

test("a trap in the solver gives a message, keeps the position, and Solve works again", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=12&seed=1&given=(1:4)");
  await app.press("Step", 3);
  await expect(app.count("Step")).toHaveText("3");
  const link = await app.link();
  // The solver reads the clock from within wasm, so this unwinds through it as a trap does.
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.press("Solve");
  await expect(app.alert).toContainText("crashed");
  expect(await app.link()).toBe(link);
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
});

test("Reset forgets the solution that was to be passed over", async ({ app }) => {
  await app.open("#no-three?size=2");
  for (const verdict of [/^Solved/, /^Proved: .* no other solution/]) {
    await app.press("Solve");
    await expect(app.status).toHaveText(verdict);
  }
  await app.press("Reset");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
});
