"""No-three-in-line for OR-Tools CP-SAT on one worker: a variable for each orbit of cells.

usage: cp_sat.py SIZE SYMMETRY SEED SECONDS
Prints the solver's own time, without that of building the model, and the points that it found.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from math import gcd

from ortools.sat.python import cp_model

Cell = tuple[int, int]


def orbit_of(cell: Cell, size: int, symmetry: str) -> Cell:
    """The first of the cells that the symmetry fills together."""
    row, column = cell
    last = size - 1
    half_turn = [(row, column), (last - row, last - column)]
    others = {
        "rot4": [(column, last - row), (last - column, row)],
        "dia2": [(column, row), (last - column, last - row)],
    }
    return min(half_turn + others[symmetry])


def lines(size: int) -> Iterator[list[Cell]]:
    """Every line that holds three cells or more."""
    reach = (size - 1) // 2
    for down, right in product(range(reach + 1), range(-reach, reach + 1)):
        if gcd(down, right) == 1 and (down, right) > (0, 0):
            parallels: dict[int, list[Cell]] = defaultdict(list)
            for row, column in product(range(size), repeat=2):
                parallels[row * right - column * down].append((row, column))
            yield from (cells for cells in parallels.values() if len(cells) > 2)


def solve(size: int, symmetry: str, seed: int, seconds: float) -> dict[str, object]:
    orbits = {cell: orbit_of(cell, size, symmetry) for cell in product(range(size), repeat=2)}
    model = cp_model.CpModel()
    filled = {orbit: model.new_bool_var(str(orbit)) for orbit in sorted(set(orbits.values()))}
    stated = set()
    for cells in lines(size):
        terms = tuple(sorted(Counter(orbits[cell] for cell in cells).items()))
        is_row_or_column = cells[0][0] == cells[1][0] or cells[0][1] == cells[1][1]
        if (terms, is_row_or_column) not in stated:
            stated.add((terms, is_row_or_column))
            points = sum(count * filled[orbit] for orbit, count in terms)
            model.add(points == 2 if is_row_or_column else points <= 2)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = seed
    solver.parameters.permute_variable_randomly = True
    solver.parameters.max_time_in_seconds = seconds
    is_solved = solver.solve(model) == cp_model.OPTIMAL
    found = [cell for cell, orbit in orbits.items() if is_solved and solver.value(filled[orbit])]
    return {"seconds": solver.wall_time, "points": found}


if __name__ == "__main__":
    print(json.dumps(solve(int(sys.argv[1]), sys.argv[2], int(sys.argv[3]), float(sys.argv[4]))))
