// Races, experiments and reproductions.

import { expect, PHONE, pegboard, test } from "./harness.js";

const TWINS =
  "#automorphic?solver=simple-ga&preset=published&leading-zeros=true&seed=1&vs=twin-ga:preset=published";
const ENDLESS = "#no-three?size=30&seed=1&vs=method-a,method-b,method-c";

const TITLES = { "simple-ga": "Simple genetic algorithm", "twin-ga": "Twin genetic algorithm" };
const titled = (text) => text.replace(/\w+-ga/g, (name) => TITLES[name]);

const choose = async (app, name) => {
  await app.press("Compare");
  await app.page.getByRole("dialog").getByRole("button", { name }).click();
};
const rowsOf = (app) =>
  app.page
    .locator(".results tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** Once no board is holding a picture back. */
async function stepsOf({ page }) {
  await expect(page.locator(".lane[aria-busy]")).toHaveCount(0);
  return (await page.locator(".lane-result").allTextContents()).map((text) =>
    Number(text.match(/([\d,]+) steps?$/)?.[1].replaceAll(",", "")),
  );
}

test("a race is set up by hand, is a link, and ends with each solver's own run", async ({
  app,
}) => {
  await app.open("#no-three?size=10&solver=search&seed=3&given=(1:5)");
  await choose(app, /^Race/);
  await app.press("Add a rival");
  await app.field("Rival 2").selectOption("network");
  await app.page.getByText("Settings of rival 2").click();
  await app.page.locator(".contender").last().getByLabel("Sweep limit").fill("50");
  await app.page.keyboard.press("Enter");
  await app.open(await app.link());
  await expect(app.page.locator(".lane h2")).toHaveText([
    "Exact search",
    "Neural network",
    "Neural network (Sweep limit: 50)",
  ]);

  await app.solveAtMax();
  await expect(app.page.locator('.lane[data-outcome="solved"]')).toHaveCount(3);
  await expect(app.status).toHaveText(/^Solved: by /);
  const alone = (query) => pegboard("solve", `#no-three?size=10&seed=3&given=(1:5)&${query}`).steps;
  expect(await stepsOf(app)).toEqual(
    ["solver=search", "solver=network", "solver=network&sweeps=50"].map(alone),
  );
  await app.expectAccessible();

  await app.press("Single board");
  await expect(app.canvas).toBeVisible();
  expect([await app.value("vs"), await app.value("given")]).toEqual([null, "(1:5)"]);
  await app.press("Undo");
  await expect(app.page.locator(".lane")).toHaveCount(3);
  await app.press("Single board");
  await app.page.reload();
  await choose(app, /^Race/);
  await expect(app.page.locator(".lane")).toHaveCount(3);
});

test("one player steps, pauses, rewinds and resets every contender", async ({ app, page }) => {
  await app.open(ENDLESS);
  // However fast the machine, the race's first step is one step of its slowest contender.
  await app.press("Step");
  await expect.poll(async () => Math.min(...(await stepsOf(app)))).toBe(1);
  await app.press("Back");
  await expect.poll(() => stepsOf(app)).toEqual([0, 0, 0]);

  await app.solveAtMax();
  await expect(page.locator(".lane-result")).toHaveText(Array(3).fill(/\d\d steps/));
  await app.press("Pause");
  await expect(app.status).toHaveText("Paused.");
  const paused = await stepsOf(app);
  await app.field("Timeline").press("Home");
  await expect.poll(() => stepsOf(app)).toEqual([0, 0, 0]);
  await app.field("Timeline").press("End");
  await expect.poll(() => stepsOf(app)).toEqual(paused);
  await app.press("Reset");
  await expect.poll(() => stepsOf(app)).toEqual([0, 0, 0]);
});

test("a lane's words wait for a picture that is held back", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await app.open(ENDLESS);
  await expect.poll(() => stepsOf(app)).toEqual([0, 0, 0]);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.press("Step");
  await expect(app.status).toHaveText("Paused.");
  const first = await stepsOf(app);
  const words = await page.locator(".lane").allTextContents();
  await app.press("Step");
  await expect(page.locator(".lane[aria-busy]")).toHaveCount(3);
  expect(await page.locator(".lane").allTextContents()).toEqual(words);
  await page.clock.runFor(1100);
  expect(await stepsOf(app)).not.toEqual(first);
});

