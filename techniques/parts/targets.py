"""Whether a pattern has a *target*: a candidate that it would remove.

Most patterns have none, so a search asks here before it builds a finding.
"""

from sudoku_logic.model import bits
from sudoku_logic.model.grid import Grid


def any_sees_both(grid: Grid, digit: int, first: int, second: int) -> bool:
    tables = grid.tables
    for index in range(tables.words):
        board = grid.boards[digit * tables.words + index]
        board &= tables.peer_boards[first * tables.words + index]
        if board & tables.peer_boards[second * tables.words + index]:
            return True
    return False


def any_sees_all(grid: Grid, digit: int, cells: bits.Array, count: int) -> bool:
    """Whether a candidate for `digit` sees each of the first `count` cells that have that digit."""
    tables = grid.tables
    for index in range(tables.words):
        board = grid.boards[digit * tables.words + index]
        for member in range(count):
            if bits.has(grid.masks[cells[member]], digit):
                board &= tables.peer_boards[cells[member] * tables.words + index]
        if board:
            return True
    return False
