"""Finds and counts solutions, on any geometry."""

from collections.abc import Sequence

from sudoku_logic.engine.guessing import Guesser, candidate_masks
from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.grid import Grid

Solution = tuple[int, ...]
PATIENCE = 1 << 60


def solutions(grid: Grid, limit: int) -> list[Solution]:
    """Up to `limit` ways to complete the position."""
    return completions(grid.geometry, grid.all_values(), candidate_masks(grid), limit)


def completions(
    geometry: Geometry,
    values: Sequence[int],
    masks: Sequence[int] | None,
    limit: int,
    seed: int = 0,
) -> list[Solution]:
    """Up to `limit` ways to fill the cells whose value is 0, each with a digit from its mask."""
    guesser = Guesser(geometry, values, masks, seed)
    guesser.run(limit, limit, PATIENCE)
    return guesser.found
