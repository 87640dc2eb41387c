import { expect, test } from "./harness.js";

test("clues are typed or tapped in, and clashes show", async ({ app }) => {
  await app.open("#sudoku?size=4");
  await app.click([0, 0]);
  await app.page.keyboard.press("1");
  await app.click([1, 1]);
  await app.press("1");
  await expect(app.status).toHaveText("(1, 1) and (2, 2) share a box, and both hold 1.");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Impossible: the clues clash/);
  await app.press("Erase");
  await expect(app.status).toHaveText(/There is more than one solution/);
  await app.press("Count all");
  await expect(app.page.locator("#count-result")).toHaveText("72 solutions.");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved: the solution is not unique/);
});

test("a new puzzle has a unique solution, which the solver confirms", async ({ app }) => {
  await app.open("#sudoku");
  await app.press("New puzzle");
  await expect(app.status).toHaveText(/The solution is unique/);
  await app.solveAtMax();
  await expect(app.status).toHaveText("Solved: the solution is unique.");
  await app.press("Next solution");
  await expect(app.status).toHaveText(/^Impossible: there is no other solution/);
});
