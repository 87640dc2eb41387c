// What to try first in each puzzle, and where it comes from.

/** @type {Record<string, { invitation: string, origin: string } | undefined>} */
export const STORIES = {
  "no-three": {
    invitation: "Place pegs and see which holes they block. Can you fit two in every row?",
    origin:
      "Dudeney posed this puzzle. No row can take a third point, so N×N holds 2N at most. " +
      "That has been reached for every N up to 74. Whether it always can be is an open problem.",
  },
  queens: {
    invitation: "Place a queen in every row, and drag any that attack each other apart.",
    origin:
      "The 8×8 board has 92 solutions, and 3×3 has none. Anthony W. Lin's lecture states the " +
      "rules as Boolean clauses, so that a SAT solver finds the queens while knowing nothing of chess.",
  },
  sudoku: {
    invitation: "Choose a cell and a digit, or press Step to see what follows from the clues.",
    origin:
      "In Anthony W. Lin's lecture on queens, the homework is to state 4×4 sudoku as clauses. " +
      "It has only 288 filled grids. Khedkar and Subbaraman proposed sudoku as a harder test of evolution.",
  },
  sat: {
    invitation: "Can every line hold at once? Make a guess, change a line, and press Solve.",
    origin:
      "Davis, Logemann and Loveland published their search, DPLL, in 1962. Marques-Silva and " +
      "Sakallah's GRASP learned a clause from each conflict, as CDCL does here.",
  },
  "nine-dots": {
    invitation: "Draw straight strokes through all the dots, and never lift the pen.",
    origin:
      "Ted Kaehler solved this by evolution. A genome lists the dots in the order of the pen. " +
      "Flawed ones stay in the population with a lower score, because evolution needs them.",
  },
  intersection: {
    invitation:
      "Drag the lines until they are nearly parallel. Can evolution still find the crossing?",
    origin:
      "Ted Kaehler finds a crossing with no algebra. Take a point on each line, and keep any " +
      "mutation that brings the two closer. If they stall apart, the lines may be parallel.",
  },
  "self-describing": {
    invitation: "Change a digit, and the counts change with it. Can you make them all agree?",
    origin:
      "Khedkar and Subbaraman tried their twin genetic algorithm on this puzzle. Only one number " +
      "of ten digits describes itself. Their paper also lists 7100000100: check it for yourself.",
  },
  automorphic: {
    invitation: "Mend one digit at a time, from the right, until the square ends in the number.",
    origin:
      "Khedkar and Subbaraman compared two genetic algorithms on this puzzle. Of the 9,000 " +
      "numbers from 1000 to 9999, just one is the end of its own square.",
  },
  "magic-square": {
    invitation: "Fill the empty cells so that every sum is the same. Start with the fullest line.",
    origin:
      "Khedkar and Subbaraman proposed magic squares as a harder test of their twin genetic " +
      "algorithm, but did not try it. Here you can, beside an exact search.",
  },
};
