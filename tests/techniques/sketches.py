"""Positions drawn on an empty 9x9 grid, so that they hold one pattern and nothing else.

r12c1:34       r1c1 and r2c1 have only the candidates 3 and 4
4@b1:r1c12     in box 1 (or row `r`, column `c`), 4 fits only in r1c1 and r1c2
r1c1=4         the solver has placed 4 in r1c1
"""

import re

from sudoku_logic.engine.registry import registry
from sudoku_logic.explain.steps import text, title
from sudoku_logic.model.geometry import standard
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.puzzle import Puzzle
from tests.support import found


def cells_of(names):
    blocks = re.findall(r"r(\d+)c(\d+)", names)
    return [9 * int(r) + int(c) - 10 for rows, cols in blocks for r in rows for c in cols]


def sketch(drawing, geometry=None, givens=(0,) * 81, **clues):
    grid = Grid(Puzzle(geometry or standard(9), givens, **clues))
    for entry in drawing.split():
        left, right = re.split("[:=]", entry)
        if "=" in entry:
            grid.place(*cells_of(left), int(right))
        elif "@" in entry:
            house = standard(9).houses[9 * "rcb".index(left[2]) + int(left[3]) - 1]
            for cell in set(house).difference(cells_of(right)):
                grid.eliminate(cell, int(left[0]))
        else:
            for cell in cells_of(left):
                for digit in set("123456789").difference(right):
                    grid.eliminate(cell, int(digit))
    return grid


def spelled_out(effects):
    """`r12c1-34` as `tests.support.effects` writes it."""
    listed = {
        (sign != "=", cell, sign, digit)
        for names, sign, digits in re.findall(r"(\S+)([-=])(\d+)", effects)
        for cell in cells_of(names)
        for digit in digits
    }
    name = standard(9).cell_name
    return " ".join(f"{name(cell)}{sign}{digit}" for _late, cell, sign, digit in sorted(listed))


def titled(technique, grid):
    """The title and effects of every step, each checked by the checker."""
    titles = map(title, registry()[technique].steps(grid))
    return set(zip(titles, found(technique, grid), strict=True))


def first_step(technique, grid):
    return next(registry()[technique].steps(grid))


def told(technique, grid):
    return text(grid, first_step(technique, grid))
