// The board, the sentence, the panel and the player share one screen, in type that can be read.

import { expect, PHONE, test } from "./harness.js";

/** Every puzzle in the middle of a run, and every mode. */
const VIEWS = [
  "no-three?solver=network&step=230",
  "queens?solver=backtrack&step=12",
  "sudoku?size=4&given=1000002003000004&step=2",
  "sat?step=14",
  "self-describing?step=30",
  "automorphic?step=30",
  "magic-square?step=30",
  "nine-dots?step=3",
  "intersection?step=3",
  "queens?size=6&given=(1:2)&mode=challenge",
  "no-three?size=7&lesson=lines:3",
  "queens?size=8&solver=backtrack&vs=dpll,cdcl,min-conflicts",
  "queens?size=8&solver=cdcl&panel=tree&step=150",
  "queens?size=8&solver=backtrack&panel=steps&step=40",
  "automorphic?solver=simple-ga&vs=twin-ga&trials=5",
];

const SCREENS = [
  { width: 1366, height: 768, smallest: 12 },
  { width: 1024, height: 768, smallest: 18, isPresented: true },
  { width: 1920, height: 1080, smallest: 18, isPresented: true },
  { ...PHONE.viewport, smallest: 12, isPhone: true },
];

/** Runs in the page, and gives a line for each fault. */
function faultsOf({ smallest, isPhone }) {
  const faults = [];
  const name = (it) =>
    `${it.closest("[data-panel]")?.dataset.panel ?? it.closest("[id]")?.id} ${it.localName}.${it.classList}`;
  const isSeen = (it) => {
    for (let at = it; at; at = at.parentElement)
      if (getComputedStyle(at).clipPath === "inset(50%)") return false;
    return it.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (!isPhone && scrollHeight > innerHeight))
    faults.push(`the page is ${scrollWidth}×${scrollHeight}`);

  const player = document.querySelector("#player");
  const floor = isSeen(player) ? player.getBoundingClientRect().top : innerHeight;
  const parts = `#display, #lesson, #commentary, #player :is(button, select)${isPhone ? "" : ", #panel"}`;
  for (const part of [...document.querySelectorAll(parts)].filter(isSeen)) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const lowest = player.contains(part) ? innerHeight : floor;
    if (left < 0 || top < 0 || right > innerWidth || bottom > lowest + 1)
      faults.push(`out of view: ${name(part)}`);
  }

  for (const it of [...document.body.querySelectorAll("*")].filter(isSeen)) {
    const style = getComputedStyle(it);
    const hasText = [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const scale = it.getScreenCTM ? Math.hypot(it.getScreenCTM().a, it.getScreenCTM().b) : 1;
    const size = parseFloat(style.fontSize) * scale;
    if ((hasText || it.matches("input, select")) && size < smallest - 0.05)
      faults.push(`${size} px: ${name(it)}`);
    const isCut = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1;
    const isSilent = style.overflow === "hidden" && style.textOverflow !== "ellipsis";
    if (isCut && isSilent && it.querySelector("table, svg, .chart"))
      faults.push(`clipped: ${name(it)}`);
  }
  return [...new Set(faults)];
}

async function present(app) {
  // A window that has the full screen cannot be given a size.
  await app.page.evaluate(() => (document.documentElement.requestFullscreen = undefined));
  await app.press("Present");
  await expect(app.button("Lessons")).toBeHidden();
}

test("every puzzle and mode fits each screen, in large enough type", async ({ app, page }) => {
  const faults = [];
  for (const screen of SCREENS) {
    await page.setViewportSize({ width: screen.width, height: screen.height });
    await app.visit("#queens");
    if (screen.isPresented) await present(app);
    for (const view of VIEWS) {
      await app.visit(`#${view}&seed=1`);
      if (view.includes("step=")) await expect(app.count("Step")).toHaveCount(1);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const found = await page.evaluate(faultsOf, screen);
      faults.push(...found.map((fault) => `${screen.width}, ${view}: ${fault}`));
    }
    if (screen.isPresented) await app.press("Present");
  }
  expect(faults).toEqual([]);
});

test("nothing moves when a message comes", async ({ app, page }) => {
  const places = () =>
    page
      .locator("#display, #commentary, #panel, #player :is(button, input, select)")
      .evaluateAll((all) =>
        all
          .filter((it) => innerWidth > 360 || it.id !== "panel")
          .map((it) => `${it.id} ${Object.values(it.getBoundingClientRect().toJSON())}`),
      );
  for (const viewport of [{ width: 1366, height: 768 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await app.visit("#no-three?size=6&solver=network&seed=1&speed=max");
    await page.evaluate(() => document.fonts.ready);
    const before = await places();
    const expectStill = async (part, text) => {
      await expect(part).toContainText(text);
      expect(await places(), `${text}`).toEqual(before);
    };
    await app.click([0, 0], [1, 1], [2, 2]);
    await expectStill(app.status, "are in line");
    await app.press("Clear");
    await app.press("Step");
    await expectStill(app.sentence, /./);
    await app.press("Solve");
    await expectStill(app.status, "Solved");
    await expect(app.sentence).toBeHidden();
    await app.visit("#no-three?size=6&solver=network&seed=1&rev=99&step=x");
    await expectStill(app.note, "revision 99");
    await expectStill(app.alert, "step must be");
  }
});

test("the link keeps the panel and the speed, and neither is an edit", async ({ app, page }) => {
  const open = page.getByRole("tab", { selected: true });
  await app.open("#no-three?size=12&solver=network&seed=1&panel=counts&speed=7");
  await expect(open).toHaveText("Counts");
  await expect(app.field("Speed")).toHaveValue("7");
  await open.press("ArrowLeft");
  await expect(open).toBeFocused();
  await app.field("Speed").selectOption("1");
  await expect(app.button("Undo")).toBeDisabled();
  await app.press("Solve");
  await app.tab("Counts");
  await expect(app.status).toHaveText("Running…");
  await expect(page.locator("#lit-line")).toBeVisible();
  await expect(app.count("Restart")).toHaveCount(0);
  await page.reload();
  await expect(open).toHaveText("Counts");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/&panel=counts&speed=1&/);

  await app.visit("#no-three?solver=network&seed=1");
  await expect(open).toHaveText("About");
  await app.press("Step");
  await expect(open).toHaveText("Neuron");
  expect(await app.value("panel")).toBeNull();
});

test("a presenter turns a lesson's pages, and reaches the settings", async ({ app, page }) => {
  await app.open("#queens?lesson=clauses:3");
  await present(app);
  for (const [key, place] of [
    ["PageDown", "4 of"],
    ["PageUp", "3 of"],
    ["PageDown", "4 of"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#lesson")).toContainText(place);
  }
  await app.unfold("Settings");
  await app.type("Seed", 5);
  expect(await app.value("seed")).toBe("5");
  await page.keyboard.press("Escape");
  await expect(app.field("Seed")).toBeHidden();
  await expect(app.button("Present")).toHaveAttribute("aria-pressed", "true");
});
