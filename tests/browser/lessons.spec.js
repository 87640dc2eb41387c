import { expect, PHONE, test } from "./harness.js";

const OWN = `Lesson: <b>Mine</b>

step: First
<img src=x onerror=alert(1)> “Ünï”
link: queens?size=4&given=(1:2)&mode=challenge
task: Add three.
check: solved
step: Second
link: sudoku?size=4
`.replaceAll("\n", "\r\n");

const card = (app) => app.page.getByRole("region", { name: "Lesson", exact: true });

/** Waits for the address, which may be a second behind the screen. */
async function addressWith(app, pattern) {
  await expect(app.page).toHaveURL(pattern);
  return new URL(app.page.url()).hash;
}

test("a lesson confirms a task, and keeps the place and the work", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await app.press("What counts as a line, and the network");
  await expect(card(app).getByRole("heading")).toBeFocused();
  await expect(app.button("Solve")).toBeHidden();
  await app.click([0, 0]);
  await expect(app.score).toHaveText("3 of 14");
  await expect(card(app)).not.toContainText("Done");
  await app.click([5, 6]);
  await expect(card(app)).toContainText("Only one piece");
  await app.click([0, 0]);
  await expect(card(app)).toContainText("Done");

  await app.press("Next", 2);
  await app.press("Solve");
  await expect(card(app)).toContainText("Done");
  await page.reload();
  await expect(card(app)).toContainText("3 of 7");
  await expect(card(app)).toContainText("Done");
  await app.type("Size", 8);
  await expect(card(app)).toContainText("Size must stay 7");
  await app.press("Start over");
  await expect(app.score).toHaveText("4 of 14");
  await app.press("Previous", 2);
  await expect(card(app)).toContainText("Done");
  await page.goBack();
  await expect(card(app)).toContainText("2 of 7");
  await app.press("Leave the lesson");
  await expect(card(app)).toBeHidden();
  await expect(app.button("Solve")).toBeVisible();
});

test("a task is not done by a solution that its words do not ask for", async ({ app }) => {
  await app.open("#automorphic?lesson=twins:1");
  await app.type("Your number", 625);
  await expect(card(app)).toContainText("not the one that the task asks for");
  await app.type("Your number", 376);
  await expect(card(app)).toContainText("Done");
  await app.type("Your number", 3769);
  await expect(card(app)).not.toContainText("Done");

  await app.visit("#no-three?lesson=spaces:3");
  await app.field("Speed").selectOption({ label: "Max" });
  await app.press("Solve");
  await expect(card(app)).toContainText("Done");
});

test("every step of every lesson opens, with its controls in sight", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open();
  await app.press("Lessons");
  for (let lesson = 0; lesson < 7; lesson++) {
    await page.locator("#library li button").nth(lesson).click();
    await expect(card(app)).toContainText(/^1 of/);
    const count = Number((await card(app).textContent()).split(" ")[2]);
    for (let step = 1; step <= count; step++) {
      await expect(card(app)).toContainText(`${step} of ${count}`);
      const isByHand = await page.evaluate(() => document.body.matches(".in-challenge"));
      await expect(isByHand ? app.status : app.button("Solve"), page.url()).toBeInViewport();
      await expect(app.alert).toHaveCount(0);
      await app.press(step < count ? "Next" : "Finish");
    }
  }
});

test("a short link opens a step, and a wrong one says why", async ({ app }) => {
  await app.open("#queens?lesson=clauses:4");
  await expect(card(app)).toContainText("No solution");
  await expect(app.score).toHaveText("0 of 3");
  await app.visit("#queens?lesson=clauses:9");
  await expect(app.alert).toContainText("steps 1 to 7");
  await app.visit("#queens?lesson=nope");
  await expect(app.alert).toContainText('no lesson "nope"');
});

test("a teacher's file opens as text, and travels in the link", async ({ app, page }) => {
  await app.open("#queens?size=5&given=(1:1)");
  await app.openLibrary();
  await app.openFile(OWN.replace("size=4", "size=0"), "mine.txt");
  await expect(app.alert).toContainText("mine.txt: line 5");
  await expect(app.score).toHaveText("1 of 5");

  await app.openFile(await app.saved("Save a template"));
  await expect(card(app)).toContainText("My lesson");

  await app.openLibrary();
  await app.openFile(Buffer.from(`\ufeff${OWN}`, "utf16le"));
  await expect(card(app)).toContainText("<img src=x onerror=alert(1)> “Ünï”");
  await app.click([1, 3], [2, 0], [3, 2]);
  const link = await addressWith(app, /4:3\)/);
  await page.evaluate(() => sessionStorage.clear());
  await app.open(link);
  await expect(card(app)).toContainText("<b>Mine</b>");
  await expect(card(app)).toContainText("Done");
  await app.press("Next");
  await expect(app.score).toHaveText("0 of 16");
});

