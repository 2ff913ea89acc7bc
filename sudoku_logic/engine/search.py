"""Finds solutions by backtracking."""

from sudoku_logic.model.clock import checkpoint
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.step import Candidate


def solutions(grid: Grid, limit: int) -> list[tuple[int, ...]]:
    """Up to `limit` ways to complete the position."""
    checkpoint()
    geometry = grid.geometry
    grid = grid.copy()
    while grid.empty:
        choices = [
            [Candidate(cell, digit) for digit in grid.candidates(cell)]
            for cell in geometry.cells
            if not grid.value(cell)
        ]
        options = min(choices, key=len)
        if len(options) > 1:
            for house in range(len(geometry.houses)):
                for digit in range(1, geometry.size + 1):
                    cells = grid.cells_for(house, digit)
                    if len(cells) < len(options) and (
                        cells or digit not in map(grid.value, geometry.houses[house])
                    ):
                        options = [Candidate(cell, digit) for cell in cells]
        if len(options) != 1:
            found: list[tuple[int, ...]] = []
            for option in options:
                if len(found) < limit:
                    case = grid.copy()
                    case.place(*option)
                    found += solutions(case, limit - len(found))
            return found
        grid.place(*options[0])
    values = grid.all_values()
    sums = all(
        total in (None, sum(values[cell] for cell in cells)) for cells, total in geometry.cages
    )
    return [values] if sums and all(values[a] == values[b] for a, b in geometry.links) else []
