import { expect, PHONE, pegboard, test } from "./harness.js";

/** The classic answer, as [row, column] on the screen, which is [-y, x]. */
const ANSWER = [
  [-2, 2],
  [0, 0],
  [0, 3],
  [-3, 0],
  [-1, 0],
];
const unit = async (app) => Number((await app.canvas.getAttribute("data-origin")).split(" ")[2]);

async function open(app, query = "") {
  await app.open(`#nine-dots?seed=1${query}`);
  await expect(app.score).toContainText("strokes");
}

test("clicks draw a path, and its corners can be dragged into a solution", async ({ app }) => {
  await open(app);
  await app.click(...ANSWER.with(2, [0, 2]));
  await expect(app.score).toHaveText("4 of 4 strokes");
  await expect(app.status).toContainText("7 of 9 dots covered");
  await app.drag([0, 2], [0.1, 2.85]);
  await expect(app.status).toHaveText(/^Solved/);
  await app.drag([0, 3], [-0.52, 3.01]);
  await expect(app.status).not.toHaveText(/^Solved/);
  await app.press("Undo");
  expect(await app.value("given")).toBe("pen:(2,2)(0,0)(3,0)(0,3)(0,1)");
});

test("one drag draws the whole path, without lifting the pen", async ({ app, page }) => {
  await open(app);
  await app.hover(...ANSWER[0]);
  await page.mouse.down();
  for (const spot of ANSWER.slice(1))
    await page.mouse.move(...(await app.at(...spot)), { steps: 12 });
  await page.mouse.up();
  await expect(app.status).toHaveText(/^Solved/);
});

test("the keyboard draws and takes back", async ({ app, page }) => {
  await open(app);
  await app.canvas.focus();
  for (const key of [
    "Enter",
    "ArrowRight",
    "Enter",
    "Shift+ArrowRight",
    "ArrowUp",
    "Enter",
    "Delete",
  ])
    await page.keyboard.press(key);
  expect(await app.value("given")).toBe("pen:(0,0)(2,0)");
});

test("nothing gives the trick away until a hint is asked for", async ({ app, page }) => {
  await open(app);
  const giveaway = /outside|beyond|past the|empty space/i;
  expect(await page.locator("body").innerText()).not.toMatch(giveaway);
  await app.press("Hint", 2);
  await expect(page.locator("#hint-box")).toContainText(giveaway);
  await app.press("Hint", 2);
  await expect(page.locator("#hint-box")).toContainText("This can be solved.");
});

test("dots are added, moved and removed, and any grid can be made", async ({ app }) => {
  await open(app, "&size=2");
  await app.press("Dots");
  await app.click([0, 3], [-1, 1]);
  await app.drag([0, 3], [1, 2]);
  expect(await app.value("given")).toBe("dots:(0,0)(1,0)(0,1)(2,-1)");
  await app.tab("Another grid");
  await app.type("Columns", 5);
  await expect(app.status).toHaveText("Cover 15 dots in 5 strokes.");
  await app.type("Rows", 13);
  await expect(app.alert).toContainText("1 to 64 dots");
  await expect(app.status).toHaveText("Cover 15 dots in 5 strokes.");
});

test("a last stroke that ends just off its line is put on it", async ({ app }) => {
  await open(app);
  await app.click(...ANSWER.slice(0, -1), [-0.45, 4 / (await unit(app))]);
  await expect(app.status).toHaveText(/^Solved/);
});

test("a moved dot keeps the allowance, and outlasts the path", async ({ app }) => {
  await open(app);
  await app.press("Dots");
  await app.drag([-2, 2], [-3, 3]);
  await expect(app.score).toHaveText("0 of 4 strokes");
  const dots = await app.value("given");
  await app.press("Dots");
  await app.click([0, 0], [0, 2]);
  await expect(app.score).toHaveText("1 of 4 strokes");
  await app.press("Clear");
  expect(await app.value("given")).toBe(dots);
  await app.press("Clear");
  expect([await app.value("given"), await app.value("strokes")]).toEqual([null, "auto"]);
});

test("a pasted genome gets its flaw named, and a bad one leaves the board alone", async ({
  app,
  page,
}) => {
  await open(app);
  await app.tab("Edit a genome");
  await app.type("Genome text", '[[0,2],[1,2],[2,2],"turn",[1,1],[1,0]]');
  await expect(app.status).toContainText("A T: the turn lies inside a stroke, at (1,2)");
  await app.tab("Flaws");
  await expect(app.panel).toContainText("100%");
  await app.tab("Edit a genome");
  await expect(page.locator("#main-panels .token")).toHaveText([
    "0,2",
    "1,2",
    "2,2",
    "turn",
    "1,1",
    "1,0",
  ]);
  await app.type("Genome text", "[[0,2],[7,7]]");
  await expect(app.alert).toContainText("(7,7), where there is no dot");
  await expect(app.status).toContainText("A T");
});

test("evolution runs as in a terminal, and the solution is replayed", async ({ app, page }) => {
  await open(app);
  // The replay is over in two seconds, so the page's clock stops where it begins.
  await app.status.evaluate((status) => {
    new MutationObserver(() => {
      if (!status.textContent.startsWith("Solved")) return;
      window.heldTime ??= performance.now();
      performance.now = () => window.heldTime;
    }).observe(status, { childList: true, characterData: true, subtree: true });
  });
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
  const after = async (milliseconds) => {
    await page.evaluate((milliseconds) => {
      window.heldTime += milliseconds;
      return new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    }, milliseconds);
    return app.canvas.evaluate((canvas) => canvas.toDataURL());
  };
  // By then the board's own cheer is over, and only the pen moves.
  const early = await after(1200);
  await expect.poll(() => after(100)).not.toBe(early);
  const { link } = pegboard("solve", "nine-dots", "--seed", "1");
  expect(await app.link()).toBe(link);
});

test("the view grows to hold a far corner", async ({ app }) => {
  await open(app);
  const before = await unit(app);
  await open(app, "&given=pen:(0,0)(2,30)");
  expect(await unit(app)).toBeLessThan(before / 3);
  expect((await app.at(-30, 2))[1]).toBeGreaterThan((await app.canvas.boundingBox()).y);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps solve it, with the board and Solve in view", async ({ app, page }) => {
    await open(app);
    for (const spot of ANSWER) await page.touchscreen.tap(...(await app.at(...spot)));
    await expect(app.status).toHaveText(/^Solved/);
    await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe("two lines", () => {
  test("the points meet at the exact crossing, as in a terminal", async ({ app }) => {
    await app.open("#intersection?seed=1&given=(0,0)(3,1)(0,2)(3,-1)");
    await app.tab("Crossing");
    await expect(app.panel).toContainText("(3/2,1/2)");
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    const link = await app.link();
    expect(pegboard("solve", link).link).toBe(link);
  });

  test("lines that are dragged parallel are called so", async ({ app }) => {
    await app.open("#intersection?seed=1&given=(-3,0)(3,1)(-3,2)(3,-1)");
    await app.tab("Crossing");
    await expect(app.panel).toContainText("Exact crossing");
    await app.drag([1, 3], [-3.1, 2.9]);
    await app.drag([-0.5, 0], [1.5, 0]);
    expect(await app.value("given")).toBe("lines:(-3,-2)(3,-1)(-3,2)(3,3)");
    await app.press("Solve");
    await expect(app.status).toHaveText(/^Impossible: the lines are parallel/);
  });
});
