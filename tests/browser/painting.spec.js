// What is painted on a board: its text, its legend and its motion.

import { expect, test } from "./harness.js";

/** Runs in the page. Paints some steps of each run at a phone's size, and says what was wrong. */
async function faultsIn({ links, smallestType }) {
  const [{ paintPicture }, { Legend }, { VIEWS }, wasm] = await Promise.all(
    ["render/picture.js", "render/legend.js", "views/table.js", "../lib/pegboard.js"].map(
      window.pageModule,
    ),
  );
  const context = new OffscreenCanvas(300, 300).getContext("2d");
  const faults = [];
  let texts = 0;
  for (const link of links) {
    const { setup } = wasm.Link.open(link);
    const layers = setup.layers(setup.given);
    const backdrop = VIEWS[setup.puzzle].backdrop(setup, layers);
    context.fillText = (text) => {
      texts++;
      if (context.font.match(/([\d.]+)px/)[1] < smallestType)
        faults.push(`${link}: ${text} is small`);
    };
    paintPicture(context, backdrop, layers, { width: 300, height: 300, smallestType });
    for (const layer of layers.filter((it) => it.role && (it.at ?? it.paths.flat()).length > 0)) {
      const list = document.createElement("ul");
      new Legend(list).show([layer], backdrop, "");
      if (list.children.length !== 1) faults.push(`${link}: no entry for ${layer.role}`);
    }
  }
  return { faults, texts };
}

test("no text on a board is too small, and every mark has an entry in the legend", async ({
  app,
  page,
}) => {
  await app.open("#queens");
  const links = [
    "#queens?size=30&given=(1:1,2:2)",
    `#sudoku?given=55${".".repeat(79)}`,
    "#magic-square?size=6",
    "#intersection",
    "#nine-dots?given=pen:(0,0)(2,2)",
  ];
  for (const smallestType of [12, 18]) {
    const { faults, texts } = await page.evaluate(faultsIn, { links, smallestType });
    expect(faults).toEqual([]);
    expect(texts).toBeGreaterThan(40);
  }
});

test("a sudoku's candidates are all alike, and are dots where they have no room", async ({
  app,
  page,
}) => {
  await app.open("#sudoku");
  const fontsAt = async (side) => {
    const [{ paintPicture }, { VIEWS }, { pencilLayer }, { store }] = await Promise.all(
      ["render/picture.js", "views/table.js", "views/shared/pencil.js", "state/store.js"].map(
        window.pageModule,
      ),
    );
    const [context, fonts] = [new OffscreenCanvas(side, side).getContext("2d"), []];
    context.fillText = () => fonts.push(context.font);
    const backdrop = { ...VIEWS.sudoku.backdrop(store.setup), numbered: false };
    paintPicture(context, backdrop, [pencilLayer(["159"], 9)], { width: side, height: side });
    return [fonts.length, new Set(fonts).size];
  };
  expect(await page.evaluate(fontsAt, 300)).toEqual([3, 1]);
  expect(await page.evaluate(fontsAt, 200)).toEqual([0, 0]);
});

test("a peg drops in unless motion is reduced, and axes wait until they are asked for", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=2");
  await app.canvas.evaluate((canvas) => {
    window.moves = 0;
    const count = () => (window.moves += canvas.hasAttribute("data-moving"));
    new MutationObserver(count).observe(canvas, { attributeFilter: ["data-moving"] });
  });
  const moves = () => page.evaluate(() => window.moves);
  await app.click([0, 0]);
  await app.picture();
  expect(await moves()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.click([0, 1], [1, 0], [1, 1]);
  await expect(app.status).toHaveText(/^Solved/);
  expect(await moves()).toBe(1);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await expect(page.locator("#legend")).not.toContainText("Symmetry");
  await app.tab("Symmetry");
  await expect(page.locator("#legend")).toContainText("Symmetry");
});
