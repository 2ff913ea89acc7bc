"""Finds and counts solutions, on any geometry.

Guessing settles nearly every puzzle in microseconds. Where it gets lost, a SAT solver takes over.
Both measure their work in steps, not seconds, so the same question always gets the same answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku_logic.engine.guessing import Guesser, candidate_masks, settled_masks
from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.grid import Grid

Solution = tuple[int, ...]

# About a second's work, in the units of `effort`.
SECOND = 200_000_000
UNLIMITED = 1 << 60
# Fifty times what the hardest 9x9 puzzles take, so that they never load the SAT library.
PATIENCE = SECOND // 16
# Sums make poor clauses, so guessing stays the better choice for longer.
PATIENCE_WITH_CAGES = SECOND // 2


class Tally(NamedTuple):
    """How many solutions were counted, and the first few; unfinished if the effort ran out."""

    total: int
    found: list[Solution]
    finished: bool
    work: int


def solutions(grid: Grid, limit: int) -> list[Solution]:
    """Up to `limit` ways to complete the position."""
    masks = candidate_masks(grid)
    if clue_masks := grid.puzzle.clue_masks():
        masks = [mask & clue for mask, clue in zip(masks, clue_masks, strict=True)]
    return tally(grid.geometry, grid.all_values(), masks, limit, limit).found


def tally(
    geometry: Geometry,
    values: Sequence[int],
    masks: Sequence[int] | None = None,
    limit: int = 2,
    keep: int = 2,
    effort: int = UNLIMITED,
) -> Tally:
    """Count up to `limit` ways to fill the cells of value 0, each with a digit from its mask."""
    patience = PATIENCE_WITH_CAGES if geometry.cages else PATIENCE
    if limit > UNLIMITED:
        limit, keep = UNLIMITED, min(keep, UNLIMITED)
    guesser = Guesser(geometry, values, masks, 0)
    finished = guesser.run(limit, keep, patience if patience < effort else effort)
    if finished or guesser.work >= effort:
        return Tally(guesser.count, guesser.found, finished, guesser.work)

    from sudoku_logic.engine.sat import Learner

    learner = Learner(geometry, settled_masks(geometry, values, masks))
    finished = learner.run(limit, keep, effort - guesser.work)
    return Tally(learner.count, learner.found, finished, guesser.work + learner.work)
