// The learner's own encoding: written, listed, run on the board and marked.

import { expect, test } from "./harness.js";

const NO_BOXES = `forall i, j in 1..n: exists d in 1..n: p[i,j,d]
forall i, j, d in 1..n, k in j+1..n: ~p[i,j,d] | ~p[i,k,d]
forall i, j, d in 1..n, k in i+1..n: ~p[i,j,d] | ~p[k,j,d]
`;
const BOXES =
  "forall i, j, k, l, d in 1..n where i < k and (i-1)/2 = (k-1)/2 and (j-1)/2 = (l-1)/2:\n" +
  "  ~(p[i,j,d] & p[k,l,d])";

async function mark(app, text, words) {
  if (text) await app.field("Your clauses").fill(text);
  await app.press("Check my clauses");
  await expect(app.page.locator("#marking")).toHaveText(words);
}

test("sudoku's encoding forgets the boxes, is mended, and then solves", async ({ app, page }) => {
  await app.open("#sudoku?size=4&solver=backtrack&seed=1&panel=encoding");
  const [score, ownBoard] = [await app.score.textContent(), await app.picture()];
  await mark(app, NO_BOXES, /^Not yet: .*"No digit twice in a box"/);
  await expect(app.status).toHaveText(/^A counterexample/);
  expect(await app.picture()).not.toBe(ownBoard);
  await app.click([0, 0]);
  await expect(app.score).toHaveText(score);

  await mark(app, `${NO_BOXES}${BOXES}\n~p[1,1,1] | ~p[2,3,1]`, /^Not yet: your line 6 forbids/);
  await expect(page.locator(".mirror .blamed")).toHaveText("~p[1,1,1] | ~p[2,3,1]");
  await mark(app, NO_BOXES + BOXES, /^Right/);
  await app.field("Rule").selectOption("rows");
  await expect(page.locator("#marking")).toBeEmpty();

  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  await app.press("Ours");
  await expect(app.field("Your clauses")).toHaveValue(NO_BOXES + BOXES);
  expect(await app.link()).not.toContain("clauses=");
  await app.press("Undo");
  await expect(app.button("Yours")).toHaveAttribute("aria-pressed", "true");
  expect(await app.link()).toContain("clauses=");
});

test("the lecture's families are copied, listed, changed and kept", async ({ app, page }) => {
  await app.open("#queens?size=8&seed=1&panel=rules");
  await app.press("Copy all");
  const [field, rows] = [app.field("Your clauses"), page.locator(".statements summary")];
  await expect(rows).toContainText([8, 224, 8, 224, 140, 140].map((it) => `${it} clauses`));
  await mark(app, undefined, /^Right/);
  await rows.nth(5).click();
  await page.locator(".statements").getByRole("button", { name: "Later clauses" }).click();
  await expect(page.locator(".statements .pager")).toContainText("25 to 48 of 140");
  await page.locator(".statements").getByRole("button", { name: "Earlier clauses" }).click();
  await app.button("¬p_1_2 ∨ ¬p_2_1").hover();
  await expect(page.locator("#answer")).toHaveText("(1, 2) stays empty, or (2, 1) stays empty.");

  await field.fill("forall i in 1..n: p[i, 1/(3-i)]");
  await expect(app.alert).toContainText("with i = 3");
  await expect(page.locator('[data-underline="error"]')).toHaveText("p");
  await field.fill("");
  await app.press("For all");
  await field.pressSequentially("p[i,1] | p[i,0]");
  await expect(page.locator(".doubt").first()).toContainText("p_1_0 lies off the board");
  await field.fill("forall i in 1..n: p[i,1]");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Finished: this is no solution/);

  await page.evaluate(() => sessionStorage.clear());
  await app.open("#queens?size=4&panel=encoding");
  await expect(field).toHaveValue("forall i in 1..n: p[i,1]");
  await expect(app.button("Ours")).toHaveAttribute("aria-pressed", "true");
});
