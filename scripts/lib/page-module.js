// Makes the page's own module from the whole one, by taking out what only workers call. Nothing is
// compiled again, so what is left is the very code that the workers have.

import fs from "node:fs";

/** What runs solvers or reads files. A class's methods are exported under its name and `_`. */
const WORKERS_EXPORTS = [
  /^(leader|scout|counter|race|lockstep|meter|rewind|runner|marker|listing)_/,
  /^(experiment_work|link_hint|readFile|markEncoding|rulesToEncode)$/,
];
/** Whatever is in a table of methods looks used, so these have to be named. */
const WORKERS_METHODS = [
  /solver::(Any)?Solver|::start(_\w+)?::h|construction::/,
  /counter::(Any)?Counter/,
  /hint::(any_lead|Coach.*::finish)/,
  /adapter::read_any|read::boards::|(no_three|queens|sudoku|magic_square)::read::/,
  /encoding::(Decode|Encoding>::(why|claim|layers|impossible|spot|flaw))/,
  /engine::runner::|exercise::Teach/,
];
/** In characters of wasm text. A shorter function may have been merged with one that the page needs. */
const SHORTEST_CUT = 1000;

/**
 * Also takes the functions' names out of both modules.
 * @param {string} site
 */
export async function cutPageModule(site) {
  const { default: binaryen } = await import("binaryen");
  binaryen.setOptimizeLevel(2);
  const whole = `${site}/lib/pegboard_bg.wasm`;
  const module = binaryen.readBinary(fs.readFileSync(whole));
  fs.writeFileSync(whole, module.emitBinary());

  const { name, table, offset, data } = binaryen.getElementSegmentInfo(
    module.getElementSegmentByIndex(0),
  );
  const isCut = (/** @type {string} */ method) =>
    WORKERS_METHODS.some((it) => it.test(method)) &&
    binaryen.emitText(binaryen.getFunctionInfo(module.getFunction(method)).body).length >=
      SHORTEST_CUT;
  // What the page calls by name, and not through the table, stays.
  module.addFunction("trap", binaryen.none, binaryen.none, [], module.unreachable());
  module.removeElementSegment(name);
  module.addActiveElementSegment(
    table,
    name,
    data.map((it) => (isCut(it) ? "trap" : it)),
    offset,
  );
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const { name } of exports)
    if (WORKERS_EXPORTS.some((it) => it.test(name))) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  fs.writeFileSync(`${site}/lib/page.wasm`, module.emitBinary());
}
