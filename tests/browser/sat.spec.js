import fs from "node:fs";
import { expect, pegboard, skipWithout, test } from "./harness.js";

const panel = (app, title) =>
  app.page.locator(".panel", { has: app.page.getByRole("heading", { name: title }) });

test("a formula shows how it was read, and is answered in its own names", async ({ app }) => {
  await app.open("#sat");
  await app.field("Formula").fill("rain & (dry | rain -> wet) & !dry");
  await app.press("Solve");
  await expect(app.status).toHaveText(
    "Solved: the formula holds with rain and wet true, and the rest false.",
  );
  await expect(app.page.locator(".formula-notes")).toContainText("read as (dry ∨ rain) → wet");
  await expect(panel(app, "Answer")).toContainText("dryfalse");
  await app.open(await app.link());
  await expect(app.field("Formula")).toHaveValue("rain & (dry | rain -> wet) & !dry");
  await app.tab("Solutions");
  await app.press("Next solution");
  await expect(app.status).toHaveText(/^Proved: there is no answer besides/);
  await expect(panel(app, "Answer")).toContainText("dryfalse");
});

test("a formula's models are counted exactly, and never shown beside another", async ({ app }) => {
  const result = app.page.locator("#count-result");
  await app.open("#sat");
  await app.tab("Solutions");
  for (const [text, models] of [
    ["a | (b & c)", "5 solutions."],
    ["p cnf 70 1\n1 2 0", `${(3n << 68n).toLocaleString("en-US")} solutions.`],
  ]) {
    await app.field("Formula").fill(text);
    await expect(result).toBeEmpty();
    await app.press("Count all");
    await expect(result).toHaveText(models);
  }
  await app.field("Formula").fill("a |");
  await expect(result).toBeEmpty();
  await expect(app.page.getByRole("button", { name: "Count all" })).toBeDisabled();
});

test("an error names its place, keeps the text, and stops Solve", async ({ app }) => {
  await app.open("#sat");
  for (const [text, message] of [
    ["a &\n(b | <b>c</b>", /^line 2, column 6: "<" is no part/],
    ["(".repeat(100_000), /column 10001: brackets nest deeper/],
    ["p cnf 2000000000 1\n1 0", /^line 1, column 7: .* the limit is 1,000,000 variables/],
  ]) {
    await app.field("Formula").fill(text);
    await app.press("Solve");
    await expect(app.alert).toHaveText(message);
    await expect(app.field("Formula")).toHaveValue(text);
    await expect(app.count("Step")).toHaveCount(0);
  }
});

test("values in a link are checked, not believed", async ({ app }) => {
  for (const [values, status] of [
    [":01", /^Solved/],
    [":00", /^The formula is false/],
    [":1", /1 value for 2/],
  ]) {
    await app.visit(`#sat?given=a|b&shown=${values}&rev=1`);
    await expect(app.status).toHaveText(status);
  }
});

test("a SATLIB trailer, a header in a comment and an unused variable are read rightly", async ({
  app,
}) => {
  await app.open("#sat");
  await app.openFile("c p cnf 9 9\np cnf 3 1\n2 0\n%\n0\n");
  await expect(app.score).toHaveText("1 clause");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  expect(await app.value("shown")).toBe(":010");
});

test("Clear empties the editor, and Undo brings the text back", async ({ app }) => {
  await app.open("#sat");
  await app.press("Clear");
  await expect(app.field("Formula")).toHaveValue("");
  await app.field("Formula").fill("a | b");
  await expect(app.score).toHaveText("1 clause");
  await app.press("Clear");
  await expect(app.field("Formula")).toHaveValue("");
  await app.press("Undo");
  await expect(app.field("Formula")).toHaveValue("a | b");
});

test("a conflict shows its clause, its graph and what is learned", async ({ app }) => {
  await app.open("#sat");
  await app.field("Formula").fill("a | b\na | -b\n-a | c");
  await app.press("Step", 4);
  await expect(app.sentence).toHaveText(/^Conflict: every literal of clause 2/);
  await expect(app.page.locator("#main-panels .token-row[data-tone=bad]")).toContainText("false");
  await expect(app.panel.locator(".node text")).toHaveText(["conflict", "b", "¬a @1"]);
  await expect(app.panel.getByRole("heading")).toHaveText("Learned from the cut: (a)");
  await expect(app.panel.locator(".drawing")).toHaveAccessibleName(
    /b: b is true, forced, from ¬a\./,
  );
  await app.tab("Trail");
  await expect(app.panel).toContainText("Level 1¬a b");
  await app.press("Step");
  await expect(app.sentence).toHaveText(
    "Learn (a), and backjump from level 1 to 0. Now a is true.",
  );
});

