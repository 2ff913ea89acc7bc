"""The direct steps of the Sudoku Explainer scale: a pattern, and the single that it leaves."""

from sudoku_logic.explain import steps
from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def direct(names: Names, grid: Grid, step: Step) -> str:
    ((cell, digit),) = step.placements
    (house,) = step.pattern.houses["house"]
    others = [other for other in grid.cells_for(house, digit) if other != cell]
    plain = Step(
        step.technique, step.pattern._replace(form=""), grid.candidates_in(others, (digit,))
    )
    single = _("That leaves {cell} as the only place for {digit} in {house}.").format(
        cell=names.cell(cell), digit=names.digit(digit), house=names.house(house)
    )
    return f"{steps.text(grid, plain)} {single}"


WORDING = {
    f"{id}/direct": Wording(direct)
    for id in ("pointing", "claiming", "hidden-pair", "hidden-triple")
}
