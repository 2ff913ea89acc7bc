"""Naked and hidden subsets."""

from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def naked(names: Names, grid: Grid, step: Step) -> str:
    cells, digits = step.pattern.cells["subset"], step.pattern.digits["digits"]
    geometry = grid.geometry
    houses = [
        house
        for house in geometry.common_houses(cells)
        if any(cell in geometry.houses[house] for cell, _digit in step.eliminations)
    ]
    return _(
        "{cells} can hold only {digits}. Between them they use up those digits in {houses}. "
        "So {effects}."
    ).format(
        cells=names.cells(cells),
        digits=names.any_digit(digits),
        houses=names.houses(houses),
        effects=names.effects(step),
    )


def hidden(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    return _(
        "In {house}, the digits {digits} fit only in {cells}. They fill those cells, and leave no "
        "room there for another digit. So {effects}."
    ).format(
        house=names.houses(pattern.houses["house"]),
        digits=names.digits(pattern.digits["digits"]),
        cells=names.cells(pattern.cells["subset"]),
        effects=names.effects(step),
    )


WORDING = {
    f"{kind}-{size}": Wording(tell)
    for kind, tell in (("naked", naked), ("hidden", hidden))
    for size in ("pair", "triple", "quad")
}
