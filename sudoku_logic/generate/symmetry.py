"""The symmetries that the pattern of a puzzle's givens may have."""

from collections.abc import Callable, Sequence
from operator import itemgetter

from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.houses import Cells

SYMMETRIES = ("rotational", "quarter-turn", "mirror", "diagonal", "none")


def symmetries_of(geometry: Geometry, givens: Sequence[int]) -> tuple[str, ...]:
    """The symmetries of the pattern. A mirror or a diagonal may run either way."""
    pattern = tuple([given > 0 for given in givens])
    found = [name for name, move in geometry.derived(_movers) if move(pattern) == pattern]
    return tuple(dict.fromkeys(found))


def orbits(geometry: Geometry, symmetry: str) -> list[Cells] | None:
    """The sets of cells that are given or blank together; None if the board lacks the symmetry."""
    if symmetry == "none":
        return [(cell,) for cell in geometry.cells]
    for name, image in geometry.derived(_moves):
        if name == symmetry:
            found = (
                {cell, image[cell], image[image[cell]], image[image[image[cell]]]}
                for cell in geometry.cells
            )
            return sorted({tuple(sorted(orbit)) for orbit in found})
    return None


def _moves(geometry: Geometry) -> list[tuple[str, Cells]]:
    """Where each symmetry of the board takes each cell."""
    bottom, right = geometry.rows - 1, geometry.cols - 1
    seats = [divmod(cell, geometry.cols) for cell in range(geometry.cell_count)]
    moves = [
        ("rotational", [(bottom - row, right - col) for row, col in seats]),
        ("quarter-turn", [(col, bottom - row) for row, col in seats]),
        ("mirror", [(row, right - col) for row, col in seats]),
        ("mirror", [(bottom - row, col) for row, col in seats]),
        ("diagonal", [(col, row) for row, col in seats]),
        ("diagonal", [(right - col, bottom - row) for row, col in seats]),
    ]
    images = [
        (name, tuple(row * geometry.cols + col for row, col in image))
        for name, image in moves
        if bottom == right or name in ("rotational", "mirror")
    ]
    holes = geometry.holes
    return [(name, image) for name, image in images if all(image[hole] in holes for hole in holes)]


def _movers(geometry: Geometry) -> list[tuple[str, Callable[[Sequence[bool]], object]]]:
    return [(name, itemgetter(*image)) for name, image in geometry.derived(_moves)]
