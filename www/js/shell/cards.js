// Picture cards, which lead to the puzzles, the lessons and the races.

import { button, byId, element, svgElement } from "../base/dom.js";
import { visit } from "../state/actions.js";
import { puzzles } from "../state/document.js";

/** @type {(d: string, look: string) => SVGElement} A path of no length is a peg or a hole. */
const path = (d, look) => svgElement("path", { d, class: look });
/** @type {(x: number, y: number, look: string, ...words: (Node | string)[]) => SVGElement} */
const text = (x, y, look, ...words) => svgElement("text", { x, y, class: look }, ...words);
/** @param {string} words */
const lit = (words) => svgElement("tspan", { class: "lit" }, words);

/**
 * The middles of the cells of a square that fills a picture's height, row by row.
 * @param {number} size
 */
const cells = (size) =>
  Array.from({ length: size * size }, (_, at) =>
    [at % size, Math.floor(at / size)].map(
      (it, axis) => (axis ? 8 : 28) + ((it + 0.5) * 64) / size,
    ),
  );
/** @type {(size: number, look: string, wanted: (at: number) => unknown) => SVGElement} */
const dots = (size, look, wanted) =>
  path(
    cells(size)
      .flatMap((cell, at) => (wanted(at) ? `M${cell}h0` : []))
      .join(""),
    look,
  );
/** @type {(size: number, numbers: string) => SVGElement[]} */
const digits = (size, numbers) =>
  cells(size).flatMap(([x, y], at) =>
    numbers[at] === "." ? [] : text(x, y, "small", numbers[at]),
  );
/** @type {(...places: number[]) => (at: number) => boolean} */
const among =
  (...places) =>
  (at) =>
    places.includes(at);

/** @type {Record<string, [methods: string, picture: () => SVGElement[]] | undefined>} */
const CARDS = {
  "no-three": [
    "A neural network",
    () => [
      dots(4, "hole", () => true),
      path("M36 16l48 48", "thread bad"),
      dots(4, "peg", among(2, 8)),
      dots(4, "peg bad", among(0, 5, 15)),
    ],
  ],
  queens: [
    "Search and SAT",
    () => [
      dots(4, "square", (at) => (at + (at >> 2)) % 2 === 0),
      ...[1, 7, 8, 14].map((at) =>
        path(`M${cells(4)[at]}m-5 5l-2-9 4 3 3-5 3 5 4-3-2 9z`, "crown"),
      ),
    ],
  ],
  sudoku: [
    "Deduce, then guess",
    () => [
      path("M28 8h64v64h-64zM60 8v64M28 40h64", "rule"),
      path("M44 8v64M76 8v64M28 24h64M28 56h64", "rule faint"),
      ...digits(4, "1.....2..3.....4"),
    ],
  ],
  sat: ["DPLL and CDCL", () => [text(60, 40, "", "(a ∨ b) ∧ ", lit("¬a"))]],
  "nine-dots": [
    "Evolve a drawing",
    () => [path("M39 61V19h42L60 40", "thread"), dots(3, "peg", () => true)],
  ],
  intersection: [
    "Evolve a crossing",
    () => [
      path("M14 62L106 22M20 16l84 50", "thread"),
      path("M28 56h0M92 59h0", "peg"),
      path("M62 41h0", "peg lit"),
    ],
  ],
  "self-describing": [
    "Twin genomes",
    () => [text(60, 30, "", lit("2"), " 1 2 0 0"), text(60, 54, "small", "two 0s, one 1…")],
  ],
  automorphic: [
    "Genetic algorithms",
    () => [text(60, 28, "", lit("76"), "²"), text(60, 53, "", "= 57", lit("76"))],
  ],
  "magic-square": [
    "Search or evolve",
    () => [
      path("M28 8h64v64h-64zM49.3 8v64M70.7 8v64M28 29.3h64M28 50.7h64", "rule"),
      ...digits(3, "276951438"),
    ],
  ],
};

/**
 * @param {string} title
 * @param {string} words
 * @param {SVGElement[]} shapes
 * @param {() => void} go
 */
function card(title, words, shapes, go) {
  const picture = svgElement("svg", { viewBox: "0 0 120 80", "aria-hidden": "true" }, ...shapes);
  const made = button(element("span", { class: "on-board" }, picture), go, {
    class: "picture-card",
  });
  made.append(element("strong", {}, title), " ", element("span", {}, words));
  return made;
}

/** Gives the cards, and a function that leaves out that of the puzzle on screen. */
export function pictureCards() {
  const ofPuzzles = puzzles().map(({ name, title }) => {
    const [methods, picture] = CARDS[name] ?? ["", () => [dots(4, "hole", () => true)]];
    const go = () => {
      visit(name);
      // The card is about to go, and on a phone the board is far above it.
      byId("title").focus();
    };
    return /** @type {const} */ ([
      name,
      card(title.replace(/ numbers$/, ""), methods, picture(), go),
    ]);
  });
  const route = [
    path("M22 56L47 26l26 28 25-30", "thread"),
    path("M22 56h0M47 26h0", "peg lit"),
    path("M73 54h0M98 24h0", "peg"),
  ];
  const bars = [
    path("M24 22h72", "peg lit"),
    path("M24 40h46", "peg"),
    path("M24 58h22", "peg dim"),
  ];
  const box = element(
    "nav",
    { class: "picture-cards", "aria-label": "More to explore" },
    ...ofPuzzles.map(([, it]) => it),
    card("Take a lesson", "A guided tour", route, () => byId("lessons").click()),
    card("Race methods", "Or rerun a paper", bars, () => byId("compare").click()),
  );
  const leaveOut = (/** @type {string} */ puzzle) => {
    for (const [name, it] of ofPuzzles) it.hidden = name === puzzle;
  };
  return { box, leaveOut };
}