test("a race is found as it was left, until it is run again", async ({ app, page }) => {
  await app.open("#no-three?size=8&seed=1&solver=search&vs=network");
  await app.solveAtMax();
  await expect(page.locator('.lane[data-outcome="solved"]')).toHaveCount(2);
  const verdict = await app.status.textContent();
  const lanes = await page.locator(".lane").allTextContents();
  await app.go("Queens");
  await app.go("No three");
  await expect(page.locator(".lane")).toHaveText(lanes);
  await page.reload();
  await expect(page.locator(".lane")).toHaveText(lanes);
  await expect(app.status).toHaveText(`${verdict} Solve runs it again from the start.`);
  await app.press("Reset");
  await page.reload();
  await expect.poll(() => stepsOf(app)).toEqual([0, 0]);
});

test("an experiment outlives a reload, and runs only the trials that were not kept", async ({
  app,
  page,
}) => {
  await app.open(`${TWINS}&trials=10`);
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Finished/);
  const [rows, csv] = [await rowsOf(app), await app.saved("Save as CSV")];
  await page.reload();
  await expect(app.status).toHaveText(/^Finished/);
  expect(await app.saved("Save as CSV")).toBe(csv);

  await page.addInitScript(() => {
    const key = Object.keys(sessionStorage).find((it) => it.endsWith("experiment automorphic"));
    const stored = JSON.parse(sessionStorage.getItem(key));
    if (stored) stored.results = stored.results.filter(([index]) => index % 2 === 0);
    if (stored) sessionStorage.setItem(key, JSON.stringify(stored));
  });
  await page.reload();
  await expect(app.status).toHaveText(/^Stopped after 10 of 20 trials/);
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Finished/);
  expect(await rowsOf(app)).toEqual(rows);
  await app.press("Reset");
  await page.reload();
  await expect(app.status).toHaveText("Press Solve to run 20 trials.");
});

test("every puzzle can race", async ({ app }) => {
  await app.open("#queens");
  await app.field("Speed").selectOption("max");
  for (const { name } of pegboard("list").puzzles) {
    await app.visit(`#${name}?seed=1&mode=race`);
    await app.press("Solve");
    await expect(app.status).toHaveText(/^(Solved|Impossible): /);
    await expect(app.page.locator(".lane :is(canvas, .tokens):visible")).toHaveCount(2);
  }
});

test("an experiment gives the command's counts, saves them, and opens any trial", async ({
  app,
}) => {
  await app.open(`${TWINS}&trials=120;population=20,6`);
  await app.press("Solve");
  await expect(app.status).toHaveText("Finished: 480 trials.");
  const native = pegboard("compare", await app.link());
  expect((await rowsOf(app)).map((row) => row.slice(0, 3))).toEqual(
    native.results.map(({ value, solver, solved }) => [value, titled(solver), `${solved} of 120`]),
  );
  await expect(app.page.locator(".findings li")).toHaveText(
    native.comparisons.map(({ sentence }) => titled(sentence)),
  );
  const runs = ({ results }) =>
    results.flatMap((it) =>
      it.runs.map((run) => `${it.solver},${it.value},${run.seed},${run.outcome},${run.steps}`),
    );
  expect(runs(JSON.parse(await app.saved("Save as JSON")))).toEqual(runs(native));
  const records = (await app.saved("Save as CSV")).trim().split("\n").slice(1);
  expect(records.map((record) => record.replace(/,[^,]*$/, ""))).toEqual(runs(native));

  await app.expectAccessible();
  await app.tab("Solved within");
  await expect(app.panel.getByRole("img")).toHaveAccessibleName(/^% of trials solved/);
  await app.tab("Open a trial");
  await app.expectAccessible();
  await app.field("Contender").selectOption(titled("twin-ga at population 20"));
  await app.field("Seeds").selectOption("from 101");
  const trial = native.results[1].runs.findLast(({ outcome }) => outcome === "solved");
  await app.page.getByRole("button", { name: `Seed ${trial.seed}: solved` }).click();
  await expect(app.status).toHaveText(/^Solved/);
  expect(await app.number("Step")).toBe(trial.steps);
  await app.press("Back to the experiment");
  await expect(app.status).toHaveText("Finished: 480 trials.");
});

