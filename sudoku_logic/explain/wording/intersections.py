"""Pointing and claiming."""

from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def locked_candidates(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    return _(
        "In {base}, the {digit} fits only in {cells}. Those cells are also in {cover}, which has "
        "room for just one {digit}. So {effects}."
    ).format(
        base=names.houses(pattern.houses["base"]),
        cover=names.houses(pattern.houses["cover"]),
        digit=names.digits(pattern.digits["digit"]),
        cells=names.any_cell(cell for cell, _digit in pattern.candidates["locked"]),
        effects=names.effects(step),
    )


WORDING = dict.fromkeys(["pointing", "claiming"], Wording(locked_candidates))
