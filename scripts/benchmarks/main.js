// Runs the benchmarks. Each is a file NAME.bench.js whose default export takes the options.

import fs from "node:fs";
import os from "node:os";
import { parseArgs } from "node:util";

/** @typedef {{ baseline?: string, seeds?: string }} Options */

const { values, positionals } = parseArgs({
  options: {
    baseline: { type: "string", default: "../shared/baseline/orbit_search.rs" },
    seeds: { type: "string" },
  },
  allowPositionals: true,
});
const known = fs
  .readdirSync(new URL(".", import.meta.url))
  .flatMap((file) => file.match(/^(.*)\.bench\.js$/)?.[1] ?? []);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`pegboard: there is no benchmark "${unknown}"; choose from ${known.join(", ")}`);
  process.exit(2);
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores`);
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(`\n## ${name}\n`);
  await (await import(`./${name}.bench.js`)).default(values);
}
