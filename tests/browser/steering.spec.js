// The search tree, Run to, You choose and lockstep, as a learner uses them.

import { expect, PHONE, pegboard, test } from "./harness.js";

const queens = (size, preset) => `#queens?size=${size}&solver=backtrack&preset=${preset}&seed=1`;
const nodes = (page, look) => page.locator(`[role=tabpanel] [data-look="${look}"]`);
const caption = (page) => page.locator("#tree-caption");

async function runTo(app, name) {
  await app.press("Run to");
  await app.page.getByRole("group", { name: "Events" }).getByRole("button", { name }).click();
}

test("the tree follows a run, previews a node, goes there and saves", async ({ app, page }) => {
  await app.open(queens(4, "plain-backtracking"));
  // By hand: (1, 1) and (2, 3) leave row 3 nothing, and (1, 1), (2, 4), (3, 2) leave row 4 nothing.
  await runTo(app, "Next dead end");
  await expect(caption(page)).toHaveText("2 nodes, 1 dead end.");
  await app.press("Next dead end");
  await expect(caption(page)).toHaveText("4 nodes, 2 dead ends.");
  await expect(nodes(page, "untried")).toHaveCount(3);
  await expect(nodes(page, "stuck")).toHaveAccessibleName(/\(3, 2\): dead end/);
  await expect(page.locator('#timeline-marks [data-kind="dead-end"]')).toHaveAttribute(
    "d",
    /^(M[^M]+){2}$/,
  );

  const step = await app.value("step");
  await nodes(page, "dead-end").hover();
  await expect(app.score).toHaveText("2 of 4");
  expect(await app.value("step")).toBe(step);
  await page.mouse.move(0, 0);
  await expect(app.score).toHaveText("3 of 4");
  const saved = await app.saved("Save tree");
  expect(saved).toMatch(/^<svg .*<title>Search tree. 4 nodes.*>untried</);

  const tree = page.getByRole("tree", { name: "Search tree" });
  for (const key of ["Home", "ArrowDown"]) await tree.press(key);
  await expect(app.score).toHaveText("1 of 4");
  await tree.press("Enter");
  await expect(caption(page)).toHaveText("1 node, 0 dead ends.");
  await expect(tree).toBeFocused();

  await app.solveAtMax();
  await expect(nodes(page, "solution")).toHaveCount(1);
  await runTo(app, "Last dead end");
  await expect(caption(page)).toHaveText("4 nodes, 2 dead ends.");
  await app.tab("Steps");
  await app.panel.getByRole("button").last().click();
  await expect(app.score).toHaveText("1 of 4");
  expect(await app.accessibilityProblems()).toEqual([]);
});

test("a huge tree is folded to fit, and loses no node", async ({ app, page }) => {
  await app.open(`${queens(28, "plain-backtracking")}&step=400000`);
  await expect(caption(page)).toHaveText(/^\d{3},\d{3} nodes/);
  const { drawn, overlaps, outside } = await page.getByRole("tree").evaluate((tree) => {
    const items = [...tree.querySelectorAll("[role=treeitem]")];
    const room = tree.getBoundingClientRect();
    const boxes = items.flatMap((it) => it.querySelector("text")?.getBoundingClientRect() ?? []);
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const count = ({ ariaLabel, dataset: { look } }) => {
      const number = (pattern) => Number(ariaLabel.match(pattern)?.[1].replaceAll(",", "") ?? 1);
      if (look === "wedge") return number(/([\d,]+) nodes? folded/);
      return look === "untried" ? 0 : number(/\. ([\d,]+) (options|decisions)/);
    };
    return {
      drawn: items.slice(1).reduce((all, it) => all + count(it), 0),
      overlaps: boxes.filter((a, at) => boxes.slice(0, at).some((b) => meet(a, b))).length,
      outside: boxes.filter(({ left, right }) => left < room.left || right > room.right).length,
    };
  });
  await expect(caption(page)).toContainText(`${drawn.toLocaleString("en-US")} nodes`);
  expect({ overlaps, outside }).toEqual({ overlaps: 0, outside: 0 });
});

