import { expect, PHONE, pegboard, test } from "./harness.js";

const family = (app, title) => app.page.locator(".family", { hasText: title });
const listed = (app) => app.page.locator(".clause-list button");

test("queens are placed, dragged and removed, and Solve keeps them", async ({ app }) => {
  await app.open("#queens?size=8&seed=1");
  await app.click([3, 1], [5, 3]);
  await expect(app.status).toHaveText("(4, 2) and (6, 4) share a falling diagonal.");
  await app.drag([5, 3], [4, 3]);
  await app.click([0, 0], [0, 0]);
  await expect(app.status).toHaveText("No queen is attacked, with 6 queens to go.");
  await app.tab("Rules as clauses");
  await app.press("Count all");
  await expect(app.page.locator("#count-result")).toHaveText("2 solutions.");

  await app.field("Speed").selectOption({ label: "Max" });
  const boards = new Set();
  for (const control of ["Solve", "Next solution"]) {
    await app.press(control);
    await expect(app.status).toHaveText(/^Solved/);
    boards.add(await app.value("shown"));
  }
  expect([...boards].map((board) => board.includes("4:2,5:4"))).toEqual([true, true]);
  await app.press("Next solution");
  await expect(app.status).toHaveText(/^Proved: .* besides the 2 boards seen/);
  await expect(app.score).toHaveText("8 of 8");
  expect(await app.value("shown")).toBe([...boards].at(-1));
});

test("a step says why, and the page's run is the terminal's", async ({ app }) => {
  await app.open("#queens?size=3&seed=1");
  await app.press("Step", 2);
  await expect(app.sentence).toHaveText(/^Decision 1: a queen stands on/);
  await app.press("Step");
  await expect(app.sentence).toHaveText(/^Forced: no queen .* attacks it along/);
  for (const link of ["size=30&seed=2", "size=12&solver=dpll&encoding=compact&seed=3"]) {
    await app.visit(`#queens?${link}`);
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    expect(await app.number("Step")).toBe(pegboard("solve", `#queens?${link}`).steps);
  }
});

test("a cell lights its clauses, and a clause its cells", async ({ app }) => {
  await app.open("#queens?size=8");
  await app.tab("Rules as clauses");
  await expect(app.page.locator("#families h2")).toContainText("744 clauses");
  await app.hover(0, 0);
  await expect(family(app, "falling")).toContainText("7 of 140");
  await expect(listed(app)).toHaveCount(23);
  await app.page.locator("#families h2").hover();
  await family(app, "rising").getByRole("button").click();
  await expect(listed(app).first()).toHaveText("¬p_1_2 ∨ ¬p_2_1");
  const before = await app.picture();
  await listed(app).first().hover();
  await expect.poll(() => app.picture()).not.toBe(before);
});

test("what the solver gets away with is not called solved", async ({ app }) => {
  await app.open("#queens?size=3&seed=1");
  await app.tab("Rules as clauses");
  for (const title of ["falling", "rising"])
    await family(app, title).getByRole("checkbox").uncheck();
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Finished: this is no solution.*diagonal/);
});

test("the queens to blame are named and marked", async ({ app }) => {
  await app.open("#queens?size=6&given=(1:1,2:3)");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Impossible.*To blame: the queen on \(1, 1\)\.$/);
  await expect(app.page.locator("#legend")).toContainText("To blame");
});

test("the largest boards are solved, and the clauses download", async ({ app }) => {
  for (const link of ["size=1000&solver=min-conflicts", "size=100"]) {
    await app.visit(`#queens?${link}&seed=1`);
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
  }
  await app.type("Size", 4);
  await app.page.getByText("Open and save").click();
  await app.field("Format").selectOption("dimacs");
  expect(await app.saved("Download")).toContain("p cnf 16 84\n");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("queens, sudoku and a formula show their board and Solve without scrolling", async ({
    app,
  }) => {
    for (const puzzle of ["queens", "sudoku", "sat"]) {
      await app.visit(`#${puzzle}`);
      // A formula scrolls in its frame, once the editor with the row of symbols has arrived.
      const frame = app.page.locator(".formula-editor > * + .code");
      const board = puzzle === "sat" ? frame : app.canvas;
      for (const part of [board, app.button("Solve")])
        await expect(part, puzzle).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("an edit in the middle of a run leaves the solver's queens out", async ({ app }) => {
  await app.open("#queens?size=8&seed=1&step=40");
  await expect(app.count("Step")).toHaveText("40");
  await app.click([7, 7]);
  await expect(app.score).toHaveText("1 of 8");
});
