"""X-Wing, Swordfish and Jellyfish."""

from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def basic_fish(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    return _(
        "In {base}, {digit} fits only where they cross {cover}. Each needs its own {digit}, and "
        "together they use up the {digit}s of those crossing lines. So {effects}."
    ).format(
        base=names.houses(pattern.houses["base"]),
        cover=names.houses(pattern.houses["cover"]),
        digit=names.digits(pattern.digits["digit"]),
        effects=names.effects(step),
    )


WORDING = dict.fromkeys(["x-wing", "swordfish", "jellyfish"], Wording(basic_fish))
