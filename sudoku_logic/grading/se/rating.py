"""A puzzle's Sudoku Explainer rating."""

from typing import NamedTuple

from sudoku_logic.grading.se.climb import STALLED, Climber
from sudoku_logic.grading.se.ladder import rungs
from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.puzzle import Puzzle


class SeRating(NamedTuple):
    """In tenths: the hardest step, the hardest up to the first placement, and the first step."""

    er: int
    ep: int
    ed: int
    # If not, `er` is STALLED where no rung had a step, and otherwise a floor above the ceiling.
    finished: bool = True

    def __str__(self) -> str:
        return f"{self.er / 10:.1f}/{self.ep / 10:.1f}/{self.ed / 10:.1f}"


def se_rating(puzzle: Puzzle, *, uniqueness: bool = True, ceiling: int = STALLED) -> SeRating:
    """Rate the clues of a puzzle that is known to be proper.

    It stops as soon as the rating is sure to pass `ceiling`. A full grid rates 0.
    """
    idle = puzzle.geometry.derived(_idle_climbers)[uniqueness]
    # Taking one out of the list keeps it from other threads, and from reuse after a time-out.
    try:
        climber = idle.pop()
    except IndexError:
        climber = Climber(rungs(puzzle.geometry, uniqueness))
    rating = SeRating(*climber.climb(Grid(puzzle.clues_only()), ceiling))
    idle.append(climber)
    return rating


def _idle_climbers(geometry: Geometry) -> dict[bool, list[Climber]]:
    return {True: [], False: []}
