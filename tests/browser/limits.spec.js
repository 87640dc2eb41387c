// The limits that only the page meets, each tried just under and just over.

import fs from "node:fs";
import { expect, formulaOf, test } from "./harness.js";
import { LIMITS } from "./page-limits.js";

const grouped = (number) => number.toLocaleString("en-US");

test("the manual gives just these limits", () => {
  const rows = fs.readFileSync("docs/limits.md", "utf8").matchAll(/^\| Page +\|(.*?)\|(.*?)\|/gm);
  const written = [...rows].map(([, what, most]) => [what.trim(), most.trim()]);
  const words = (most) => (most % 2 ** 20 ? grouped(most) : `${most >> 20} MB`);
  const tried = Object.entries(LIMITS).map(([what, most]) => [what, words(most)]);
  expect(written.sort()).toEqual(tried.sort());
});

test("Undo goes back as far as its limit, and a reload keeps a part", async ({ app, page }) => {
  await app.open("#sat?seed=1&given=a0");
  const steps = LIMITS["Undo steps for each puzzle"];
  const depths = await page.evaluate(async (steps) => {
    const { UndoHistory } = await window.pageModule("state/history.js");
    return [steps, steps + 1].map((count) => {
      const history = new UndoHistory();
      for (let step = 1; step <= count; step++) history.record({ link: `${step}`, results: {} });
      return [history.undo.length, history.undo[0].link];
    });
  }, steps);
  expect(depths).toEqual([
    [steps, "1"],
    [steps, "2"],
  ]);

  const stored = (length) =>
    page.evaluate(async (length) => {
      const { recall } = await window.pageModule("base/storage.js");
      const { store } = await window.pageModule("state/store.js");
      store.history.undo = ["x".repeat(length - 1), "y"].map((link) => ({ link, results: {} }));
      dispatchEvent(new Event("pagehide"));
      return recall("history sat").undo.length;
    }, length);
  const most = LIMITS["Characters of undo steps kept over a reload"];
  expect([await stored(most), await stored(most + 1)]).toEqual([2, 1]);
});

test("storage takes an entry at the limit, and a longer one lasts until a reload", async ({
  app,
  page,
}) => {
  await app.open("#queens");
  const most = LIMITS["Characters in one entry of browser storage"];
  const lengths = await page.evaluate(async (most) => {
    const { keep, recall } = await window.pageModule("base/storage.js");
    return [most, most + 1].map((length) => {
      keep("exercise", "x".repeat(length - 2));
      const stored = Object.entries(sessionStorage).find(([key]) => key.endsWith(" exercise"));
      return [stored?.[1].length ?? 0, recall("exercise").length + 2];
    });
  }, most);
  expect(lengths).toEqual([
    [most, most],
    [0, most + 1],
  ]);
});

test("a link at the limit is in the address and is shared, and a longer one is a file", async ({
  app,
  page,
}) => {
  await app.open("#sat");
  const most = LIMITS["Characters of a link"];
  const links = await page.evaluate(
    async ([formula, most]) => {
      const { Link } = await window.pageModule("../lib/pegboard.js");
      const linkOf = (count, seed) =>
        Link.open(`#sat?seed=${seed}`).setup.amended("given", formula.slice(0, count).join("|"))
          .link;
      let count = 0;
      for (let more = 4096; more >= 1; more >>= 1)
        if (linkOf(count + more, 1).length <= most) count += more;
      // The seed's digits make up the last few characters.
      const short = most - linkOf(count, 1).length;
      return [short, short + 1].map((zeros) => linkOf(count, `1${"0".repeat(zeros)}`));
    },
    [formulaOf(8192).split("|"), most],
  );
  expect(links.map(({ length }) => length)).toEqual([most, most + 1]);

  for (const [link, address, words] of [
    [links[0], links[0], "too long for a QR code"],
    [links[1], "#sat", `${grouped(most + 1)} characters, and the limit is ${grouped(most)}`],
  ]) {
    await app.visit("#queens");
    await app.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, link);
    await app.expectPuzzle("sat");
    await app.press("Share");
    await expect(page.getByRole("dialog")).toContainText(words);
    expect(await app.link()).toBe(address);
  }
});

test("a formula at the limit can be edited, and a longer one only solved", async ({ app }) => {
  await app.open("#sat");
  const formula = (length) => "a & b\n#".padEnd(length, `${"x".repeat(98)}\n#`);
  const most = LIMITS["Characters of a formula that can be edited"];
  await app.openFile(formula(most + 1));
  await expect(app.field("Formula")).not.toBeEditable();
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  await app.openFile(formula(most));
  await expect(app.field("Formula")).toBeEditable();
});

test("a reload keeps an experiment's trials up to the limit, and Solve runs the rest", async ({
  app,
  page,
}) => {
  const most = LIMITS["Trials kept over a reload"];
  const [kept, all] = [most, most + 1].map(grouped);
  await app.open(`#queens?size=1&solver=backtrack&seed=1&trials=${most + 1}`);
  await app.press("Solve");
  await expect(app.status).toHaveText(`Finished: ${all} trials.`);
  await page.reload();
  await expect(app.status).toHaveText(new RegExp(`^Stopped after ${kept} of ${all} trials`));
  await app.press("Solve");
  await expect(app.status).toHaveText(`Finished: ${all} trials.`);
});

test("lessons and formulas are read up to their limits", async ({ app, page }) => {
  await app.open("#queens");
  const answers = await page.evaluate(async (limits) => {
    const wasm = await window.pageModule("../lib/pegboard.js");
    const step = "step: S\nlink: queens\n";
    const readers = [
      ["Steps of a lesson", (count) => wasm.readLesson(`lesson: L\n${step.repeat(count)}`)],
      [
        "Characters in a lesson's or a step's title",
        (length) => wasm.readLesson(`lesson: ${"é".repeat(length)}\n${step}`),
      ],
      ["Bytes of a lesson", (bytes) => wasm.readLesson(`lesson: L\n${step}`.padEnd(bytes, "x"))],
      ["Size of a formula", (bytes) => new wasm.SatProblem("a\n# ".padEnd(bytes, "x"))],
    ];
    const answer = (read, amount) => {
      try {
        return read(amount) && "read";
      } catch (error) {
        return error.message;
      }
    };
    return readers.map(([what, read]) => [0, 1].map((more) => answer(read, limits[what] + more)));
  }, LIMITS);
  const refusals = ["50 steps", "100 characters", "20,000 bytes", "8 MB"];
  expect(answers).toEqual(refusals.map((words) => ["read", expect.stringContaining(words)]));
});