test("a large graph is whole at any size, with each node on its side of the cut", async ({
  app,
}) => {
  await app.open("#no-three?size=8&solver=cdcl&seed=1&step=126");
  const [drawing, nodes] = [".drawing", ".node rect"].map((it) => app.panel.locator(it));
  await expect(drawing).toContainText("Cut");
  const count = await nodes.count();
  expect(count).toBeGreaterThan(25);
  for (const width of [1366, 360]) {
    await app.page.setViewportSize({ width, height: 768 });
    const faults = () =>
      drawing.evaluate((box) => {
        const rects = (selector) =>
          [...box.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
        const [room, all, [cut]] = [
          box.getBoundingClientRect(),
          rects(".node rect"),
          rects("path.cut"),
        ];
        const meet = (a, b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return [
          all.filter(
            (it) =>
              it.left < room.left ||
              it.right > room.right ||
              it.top < room.top ||
              it.bottom > room.bottom,
          ),
          all.filter((a) => all.some((b) => a !== b && meet(a, b))),
          rects(".node.active rect").filter((it) => it.right > cut.right),
          rects(".node.bad rect").filter((it) => it.left < cut.left),
        ].flat();
      });
    await expect.poll(faults).toEqual([]);
    await expect(nodes).toHaveCount(count);
  }
});

test("a long list keeps few rows in the page, and all can be reached", async ({ app }) => {
  await app.open("#sat");
  const { text } = pegboard("convert", "queens", "--size", "30", "--to", "dimacs");
  await app.openFile(text);
  await expect(app.score).toHaveText("43,270 clauses");
  await app.tab("Solutions");
  await app.field("List the clauses").selectOption({ label: "From 43,001" });
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved: every clause holds, with 30 of the 900/);
  await expect(panel(app, "Clauses 43,001 to 43,270")).toBeVisible();
  expect(await app.page.locator(".token-row").count()).toBeLessThan(150);
});

for (const [folder, puzzle] of [
  ["dimacs", "sat"],
  ["queens", "queens"],
  ["sudoku", "sudoku"],
]) {
  test(`the public ${folder} files give their answers`, async ({ app }) => {
    if (!process.env.PEGBOARD_CORPUS) skipWithout("corpus", "PEGBOARD_CORPUS is not set");
    const root = `${process.env.PEGBOARD_CORPUS}/${folder}`;
    const [, ...rows] = fs.readFileSync(`${root}/expected.tsv`, "utf8").trim().split("\n");
    await app.open(`#${puzzle}`);
    await app.field("Speed").selectOption({ label: "Max" });
    for (const cells of rows.map((row) => row.split("\t"))) {
      const answer = cells.at(-1);
      await app.openFile(fs.readFileSync(`${root}/${cells[0]}`));
      await expect(app.status).not.toHaveText(/^(Solved|Impossible|Press)/);
      await expect(app.note).toContainText("Read as");
      await app.press("Solve");
      await expect(app.status).toHaveText(
        ["UNSAT", "0"].includes(answer) ? /^Impossible/ : /^Solved/,
      );
      if (puzzle === "sudoku") expect(await app.value("shown")).toBe(answer);
    }
  });
}

test("text with an error survives a visit elsewhere, and is never shared as another formula", async ({
  app,
  page,
}) => {
  const editor = app.field("Formula");
  await app.open("#sat?given=a%26b");
  await editor.fill("a&b&(c |");
  await app.press("Share");
  await expect(app.alert).toContainText("line 1");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator("#toast")).toBeEmpty();
  await app.go("Queens");
  await expect(app.score).toHaveText("5 of 8");
  await app.go("Any formula");
  await expect(editor).toHaveValue("a&b&(c |");
  await app.button("Undo").dispatchEvent("click");
  await expect(editor).toHaveValue("a&b");
});
