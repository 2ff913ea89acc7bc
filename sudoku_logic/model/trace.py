"""The record of a solve."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from sudoku_logic.model.errors import StalledError, SudokuError, TimeLimitError
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.puzzle import Puzzle
from sudoku_logic.model.step import Family, Step, Technique


@dataclass(frozen=True)
class Trace:
    puzzle: Puzzle
    steps: tuple[Step, ...]
    # `solved`, `stalled` or `timeout`.
    status: str

    def stop(self) -> SudokuError | None:
        """Why the trace ends before the grid is full, as an error to raise or to report."""
        if self.status == "solved":
            return None
        if self.status == "timeout":
            return TimeLimitError(_("The time limit ran out."))
        return StalledError(_("None of the techniques allowed finds a step here."))

    def replay(self) -> Iterator[tuple[Grid, Step]]:
        """Each step with the position before it. The grid is reused: copy it to keep it."""
        grid = Grid(self.puzzle)
        for step in self.steps:
            yield grid, step
            grid.apply(step)

    def final_grid(self) -> Grid:
        grid = Grid(self.puzzle)
        for step in self.steps:
            grid.apply(step)
        return grid

    @property
    def guesses(self) -> int:
        return sum(step.technique.family is Family.LAST_RESORT for step in self.steps)

    def technique_counts(self) -> dict[Technique, int]:
        """How often each technique is used, the cheapest first."""
        counts = Counter(step.technique for step in self.steps)
        return dict(sorted(counts.items(), key=lambda item: item[0].cost))
