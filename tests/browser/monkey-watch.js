// The monkey's watcher. It runs in the page, listens in on the bench and the board, and keeps a
// list of whatever should never be on screen.

export async function watchPage() {
  const [{ Workbench }, { Board }, wasm, { Runner }] = await Promise.all(
    ["bench/workbench.js", "render/board.js", "../lib/pegboard.js", "api.js"].map(
      window.pageModule,
    ),
  );
  const watch = { faults: new Set(), solved: 0, replayed: 0 };
  const LONGEST_REPLAY = 300;
  let bench;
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

  const look = () => {
    const { scene, position, frame, player } = bench;
    const isUp = document.querySelector("#app").dataset.puzzle === scene.puzzle;
    if (!isUp || !document.querySelector("#scenery").checkVisibility()) return;
    const fault = (what) => watch.faults.add(`${what} at ${bench.link}`);
    const isGrid = ["no-three", "queens", "sudoku", "magic-square"].includes(scene.puzzle);
    if (isGrid && !drawn) return;

    if (document.querySelector("#status").textContent.startsWith("Solved")) {
      watch.solved++;
      // An exact solver lists every number that qualifies.
      const [solves, size] = [SOLVES[scene.puzzle], Number(scene.settings.size)];
      const answers = isGrid ? [position] : position.split(",");
      const isSolution = solves
        ? answers.every((it) => solves(size, it))
        : wasm.check(scene.link, position).complete;
      if (!isSolution) fault('a false "Solved"');
    }
    if (["no-three", "queens"].includes(scene.puzzle) && (!frame || frame.ending)) {
      const wanted = position.match(/\d+:\d+/g) ?? [];
      if (`${named(spotsOf(drawn)).sort()}` !== `${wanted.sort()}`) fault("a stale picture");
    }
    if (frame && frame.step <= LONGEST_REPLAY && !player.isPlaying) {
      watch.replayed++;
      const start = wasm.linkTo(scene.link, undefined, frame.restart, 0, bench.solver.revision);
      const runner = new Runner(start);
      if (runner.goTo(frame.step).position !== frame.position) fault("a frame of another run");
      runner.free();
    }
    for (const { textContent } of document.querySelectorAll("[role=alert]")) {
      if (/crashed|worker|undefined|null|is not a function/.test(textContent)) fault(textContent);
    }
  };

  const { show } = Board.prototype;
  Board.prototype.show = function (ground, layers, ...more) {
    if (this.canvas.closest("#board")) drawn = layers;
    return show.call(this, ground, layers, ...more);
  };
  // The page is brought up to date in a microtask that `changed` queues, and is looked at next.
  const { changed } = Workbench.prototype;
  let changes = 0;
  Workbench.prototype.changed = function () {
    bench = this;
    drawn = undefined;
    changed.call(this);
    const mine = ++changes;
    queueMicrotask(() => mine === changes && look());
  };
  window.watch = watch;
}
