"""Makes a puzzle of cells that are written out one by one, on a line or in rows."""

from collections.abc import Sequence
from math import isqrt

from sudoku_logic.formats.alphabet import BLANKS, digits_of
from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.formats.source import Reading
from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.geometry import Geometry, standard
from sudoku_logic.model.language import _
from sudoku_logic.model.puzzle import NO_CELL, Puzzle


def read_cells(cells: list[str], options: ReadOptions) -> Reading:
    geometry, cells = _board(cells, options)
    if has_marks(cells, geometry.size):
        from sudoku_logic.formats import pencilmarks

        return pencilmarks.read_cells(cells, geometry, options)
    signs = [cell.removeprefix("+") or cell for cell in cells]
    digits, symbols = digits_of(signs, geometry.size, geometry.cols, options.symbols)
    entries = [digit if cell != sign else 0 for digit, cell, sign in zip(digits, cells, signs)]  # noqa: B905
    givens = [0 if entry else digit for digit, entry in zip(digits, entries, strict=True)]
    return Reading(
        Puzzle(
            geometry,
            with_holes(givens, geometry),
            symbols=symbols,
            entries=tuple(entries) if any(entries) else None,
        )
    )


def has_marks(cells: Sequence[str], size: int) -> bool:
    """Whether the cells list candidates. One long cell among blanks is a slip of the finger."""
    if size > 9:
        return False
    long = sum(len(cell.removeprefix("+")) > 1 and cell not in BLANKS for cell in cells)
    return long > 2 or (long > 0 and BLANKS.isdisjoint(cells))


def with_holes(digits: list[int], geometry: Geometry) -> tuple[int, ...]:
    for hole in geometry.holes:
        if digits[hole]:
            message = _("{cell} holds a digit, but lies outside the grids.")
            raise UnreadableError(message.format(cell=geometry.cell_name(hole)))
        digits[hole] = NO_CELL
    return tuple(digits)


def is_region_map(labels: Sequence[str]) -> bool:
    """Whether each label fills one region's worth of cells, and not one cell of every row."""
    size = isqrt(len(labels))
    names = set(labels)
    if len(names) != size or any(labels.count(name) != size for name in names):
        return False
    rows = (labels[start : start + size] for start in range(0, len(labels), size))
    return sum(len(set(row)) < size for row in rows) > size // 2


def _board(cells: list[str], options: ReadOptions) -> tuple[Geometry, list[str]]:
    """The board that the cells fill, and the cells with blanks put in for its holes."""
    side = isqrt(len(cells))
    if side * side == len(cells) and 4 <= side <= 9 and not options.variants:
        return standard(side), cells
    from sudoku_logic.formats.layouts import board_for

    return board_for(cells, options.variants)
