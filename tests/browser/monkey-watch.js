// The monkey's watcher. It runs in the page, listens in on the store and the board, and keeps a
// list of whatever should never be on screen.

export async function watchPage() {
  const [{ store }, { Board }, wasm] = await Promise.all(
    ["state/store.js", "render/board.js", "../lib/pegboard.js"].map(window.pageModule),
  );
  const { Runner } = await window.wholeModule();
  const watch = { faults: new Set(), solved: 0, replayed: 0, undone: 0 };
  const LONGEST_REPLAY = 300;
  let drawn;

  const spotsOf = (layers) =>
    layers.flatMap(({ type, role, at }) =>
      type === "marks" && (role === "piece" || role === "pin") ? at : [],
    );
  const named = (spots) => [...new Set(spots.map(([row, column]) => `${row + 1}:${column + 1}`))];
  const numbersOf = (layers, size) => {
    const grid = Array.from({ length: size }, () => Array(size).fill(0));
    for (const { at, texts } of layers.filter(({ type }) => type === "labels")) {
      at.forEach(([row, column], index) => {
        if (grid[row]?.[column] === 0) grid[row][column] = Number(texts[index]);
      });
    }
    return grid;
  };
  const everyPair = (items, holds) =>
    items.every((a, index) => items.slice(0, index).every((b) => holds(a, b)));
  const isCount = (numbers) => numbers.toSorted((a, b) => a - b).every((it, at) => it === at + 1);
  const linesOf = (grid) => [...grid, ...grid.map((_, column) => grid.map((row) => row[column]))];

  /** Written from the puzzles' rules, and applied to what is drawn. */
  const SOLVES = {
    "no-three": (size) => {
      const points = spotsOf(drawn);
      const isInLine = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) === (b[1] - a[1]) * (c[0] - a[0]);
      const isClear = (a, b) => points.every((c) => c === a || c === b || !isInLine(a, b, c));
      return points.length === 2 * size && everyPair(points, isClear);
    },
    queens: (size) => {
      const isSafe = ([a, b], [c, d]) => a !== c && b !== d && Math.abs(a - c) !== Math.abs(b - d);
      return spotsOf(drawn).length === size && everyPair(spotsOf(drawn), isSafe);
    },
    sudoku: (size) => {
      const [grid, side] = [numbersOf(drawn, size), Math.sqrt(size)];
      const box = (_, index) =>
        grid
          .slice(index - (index % side))
          .slice(0, side)
          .flatMap((row) => row.slice((index % side) * side).slice(0, side));
      return [...linesOf(grid), ...grid.map(box)].every(isCount);
    },
    "magic-square": (size) => {
      const grid = numbersOf(drawn, size);
      const diagonals = [grid.map((row, at) => row[at]), grid.map((row, at) => row.at(-1 - at))];
      const sums = [...linesOf(grid), ...diagonals].map((line) => line.reduce((a, b) => a + b));
      return isCount(grid.flat()) && new Set(sums).size === 1;
    },
    "self-describing": (size, digits) =>
      digits.length === size &&
      [...digits].every((count, digit) => digits.split(digit).length - 1 === Number(count)),
    automorphic: (size, digits) =>
      digits.length === size && BigInt(digits) ** 2n % 10n ** BigInt(size) === BigInt(digits),
  };

  const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
  const queensFrom = (size, placed, queens = []) => {
    const row = queens.length;
    if (row === size) return Number(placed.every(([r, c]) => queens[r] === c));
    const isFree = (column) =>
      queens.every((c, r) => c !== column && Math.abs(c - column) !== row - r);
    const columns = [...Array(size).keys()].filter(isFree);
    return columns.reduce((all, it) => all + queensFrom(size, placed, [...queens, it]), 0);
  };

  /** Whatever stands beside the board must be about the position on it. */
  const lookBeside = (fault) => {
    const { setup, size, doc } = store;
    const isSolved = textOf("#status").startsWith("Solved");
    const pins = (setup.given.match(/\d+:\d+/g) ?? []).map((it) => it.split(":").map((n) => n - 1));
    if (isSolved && /may have no/.test(textOf("#advice"))) fault("a warning beside Solved");
    if (isSolved && doc.draft !== undefined) fault("Solved beside other text");
    if (/^(\d+) of \1$/.test(textOf("#score")) && !store.verdict.complete) fault("a full score");
    const field = document.querySelector("#setup input");
    if (
      field &&
      !field.ariaInvalid &&
      field !== document.activeElement &&
      field.valueAsNumber !== size
    )
      fault("another size in the field");
    const [, count] = textOf("#count-result").match(/^(\d+) solutions?[,.]/) ?? [];
    if (count && setup.puzzle === "queens" && size < 8 && Number(count) !== queensFrom(size, pins))
      fault("the count of another board");
    // The options on offer are those of the run on screen, at its step.
    const { search, player } = store.mode.driver ?? {};
    const offered = [...document.querySelectorAll("#turn:not([hidden]) .turn-options button")];
    const isOpen = (it) => search.frame?.options?.some(({ words }) => words === it.title);
    if (offered.length > 0 && (player.isSeeking || !offered.every(isOpen))) fault("stale options");
    if (/does not fit/.test(textOf("#status"))) fault("a choice that does not fit its run");
    // Every board of a heat map has every pin.
    const heat = drawn?.find(({ label }) => /using the cell/.test(label));
    if (heat && pins.some(([row, column]) => heat.values[row * size + column] !== heat.high))
      fault("the heat map of other pins");
  };

  const look = () => {
    const { setup, position, frame } = store;
    if (!document.querySelector("#display").checkVisibility()) return;
    const fault = (what) => watch.faults.add(`${what} at ${store.doc.wholeLink.text}`);
    lookBeside(fault);
    const isGrid = ["no-three", "queens", "sudoku", "magic-square"].includes(setup.puzzle);
    if (isGrid && !drawn) return;

    if (document.querySelector("#status").textContent.startsWith("Solved")) {
      watch.solved++;
      // An exact solver lists every number that qualifies.
      const [solves, size] = [SOLVES[setup.puzzle], Number(setup.settings.size)];
      const answers = isGrid ? [position] : position.split(",");
      const isSolution = solves
        ? answers.every((it) => solves(size, it))
        : setup.check(position).complete;
      if (!isSolution) fault('a false "Solved"');
    }
    if (["no-three", "queens"].includes(setup.puzzle) && (!frame || frame.ending)) {
      const wanted = position.match(/\d+:\d+/g) ?? [];
      if (`${named(spotsOf(drawn)).sort()}` !== `${wanted.sort()}`) fault("a stale picture");
    }
    if (frame && frame.step <= LONGEST_REPLAY && !store.isPlaying) {
      watch.replayed++;
      const start = wasm.Link.open(setup.link).withMoment({
        restart: frame.restart,
        shown: undefined,
        step: 0,
        revision: store.doc.solver.revision,
      }).text;
      const runner = new Runner(start);
      const own = runner.goTo(frame.step);
      // After a proof that there is no other solution, the last one is shown.
      const wanted = (own.ending?.outcome === "impossible" && setup.lastSolution) || own.position;
      if (wanted !== frame.position) fault("a frame of another run");
      runner.free();
    }
    for (const { textContent } of document.querySelectorAll("[role=alert]")) {
      if (/crashed|worker|undefined|null|is not a function/.test(textContent)) fault(textContent);
    }
  };

  const { show } = Board.prototype;
  Board.prototype.show = function (backdrop, layers, ...more) {
    if (this.canvas.closest("#board")) drawn = layers;
    return show.call(this, backdrop, layers, ...more);
  };
  // It is the last to be told of a change, so the page has been drawn.
  store.subscribe(() => {
    look();
    drawn = undefined;
  });

  const drawing = () => new Promise((resolve) => setTimeout(resolve));
  const press = (id) => drawing(document.getElementById(id).click());
  const screen = () =>
    JSON.stringify([
      store.doc.wholeLink.text,
      [...document.querySelectorAll("#workspace :is(input, textarea)")].map(({ value }) => value),
      textOf("#arena-side .results"),
    ]);
  /** Does something to a page at rest. If that displaces anything, Undo must bring it back. */
  watch.tryUndo = async (act) => {
    await press("pause");
    const [{ doc: before }, seen] = [store, screen()];
    const done = act();
    await press("pause");
    const { doc: after } = store;
    const isSameRun = after.link === before.link && after.hand === before.hand && !after.draft;
    const isLeft = after.setup.puzzle !== before.setup.puzzle;
    if (screen() === seen || isSameRun || isLeft || before.draft !== undefined) return done;
    await press("undo");
    watch.undone++;
    if (screen() !== seen) watch.faults.add(`Undo after ${done} gave ${screen()}, not ${seen}`);
    await press("redo");
    return done;
  };
  window.watch = watch;
}