test("a challenge hides the solvers, and keeps its pieces and the work", async ({ app, page }) => {
  await app.open("#queens?size=4&given=(1:2)&mode=challenge");
  await expect(page.getByRole("heading", { name: "Challenge" })).toBeVisible();
  for (const name of ["Solve", "Step", "Compare", "Count all", "Next solution"])
    await expect(app.button(name)).toBeHidden();
  await app.click([1, 3], [0, 1]);
  await expect(app.alert).toContainText("the queen on (1, 2)");
  await app.drag([0, 1], [0, 2]);
  await app.click([2, 0]);
  await app.open(await addressWith(app, /shown=\(1:2,2:4,3:1\)/));
  await expect(app.status).toBeVisible();
  await app.click([3, 2]);
  await expect(app.status).toHaveText(/^Solved/);
  await app.press("Clear");
  await expect(app.score).toHaveText("1 of 4");
  await app.press("Undo");
  await expect(app.status).toHaveText(/^Solved/);

  await app.open(
    "#no-three?size=3&given=(1:1)&shown=(1:2,1:3,2:1,2:3,3:1,3:2)&mode=challenge&rev=1",
  );
  await expect(app.status).toContainText("(1, 1), which is missing");
  await app.visit("#sat?mode=challenge");
  await expect(app.alert).toContainText("not solved by hand");
  await expect(app.button("Solve")).toBeVisible();
});

test("digits and paths are the student's work in a challenge too", async ({ app, page }) => {
  await app.open("#sudoku?size=4&given=0034341221434321&mode=challenge");
  await expect(app.status).toBeVisible();
  for (const column of [0, 1]) {
    await app.click([0, column]);
    await app.press(`${column + 1}`);
  }
  await expect(app.status).toHaveText(/^Solved/);

  await app.visit("#automorphic?size=3&mode=challenge");
  await app.type("Your number", 76);
  await expect(app.alert).toContainText("Digits must stay 3");
  await app.type("Your number", 376);
  await page.reload();
  await expect(app.status).toHaveText(/^Solved/);
  await expect(app.field("Your number")).toHaveValue("376");

  await app.visit("#nine-dots?size=2&mode=challenge");
  await expect(app.status).toBeVisible();
  await expect(app.button("Dots")).toBeHidden();
  await app.click([0, 0], [0, 1], [-1, 1], [-1, 0]);
  await expect(app.status).toHaveText(/^Solved/);
});

test("the lit line follows each step, and holds still at speed", async ({ app, page }) => {
  await app.open("#queens?size=30&solver=backtrack&preset=textbook");
  const [code, lit] = [page.locator(".pseudocode"), page.locator(".pseudocode [aria-current]")];
  await expect(code).toBeHidden();
  await app.tab("Method");
  await expect(app.panel).toContainText("Lehmer");
  await app.press("Step");
  await expect(lit).toContainText("put a queen");
  await app.press("Back");
  await expect(lit).toContainText("begin with");

  await app.field("Speed").selectOption("1000");
  await app.press("Solve");
  const gaps = await code.evaluate(
    (list) =>
      new Promise((resolve) => {
        const times = [];
        new MutationObserver(() => {
          if (times.push(performance.now()) === 2) resolve(times[1] - times[0]);
        }).observe(list, { attributes: true, subtree: true });
      }),
  );
  expect(gaps).toBeGreaterThan(333);
});

test("arrow keys in the examples add one entry to the history", async ({ app, page }) => {
  await app.open("#queens");
  const before = await page.evaluate(() => history.length);
  await expect(app.field("Example")).toBeVisible();
  for (let count = 0; count < 3; count++) await app.field("Example").press("ArrowDown");
  await expect(app.note).toContainText("One of the 92");
  expect(await page.evaluate(() => history.length)).toBe(before + 1);
});

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, ...device });

    test("lessons and challenges fit the screen and pass axe", async ({ app, page }) => {
      // This seed ends on a full board, which has the longest score.
      await app.open("#queens?size=3&solver=dpll&preset=published&seed=4&lesson=clauses:4");
      await app.press("Solve");
      await expect(card(app)).toContainText("Done");
      await expect(app.score).toHaveText("3 queens, unsolved");
      await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
      await app.tab("Method");
      expect(await app.accessibilityProblems()).toEqual([]);
      await app.press("Lessons");
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await app.accessibilityProblems()).toEqual([]);
      await app.visit("#queens?given=(1:1)&mode=challenge");
      await expect(app.status).toBeInViewport();
      expect(await app.accessibilityProblems()).toEqual([]);
    });
  });
}
