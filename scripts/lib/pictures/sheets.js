// Contact sheets: for each subject, its states in rows, and sizes and themes in columns.

import fs from "node:fs";
import sharp from "sharp";
import { close, open, press } from "./studio.js";

/** Each state's link and what to do there: buttons to press, and milliseconds to wait. */
const [SOLVED, STEPPED] = [
  ["Solve", 2500],
  ["Step", "Step", "Step", 300],
];
/** @type {(name: string, middle: string, failure: string) => [string, (string | number)[]][]} */
const statesOf = (name, middle, failure) => [
  [`#${name}?seed=1`, []],
  [`#${name}?seed=1&${middle}`, [600, ...STEPPED]],
  [`#${name}?seed=1&speed=max`, SOLVED],
  [`#${name}?seed=1&speed=max&${failure}`, SOLVED],
];
/** @type {Record<string, [string, (string | number)[]][]>} */
const SUBJECTS = {
  "no-three": statesOf("no-three", "solver=network&step=250", "given=(1:1,2:2,3:3)"),
  queens: statesOf("queens", "solver=backtrack&step=2", "size=3"),
  sudoku: statesOf("sudoku", "step=200", "size=4&given=12....3........."),
  sat: statesOf("sat", "step=3", "given=(a|b)%26(a->b)%26(b->a)%26-(a%26b)"),
  "nine-dots": statesOf("nine-dots", "step=150", "size=5&generations=2&restarts=1"),
  intersection: statesOf("intersection", "step=30", "given=lines:(-4,-2)(2,1)(-3,1)(3,4)"),
  "self-describing": statesOf("self-describing", "step=40", "size=6&solver=exact"),
  automorphic: statesOf("automorphic", "step=40", "size=12&generations=3"),
  "magic-square": statesOf(
    "magic-square",
    "step=40",
    "size=3&solver=exact&given=1,0,0;0,0,0;0,0,0",
  ),
  modes: [
    ["", []],
    ["#queens?size=6&mode=challenge&given=(1:2)", []],
    ["#queens?lesson=clauses:2", []],
    ["#queens?seed=1&solver=backtrack&mode=race&vs=cdcl", STEPPED],
    ["#queens?seed=1&mode=experiment&vs=min-conflicts&trials=20", SOLVED],
  ],
};
const HEIGHT = 640;
const SCREENS = /** @type {const} */ ([
  { viewport: { width: 1366, height: 768 } },
  { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  { viewport: { width: 1024, height: 768 }, presents: true },
]);

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUBJECTS);
fs.mkdirSync("target/sheets", { recursive: true });
for (const name of wanted) {
  /** @type {Record<"light" | "dark", import("sharp").OverlayOptions[]>} */
  const sheets = { light: [], dark: [] };
  let [left, top] = [0, 0];
  for (const [link, actions] of SUBJECTS[name]) {
    left = 0;
    for (const screen of SCREENS) {
      const page = await open(link, { ...screen, reducedMotion: "reduce" });
      for (const action of "presents" in screen ? ["Present", ...actions] : actions)
        await (typeof action === "number" ? page.waitForTimeout(action) : press(page, action));
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        await page.waitForTimeout(150);
        const input = await sharp(await page.screenshot())
          .resize({ height: HEIGHT })
          .toBuffer();
        sheets[colorScheme].push({ input, left, top });
      }
      left += Math.ceil((screen.viewport.width * HEIGHT) / screen.viewport.height) + 8;
      await page.close();
    }
    top += HEIGHT + 8;
  }
  for (const [theme, pictures] of Object.entries(sheets))
    await sharp({ create: { width: left, height: top, channels: 3, background: "grey" } })
      .composite(pictures)
      .toFile(`target/sheets/${name}-${theme}.png`);
}
await close();
