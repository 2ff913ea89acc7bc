"""A puzzle written one line a row, perhaps with a second grid that belongs to it."""

from dataclasses import replace
from enum import Enum
from math import isqrt

from sudoku_logic.formats.alphabet import BLANKS
from sudoku_logic.formats.cells import has_marks, is_region_map, read_cells
from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.formats.source import Reading
from sudoku_logic.model.houses import box_shape


class Role(Enum):
    """What a grid is to the one before it."""

    SOLUTION = "solution"
    REGIONS = "a map of its regions"
    CAGES = "a map of the cages whose sums it gives"
    PLAYED = "the same with more digits"
    MARKS = "the same with pencil marks"


def role(cells: list[str], before: list[str]) -> Role | None:
    size = isqrt(len(cells))
    if len(cells) != len(before):
        return None
    if _is_cage_map(cells, before):
        return Role.CAGES
    if has_marks(before, size):
        return None
    if is_region_map(cells):
        return Role.REGIONS
    clues = [(old, new) for old, new in zip(before, cells, strict=True) if old not in BLANKS]
    if not size - 1 <= len(clues) < len(cells) or any(old != new for old, new in clues):
        return None
    if has_marks(cells, size):
        return Role.MARKS
    return Role.SOLUTION if BLANKS.isdisjoint(cells) else Role.PLAYED


def packed(box: int, grids: list[list[list[str]]]) -> str:
    """The text of a source: the width of the boxes drawn, then a line of cells for each grid."""
    lines = (" ".join(cell for row in rows for cell in row) for rows in grids)
    return "\n".join([str(box), *lines])


def read(text: str, options: ReadOptions) -> Reading:
    (box,), clues, *others = (line.split(" ") for line in text.split("\n"))
    if others and _is_cage_map(others[0], clues):
        from sudoku_logic.formats import killer

        return killer.from_maps(clues, others[0])
    reading = read_cells(clues, options)
    puzzle = reading.puzzle
    geometry, width = puzzle.geometry, int(box)
    size = geometry.size
    if others and is_region_map(others[-1]):
        from sudoku_logic.formats.variants import with_rules

        geometry = with_rules(geometry, regions=" ".join(others.pop()))
    elif _is_other_box(width, size) and geometry.cell_count == size * size and not options.boxes:
        from sudoku_logic.formats.variants import with_rules

        geometry = (
            geometry if options.regions else with_rules(geometry, (), ((size // width, width),))
        )
    if others:
        from sudoku_logic.formats.position import played_through

        puzzle = played_through(puzzle, [read_cells(cells, options).puzzle for cells in others])
        reading = Reading(puzzle, marks_may_be_clues=True)
    return reading._replace(puzzle=replace(puzzle, geometry=geometry))


def _is_cage_map(labels: list[str], sums: list[str]) -> bool:
    """Whether the labels are too many for regions, and each has just one of the sums."""
    summed = [label for label, total in zip(labels, sums, strict=True) if total not in BLANKS]
    names = set(labels)
    return isqrt(len(labels)) < len(summed) == len(names) < len(labels) and set(summed) == names


def _is_other_box(width: int, size: int) -> bool:
    return 1 < width < size and size % width == 0 and (size // width, width) != box_shape(size)
