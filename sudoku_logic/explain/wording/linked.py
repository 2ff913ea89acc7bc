"""Linked cells."""

from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def linked_cells(names: Names, grid: Grid, step: Step) -> str:
    source, target = step.pattern.cells["linked"]
    if step.placements:
        template = _(
            "{source} is {digits}, and {target} is linked to it: the two hold the same digit. So "
            "{effects}."
        )
    else:
        template = _(
            "{source} cannot be {digits}, and {target} is linked to it: the two hold the same "
            "digit. So {effects}."
        )
    return template.format(
        source=names.cell(source),
        target=names.cell(target),
        digits=names.any_digit(digit for _cell, digit in step.placements + step.eliminations),
        effects=names.effects(step),
    )


WORDING = {"linked-cells": Wording(linked_cells)}
