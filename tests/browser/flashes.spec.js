import { expect, test } from "./harness.js";

/**
 * Runs in the page. Shows a run's frames at 30 a second by a clock of its own, and measures the
 * canvas as WCAG 2.3.1 defines a general flash. Gives the largest share of any field of 341 by 256
 * pixels that flashed more than three times in a second, and how many pictures were shown.
 */
async function measureFlashes({ link, stride, atOnce }) {
  const [{ Board }, { VIEWS }] = await Promise.all(
    ["render/board.js", "views/table.js"].map(window.pageModule),
  );
  const wasm = await window.wholeModule();
  const [SIDE, GAP, FRAMES, RATE] = [480, 4, 45, 30];
  const life = new AbortController();
  const box = document.body.appendChild(document.createElement("div"));
  Object.assign(box.style, { width: `${SIDE}px`, height: `${SIDE}px` });
  const board = new Board(box, life.signal);
  const { setup } = wasm.Link.open(link);
  const leader = new wasm.Leader(setup, 0);
  const view = VIEWS[setup.puzzle];

  const across = SIDE / GAP;
  const screen = new OffscreenCanvas(across, across).getContext("2d");
  Object.assign(screen, { imageSmoothingEnabled: false });
  screen.fillStyle = getComputedStyle(document.body).backgroundColor;
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const film = [];
  for (let index = 0; index < FRAMES; index++) {
    performance.now = () => (index * 1000) / RATE;
    leader.seek(1 + index * stride, Infinity);
    const { layers } = leader.frame();
    board.show(view.backdrop(setup, layers), layers, { atOnce });
    screen.fillRect(0, 0, across, across);
    screen.drawImage(board.canvas, 0, 0, across, across);
    const { data } = screen.getImageData(0, 0, across, across);
    const part = (pixel, channel) => linear(data[4 * pixel + channel]);
    const luminance = (_, at) => 0.2126 * part(at, 0) + 0.7152 * part(at, 1) + 0.0722 * part(at, 2);
    film.push(Float32Array.from({ length: across * across }, luminance));
  }
  delete performance.now;
  life.abort();
  box.remove();

  // Three flashes are six opposing changes.
  const flashes = Array.from(film[0], (first, pixel) => {
    const changes = [];
    let [darkest, lightest, way] = [first, first, 0];
    film.forEach(({ [pixel]: light }, time) => {
      const rises = way <= 0 && light - darkest >= 0.1 && darkest < 0.8;
      const falls = way >= 0 && lightest - light >= 0.1 && light < 0.8;
      if (rises || falls) {
        [darkest, lightest, way] = [light, light, rises ? 1 : -1];
        changes.push(time);
      }
      [darkest, lightest] = [Math.min(darkest, light), Math.max(lightest, light)];
    });
    return changes.some((time, index) => changes[index + 6] - time < RATE);
  });
  const [width, height] = [Math.floor(341 / GAP), 256 / GAP];
  let most = 0;
  for (let top = 0; top + height <= across; top += 4) {
    for (let left = 0; left + width <= across; left += 5) {
      let count = 0;
      for (let row = top; row < top + height; row++)
        for (let column = left; column < left + width; column++)
          count += flashes[row * across + column];
      most = Math.max(most, count);
    }
  }
  const isNew = (picture, time) => picture.some((light, at) => light !== film[time - 1]?.[at]);
  return { share: most / (width * height), pictures: film.filter(isNew).length };
}

const NETWORK = { link: "#no-three?size=30&solver=network&seed=1", stride: 450 };
const SAMPLING = { link: "#no-three?size=9&solver=method-c&seed=1", stride: 1 };
const CALM = { link: "#queens?size=60&solver=backtrack&seed=1", stride: 1 };

test("runs that would flash are damped, and calm ones are not", async ({ app, page }) => {
  await app.open("#queens");
  for (const [colorScheme, run] of [
    ["light", NETWORK],
    ["dark", SAMPLING],
  ]) {
    await page.emulateMedia({ colorScheme });
    const undamped = await page.evaluate(measureFlashes, { ...run, atOnce: true });
    expect(undamped.share, "the control flashes").toBeGreaterThan(0.25);
    const damped = await page.evaluate(measureFlashes, run);
    expect(damped.share).toBeLessThan(0.25);
    expect(damped.pictures, "the run is still seen").toBeGreaterThan(6);
  }
  expect((await page.evaluate(measureFlashes, CALM)).pictures).toBe(45);
});

test("with reduced motion a run shows a picture a second, and always its last", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(NETWORK.link);
  await app.field("Speed").selectOption("100 a second");
  await app.press("Solve");
  await expect.poll(() => app.number("Step")).toBeGreaterThan(1);
  const { pictures, seconds } = await app.canvas.evaluate(async (canvas) => {
    const [seen, start] = [new Set(), performance.now()];
    for (let look = 0; look < 20; look++) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      seen.add(canvas.toDataURL());
    }
    return { pictures: seen.size, seconds: (performance.now() - start) / 1000 };
  });
  expect(pictures).toBeLessThanOrEqual(2 + seconds);
  await app.press("Pause");
  const [paused, sentence] = [await app.picture(), await app.sentence.textContent()];
  await page.reload();
  await expect(app.sentence).toHaveText(sentence);
  expect(await app.picture()).toBe(paused);
});
