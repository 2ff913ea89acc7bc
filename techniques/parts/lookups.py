"""Small questions about cells that several searches ask."""

from sudoku_logic.model.grid import Grid
from sudoku_logic.model.houses import Kind
from sudoku_logic.model.tables import Tables

FIRST_LINE, LAST_LINE = int(Kind.ROW), int(Kind.DIAGONAL)


def digits_in(grid: Grid, cells: tuple[int, ...]) -> int:
    """All the candidates of the cells, as one mask."""
    digits = 0
    for cell in cells:
        digits |= grid.masks[cell]
    return digits


def is_line(tables: Tables, house: int) -> bool:
    return FIRST_LINE <= tables.kinds[house] <= LAST_LINE


def shared_house(tables: Tables, cell: int, other: int, line: bool) -> int:
    """A line that holds both cells, or a house that is no line; -1 if there is none."""
    for entry in range(tables.seat_start[cell], tables.seat_start[cell + 1]):
        house = tables.seat_houses[entry]
        if is_line(tables, house) == line and tables.holds(house, other):
            return house
    return -1
