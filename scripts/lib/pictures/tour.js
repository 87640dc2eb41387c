// Records the page while it solves three puzzles. Each frame is a screenshot after a real step.

import sharp from "sharp";
import { close, ending, open, press } from "./studio.js";

const viewport = { width: 1366, height: 768 };
/** Each link, with how many steps to show and the milliseconds for each. */
const SCENES = /** @type {const} */ ([
  ["", 0, 0],
  ["#queens?size=6&solver=backtrack&seed=1&inference=forward-checking", 16, 350],
  ["#nine-dots?seed=1&step=120", 6, 500],
]);
const PAUSE = 1600;

/** @type {{ picture: Buffer, delay: number }[]} */
const frames = [];
for (const [link, steps, delay] of SCENES) {
  const page = await open(link, { viewport, reducedMotion: "reduce" });
  const take = async (/** @type {number} */ delay) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(300);
    frames.push({ picture: await page.screenshot(), delay });
  };
  if (steps === 0) await take(PAUSE);
  for (let step = 0; step < steps; step++) await press(page, "Step").then(() => take(delay));
  await press(page, "Solve");
  for (let glimpse = 0; glimpse < 4; glimpse++) await take(400);
  await page.getByLabel("Speed", { exact: true }).selectOption("max");
  await ending(page);
  await take(PAUSE);
  await page.close();
}
const pictures = frames.map(({ picture }) => picture);
await sharp(pictures, { join: { animated: true } })
  .gif({ delay: frames.map(({ delay }) => delay), colours: 128, dither: 0, interFrameMaxError: 4 })
  .toFile("docs/tour.gif");

const first = await open("", { viewport: { width: 1400, height: 735 }, reducedMotion: "reduce" });
await first.waitForLoadState("networkidle");
await sharp(await first.screenshot())
  .resize(1200, 630)
  .png({ palette: true })
  .toFile("www/icons/preview.png");
await close();
