"""Aligned pair exclusion (6.2): the shared search, after a look that spares it most positions.

For a cell to lose x, each other digit y of a second cell must form a bivalue cell xy that both
see. There are at least two such y, or the second cell and that xy would be a naked pair.
"""

from functools import partial

from sudoku_logic.grading.se.rungs import Shared
from sudoku_logic.model import bits
from sudoku_logic.model.grid import Grid
from sudoku_logic.techniques.aligned_exclusion import ALIGNED_EXCLUSION, exclusions


class AlignedPairs(Shared):
    def __init__(self) -> None:
        Shared.__init__(self, 62, ALIGNED_EXCLUSION, partial(exclusions, size=2))

    def search(self, grid: Grid) -> int:
        tables = grid.tables
        owner: bits.Owner = []
        bivalue = bits.words(owner, tables.words)
        for cell in range(tables.cell_count):
            if bits.count(grid.masks[cell]) == 2:
                bivalue[cell >> 6] |= bits.bit(cell & 63)
        peers = bits.ints(owner, tables.cell_count)
        for cell in range(tables.cell_count):
            count = 0
            for index in range(tables.words if grid.masks[cell] else 0):
                seen = bivalue[index] & tables.peer_boards[cell * tables.words + index]
                while seen:
                    peers[count] = 64 * index + bits.lowest(seen)
                    seen &= seen - 1
                    count += 1
            if _may_lose_digit(grid, cell, peers, count):
                return Shared.search(self, grid)
        return 0


def _may_lose_digit(grid: Grid, cell: int, peers: bits.Array, count: int) -> bool:
    tables, masks = grid.tables, grid.masks
    for later in range(count):
        for earlier in range(later):
            one, two = peers[earlier], peers[later]
            digit = masks[one] & masks[two]
            if bits.count(digit) != 1 or not digit & masks[cell]:
                continue
            for index in range(tables.words):
                others = tables.peer_boards[one * tables.words + index]
                others &= tables.peer_boards[two * tables.words + index]
                others &= grid.boards[bits.lowest(masks[one] ^ digit) * tables.words + index]
                others &= grid.boards[bits.lowest(masks[two] ^ digit) * tables.words + index]
                while others:
                    other = 64 * index + bits.lowest(others)
                    others &= others - 1
                    if other != cell and not _digits_left(grid, cell, digit, other, peers, count):
                        return True
    return False


def _digits_left(
    grid: Grid, cell: int, digit: int, other: int, peers: bits.Array, count: int
) -> int:
    """What the second cell may hold while the first holds `digit`, which is a mask."""
    left = grid.masks[other] & ~digit if grid.tables.sees(cell, other) else grid.masks[other]
    for index in range(count):
        if grid.masks[peers[index]] & digit and grid.tables.sees(other, peers[index]):
            left &= ~grid.masks[peers[index]] | digit
    return left
