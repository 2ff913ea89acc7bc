"""A step's title, explanation and picture, from the wording of its technique."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module

from sudoku_logic.explain import wording
from sudoku_logic.explain.lines import Line, Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Pattern, Step


def title(step: Step) -> str:
    specific = _wording(step).title
    return specific(step) if specific else _(step.technique.name)


def lines(grid: Grid, step: Step) -> list[Line]:
    """Why the step holds, given the position before it."""
    told = _wording(step).tell(Names(grid.puzzle), grid, step)
    return [Line(told)] if isinstance(told, str) else told


def text(grid: Grid, step: Step) -> str:
    return "\n".join("  " * line.depth + line.text for line in lines(grid, step))


def picture(grid: Grid, step: Step) -> Pattern:
    """What to draw for the step, besides its effects."""
    detailed = _wording(step).picture
    return detailed(grid, step) if detailed else step.pattern


@cache
def wordings() -> Mapping[str, Wording]:
    """By technique id, or `id/form`: the `WORDING` of every file in `wording/`."""
    found: dict[str, Wording] = {}
    for module in pkgutil.iter_modules(wording.__path__, f"{wording.__name__}."):
        found |= getattr(import_module(module.name), "WORDING", {})
    return found


def _wording(step: Step) -> Wording:
    id, known = step.technique.id, wordings()
    return known.get(f"{id}/{step.pattern.form}") or known.get(id) or Wording(_fill_in)


def _fill_in(names: Names, grid: Grid, step: Step) -> str:
    """A plug-in's own sentence, with its roles named."""
    if step.technique.sentence is None:
        return names.conclusion(step)
    pattern = step.pattern
    roles = {role: names.candidates(items) for role, items in pattern.candidates.items() if items}
    for members, name in (
        (pattern.digits, names.digits),
        (pattern.houses, names.houses),
        (pattern.cages, names.cages),
        (pattern.cells, names.cells),
    ):
        roles |= {role: name(items) for role, items in members.items() if items}
    return step.technique.sentence.format_map(roles | {"effects": names.effects(step)})
