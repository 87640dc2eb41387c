// Random actions on the real page. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
// The seed fixes the actions. What they meet also depends on how far each solver has got.

import { expect, test } from "./harness.js";
import { watchPage } from "./monkey-watch.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const KEYS = [
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowUp Shift+ArrowRight Home End".split(" "),
  ..."Enter Enter Shift+Enter Delete Escape n 1 2 4 9 + - Control+z Control+y".split(" "),
];
const TEXTS = ["", "a & !a", "a | b\n-a | c", "a & (", "2020", "76", "[2,4,1,3]", "o.\n.o", "<b>"];

// The smallest screen with three columns, since painting is most of an action's cost.
test.use({ viewport: { width: 1130, height: 600 } });

/** Lehmer's generator, giving numbers from 0 to below 1. */
function generator(seed) {
  let state = 1 + ((seed * 2_654_435_761) % 2_147_483_646);
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Runs in the page: uses one of the visible controls that match, as `choices` decide. */
function useControl({ selector, choices: [which, how], text }) {
  const pick = (items, share) => items[Math.floor(share * items.length)];
  // Saving, printing and opening a file would leave the page for the system's dialogs.
  const isUsable = (it) =>
    it.checkVisibility() &&
    !it.disabled &&
    !it.readOnly &&
    !(it.matches("button") && /save|download|print|file|png|svg|csv|json/i.test(it.textContent));
  const control = pick([...document.querySelectorAll(selector)].filter(isUsable), which);
  if (!control) return undefined;
  if (!control.matches("select, textarea, input:not([type=checkbox], [type=radio])")) {
    // A node of the tree is part of a drawing, and has no `click`.
    if (control.click) control.click();
    else control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return control.ariaLabel ?? control.textContent;
  }
  if (control.matches("select")) {
    control.value = pick(
      [...control.options].filter((it) => !it.disabled),
      how,
    )?.value;
  } else if (control.type === "range") {
    control.value = how * control.max;
  } else if (control.type === "number") {
    // Mostly small, so that runs end, and now and then out of range.
    control.value = Math.floor(how < 0.9 ? 2 + how * 10 : (how - 0.91) * 400);
  } else {
    control.value = control.inputMode === "numeric" ? Math.floor(how * 10_000) : text;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `${control.labels[0]?.textContent ?? control.ariaLabel} = ${control.value}`;
}

/** Uses several controls in one trip to the page, each in a task of its own. */
const useControls = (page, uses) =>
  page.evaluate(`(async () => {
    const done = [];
    for (const use of ${JSON.stringify(uses)}) {
      const act = () => (${useControl})(use);
      done.push(use.label + " " + ((use.isUndone ? await watch.tryUndo(act) : act()) ?? ""));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return done;
  })()`);

function actionsOn(app, random, restart) {
  const { page } = app;
  const pick = (items) => items[Math.floor(random() * items.length)];
  // A few places only, so that a press often finds a piece that an earlier one left.
  const moveMouse = async () => {
    const [across, down] = [random(), random()].map((it) => (0.5 + Math.floor(it * 5)) / 5);
    await page.mouse.move(380 + 370 * across, 120 + 390 * down);
  };
  const travel = (method) => async () => {
    const isPossible = await page.evaluate((it) => navigation[`canGo${it}`], method);
    if (isPossible) await restart(() => page[`go${method}`]());
  };
  /** Each is a weight, and a function or the controls to choose among. The mouse button stays down over whatever comes next. */
  return {
    solve: [12, "#solve"],
    player: [12, "#transport button, #timeline"],
    steer: [8, "#you-choose, #turn :is(button, select)"],
    runTo: [6, "#run-to-slot button"],
    search: [7, "[role=tab], [role=treeitem], .steps button"],
    undo: [7, "#undo, #undo ~ button"],
    puzzle: [5, "#puzzles a, #puzzles select"],
    setup: [9, "#setup :is(input, select)"],
    pace: [6, "#pace :is(input, select)"],
    example: [2, "#examples select"],
    view: [6, "#stage :is(button, input, textarea)"],
    undone: [10, "#app :is(button, select, input, textarea):not(#undo, #redo, #timeline)"],
    anything: [10, "button, summary, select, textarea, input"],
    click: [
      8,
      () =>
        moveMouse()
          .then(() => page.mouse.down())
          .then(() => page.mouse.up()),
    ],
    grab: [5, () => page.mouse.down().then(moveMouse)],
    move: [4, moveMouse],
    release: [5, () => page.mouse.up()],
    key: [
      7,
      async () => {
        const key = pick(KEYS);
        await page.evaluate(() => document.querySelector("#board canvas").focus());
        await page.keyboard.press(key);
        return key;
      },
    ],
    wait: [3, () => page.waitForTimeout(random() * 150)],
    back: [1.5, travel("Back")],
    forward: [0.5, travel("Forward")],
    reload: [0.3, () => restart(() => page.reload())],
  };
}

test("a monkey causes no error, no loss, no stale picture and no false verdict", async ({
  app,
  page,
}) => {
  test.setTimeout(60_000 + 400 * ACTIONS);
  const random = generator(SEED);
  const seen = { solved: 0, replayed: 0, undone: 0 };
  const faults = [];
  const log = [];
  page.on("pageerror", (error) => faults.push(error.stack));

  const collect = async () => {
    const report = await page.evaluate(() => {
      const report = { ...window.watch, tryUndo: undefined, faults: [...window.watch.faults] };
      Object.assign(window.watch, { faults: new Set(), solved: 0, replayed: 0, undone: 0 });
      return report;
    });
    for (const key of Object.keys(seen)) seen[key] += report[key];
    faults.push(...report.faults);
  };
  const restart = async (navigate) => {
    await collect();
    await navigate();
    await page.locator("#loading").waitFor({ state: "detached" });
    if (!(await page.evaluate(() => "watch" in window))) await page.evaluate(watchPage);
  };
  await app.open("#no-three?size=5&seed=1");
  await page.evaluate(watchPage);

  const actions = Object.entries(actionsOn(app, random, restart));
  const total = actions.reduce((sum, [, [weight]]) => sum + weight, 0);
  const uses = [];
  const flush = async () =>
    uses.length > 0 && log.push(...(await useControls(page, uses.splice(0))));
  for (let count = 1; count <= ACTIONS && faults.length === 0; count++) {
    let lot = random() * total;
    const [name, [, act]] = actions.find(([, [weight]]) => {
      lot -= weight;
      return lot < 0;
    });
    const label = `${count} ${name}`;
    if (typeof act === "string") {
      const text = TEXTS[Math.floor(random() * TEXTS.length)];
      uses.push({
        label,
        selector: act,
        choices: [random(), random()],
        text,
        isUndone: name === "undone",
      });
    } else {
      await flush();
      log.push(`${label} ${(await act()) ?? ""}`);
    }
    if (count % 20 === 0) await collect();
  }
  await flush();
  await collect();
  expect(faults, `seed ${SEED}, after:\n${log.slice(-40).join("\n")}`).toEqual([]);

  // The page still works, and the watcher is awake.
  await page.mouse.up();
  await restart(() => page.goto(`${app.site}#queens?size=4&seed=1`));
  await page.evaluate(useControl, { selector: "#speed", choices: [0, 0.99] });
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved/);
  await collect();
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  if (process.env.MONKEY_ACTIONS) console.log(`Checked ${JSON.stringify(seen)}`);
});
