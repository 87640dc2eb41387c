// Writes the files of examples/gallery.

import fs from "node:fs";
import { pegboard } from "../benchmarks/measure.js";

const NOTE =
  "A stored example, found earlier by Pegboard's search; Solve computes another. Whether every " +
  "size has a solution is an open problem. As of late 2026, solutions are known for every N up to " +
  "74, and for 76 and 78. Guy and Kelly's conjecture, as later corrected, is that large boards hold " +
  "only about 1.81·N points.";

for (const folder of ["examples", "target"]) fs.mkdirSync(`${folder}/gallery`, { recursive: true });
for (const size of process.argv.slice(2)) {
  const command = `solve no-three --size ${size} --seed 1`;
  const checkpoint = `target/gallery/${size}.json`;
  const { link, restart } = pegboard(...command.split(" "), "--checkpoint", checkpoint);
  const header = [
    `title: ${size}×${size}, stored`,
    "group: Stored solutions",
    `note: ${NOTE}`,
    "link: no-three?solver=search",
    `found with: pegboard ${command}`,
    `replay with: pegboard solve '${link.replace(/&(shown|step)=[^&]*/g, "")}'`,
  ];
  const { text } = pegboard("convert", link, "--to", "flammenkamp");
  fs.writeFileSync(
    `examples/gallery/${size.padStart(2, "0")}.txt`,
    header.map((line) => `# ${line}\n`).join("") + text,
  );
  console.error(`pegboard: ${size}×${size} in restart ${restart}`);
}