test("a learner steers, takes back and hands over, and the link replays it", async ({
  app,
  page,
}) => {
  await app.open(`${queens(6, "forward-checking")}&speed=max`);
  await app.press("You choose");
  await expect(app.status).toHaveText("Your turn.");
  await app.press("Solve");
  await expect(page.locator("#toast")).toContainText("your turn");
  await app.click([0, 1]);
  await expect(app.button("4: a queen on (2, 4)")).toBeVisible();
  await app.click([1, 1]);
  await app.press("6: a queen on (2, 6)");
  await expect.poll(() => app.value("choices")).toBe("0:r1c2,1:r2c6");
  await app.press("Take back");
  await expect(app.button("6: a queen on (2, 6)")).toBeVisible();
  expect([await app.value("choices"), await app.value("given")]).toEqual(["0:r1c2", null]);
  await app.press("Undo");
  expect(await app.value("choices")).toBe("0:r1c2,1:r2c6");
  await page.reload();
  await expect(app.button("You choose")).toHaveAttribute("aria-pressed", "true");
  await expect(app.status).toHaveText("Your turn.");
  await page.getByRole("treeitem", { name: "A queen on (2, 5): untried" }).click();
  await expect.poll(() => app.value("choices")).toBe("0:r1c2,1:r2c5");
  await app.press("Run to");
  expect(await app.accessibilityProblems()).toEqual([]);

  await app.press("Hand over");
  await expect(app.status).toHaveText(/^Solved/);
  const [yours] = (await caption(page).textContent()).match(/^\d+ nodes/);
  await expect(page.locator("#tally")).toContainText(`With you${yours}`);
  const choices = await app.value("choices");
  const alone = pegboard("solve", queens(6, "forward-checking"));
  const steered = pegboard("solve", `${queens(6, "forward-checking")}&choices=${choices}`);
  expect(await app.value("step")).toBe(`${steered.steps}`);
  expect(steered.steps).not.toBe(alone.steps);
  const [, own] = (await page.locator("#tally").textContent()).match(/Alone(\d+ nodes)/);
  await app.press("Reset");
  await app.press("Solve");
  await expect(caption(page)).toContainText(own);
});

test("a flip disturbs a solved network, and a keypad chooses a digit", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open("#no-three?size=6&solver=network&seed=1&speed=max");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  const step = await app.value("step");
  await app.press("You choose");
  await expect(app.canvas).toBeInViewport({ ratio: 1 });
  await expect(async () => {
    await app.click([2, 3]);
    expect(await app.value("choices")).toMatch(RegExp(`^(\\d+\\.)?${step}:r3c4`));
  }).toPass();
  await expect(app.status).toHaveText(/^Solved/);
  expect(await app.value("step")).not.toBe(step);

  await app.visit("#sudoku?size=4&solver=backtrack&preset=plain-backtracking&seed=1&speed=max");
  await app.press("You choose");
  await expect(page.getByRole("group", { name: "Options" })).toBeInViewport();
  await app.click([2, 1]);
  await app.press("3");
  await expect.poll(() => app.value("choices")).toBe("0:r3c2-3");
  expect(await app.value("given")).toBeNull();
});

test("Pause calls off Run to, and `hide` takes the new controls away", async ({ app, page }) => {
  await app.open(queens(40, "plain-backtracking"));
  await runTo(app, "Next solution");
  await app.press("Pause");
  await app.press("Step");
  await expect(app.score).toHaveText("1 of 40");

  await app.visit(
    `${queens(4, "forward-checking")}&choices=0:r1c2&step=99&hide=solver,player,details`,
  );
  await expect(app.status).toHaveText(/^Solved/);
  for (const name of ["You choose", "Run to", "Take back"])
    await expect(app.button(name)).toBeHidden();
  await expect(page.getByRole("tab")).toHaveCount(0);
});

test("the ladder goes in lockstep, and a reload finds it where it was", async ({ app, page }) => {
  await app.open("#queens");
  await app.press("Compare");
  await page.getByRole("button", { name: "Three ways to backtrack" }).click();
  await app.press("Step", 3);
  const newest = page.locator('.lane [data-look="now"]');
  await expect(newest).toHaveCount(3);
  await expect(newest.first()).toHaveAccessibleName(/\(3, 5\)/);
  await page.reload();
  await expect(newest.first()).toHaveAccessibleName(/\(3, 5\)/);
  await app.solveAtMax();
  await expect(app.status).toHaveText(
    /^Solved: by .* in 75 nodes, .* in 88 nodes and .* in 113 nodes/,
  );
  expect(await app.accessibilityProblems()).toEqual([]);
});