test("evolution is set against blind guessing, and a dot opens its trial", async ({
  app,
  page,
}) => {
  await app.open("#automorphic?size=3&solver=exact&seed=1");
  await choose(app, /^Against blind guessing/);
  await app.type("Trials", 6);
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Finished: (?=.*Twin genetic)(?=.*Blind guessing)/);
  const steps = pegboard("compare", await app.link()).results[1].runs.map((run) => run.steps);
  const dots = page.locator('.dots:is([data-contender="1"] > *)');
  const heights = [...(await dots.getAttribute("d")).matchAll(/M\S+ ([\d.]+)/g)].map(
    (it) => +it[1],
  );
  // Height goes by the logarithm of the work.
  const slopes = steps
    .slice(1)
    .map((it, at) => (heights[at + 1] - heights[0]) / Math.log(it / steps[0]));
  expect(heights).toHaveLength(6);
  for (const slope of slopes) expect(slope).toBeCloseTo(-Math.abs(slopes[0]));

  const { x, y, width } = await dots.boundingBox();
  await page.mouse.click(x + width / 2, y);
  await expect(app.status).toHaveText(/^Solved/);
  expect([await app.value("solver"), await app.number("Step")]).toEqual([
    "blind",
    Math.max(...steps),
  ]);
});

test("an experiment can be cancelled in the middle of a trial, and goes on", async ({ app }) => {
  await app.open(`${ENDLESS}&trials=5;max-steps=1000000000000`);
  await app.press("Solve");
  await expect(app.page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(app.status).toHaveText("Press Solve to run 15 trials.");

  await app.tab("Contenders");
  await app.type("Step limit", "10,000");
  await app.type("Trials", 12);
  await app.press("Solve");
  await expect(app.page.locator(".progress")).toContainText(/[1-9]\d* of 36/);
  await app.press("Pause");
  await app.press("Solve");
  await expect(app.status).toHaveText("Finished: 36 trials.");
  expect((await rowsOf(app)).map((row) => row[1])).toEqual(Array(3).fill("0 of 12"));
});

test("a bad plan is named and changes nothing, and a range goes with its solver", async ({
  app,
}) => {
  await app.open("#no-three?solver=network&trials=5;sweeps=10..30/10");
  await app.type("Values", "0..5");
  await expect(app.alert).toContainText("sweeps must be a whole number from 1");
  expect(await app.value("trials")).toBe("5;max-steps=10000000;sweeps=10,20,30");
  await app.field("Solver").selectOption("search");
  expect(await app.value("trials")).toBe("5;max-steps=10000000");
  await app.field("Vary").selectOption("size");
  await app.type("Values", "8 200");
  await expect(app.status).toContainText("takes sizes up to");
});

test("a published table is rerun with one click", async ({ app }) => {
  await app.open("#queens");
  await choose(app, /table, 25 trials/);
  await expect(app.page.getByText("Finished: 200 trials.")).toBeVisible();
  const options = "--set preset=published --set target=0001 --trials 25 --seed 1".split(" ");
  const [{ solved, generations }] = pegboard("compare", "automorphic", ...options).results;
  const ours = `${generations.best} / ${generations.mean.toFixed(0)}`;
  expect((await rowsOf(app))[7].slice(0, 5)).toEqual([
    "0001",
    titled("twin-ga"),
    "4 / 10",
    ours,
    `${solved} of 25`,
  ]);
  await app.expectAccessible();

  await app.page.locator(".brand").click();
  await app.press("Back to the list");
  await expect(app.page.getByText("Does it reproduce?")).toBeVisible();
  await app.expectAccessible();
  await app.page.getByRole("button", { name: /^The ring/ }).click();
  await expect(app.page.getByText("Finished: all 50 solutions")).toBeVisible();
  const [centre, inner, outer, corners] = (await rowsOf(app)).map((row) =>
    Number.parseInt(row[2], 10),
  );
  expect(Math.max(centre, corners)).toBeLessThan(Math.min(inner, outer));
  await app.expectAccessible();
});

test("a solver finds its settings as it left them", async ({ app }) => {
  await app.open("#no-three?solver=network&sweeps=77&symmetry=rot2");
  await app.field("Solver").selectOption("search");
  expect(await app.value("symmetry")).toBe("auto");
  await app.field("Solver").selectOption("network");
  expect([await app.value("sweeps"), await app.value("symmetry")]).toEqual(["77", "rot2"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("four boards and Solve are in view together", async ({ app }) => {
    await app.open(`${ENDLESS},network`);
    await expect(app.page.locator(".lane canvas")).toHaveCount(4);
    for (const part of [...(await app.page.locator(".lane").all()), app.button("Solve")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
