"""Picking cells by their number of candidates, as a *board*: one bit a cell."""

from sudoku_logic.model import bits
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.tables import Tables


def mark_cells(grid: Grid, fewest: int, most: int, board: bits.Array) -> None:
    """Make `board` the cells that have from `fewest` to `most` candidates."""
    masks, cell_count = grid.masks, grid.tables.cell_count
    for index in range(grid.tables.words):
        marked = 0
        for cell in range(64 * index, min(64 * index + 64, cell_count)):
            width = bits.count(masks[cell])
            fits = (fewest <= width) & (width <= most)
            marked |= bits.bit(cell & 63) * fits
        board[index] = marked


def list_seen(tables: Tables, cell: int, board: bits.Array, seen: bits.Array) -> int:
    """Put the cells of `board` that `cell` sees into `seen`, in order, and count them."""
    count = 0
    for index in range(tables.words):
        peers = board[index] & tables.peer_boards[cell * tables.words + index]
        while peers:
            seen[count] = 64 * index + bits.lowest(peers)
            peers &= peers - 1
            count += 1
    return count
