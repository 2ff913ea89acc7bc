"""The names of houses and cages, worked out from their shapes."""

from collections import Counter

from sudoku_logic.model.geometry import Geometry, Kind
from sudoku_logic.model.houses import Cells, Corner, Dims
from sudoku_logic.model.language import N_, _, current_language

# By thirds of the way down, then across.
BOXES = (
    (N_("the top-left box"), N_("the top-middle box"), N_("the top-right box")),
    (N_("the middle-left box"), N_("the centre box"), N_("the middle-right box")),
    (N_("the bottom-left box"), N_("the bottom-middle box"), N_("the bottom-right box")),
)
IN_GRID = (
    (
        N_("{house} of the top-left grid"),
        N_("{house} of the top grid"),
        N_("{house} of the top-right grid"),
    ),
    (
        N_("{house} of the left grid"),
        N_("{house} of the centre grid"),
        N_("{house} of the right grid"),
    ),
    (
        N_("{house} of the bottom-left grid"),
        N_("{house} of the bottom grid"),
        N_("{house} of the bottom-right grid"),
    ),
)
BY_FIRST_CELL = {
    Kind.BOX: N_("the box at {cell}"),
    Kind.WINDOW: N_("the window at {cell}"),
    Kind.GROUP: N_("the disjoint group of {cell}"),
    Kind.ROW: N_("the row from {cell}"),
    Kind.COLUMN: N_("the column from {cell}"),
    Kind.PILLAR: N_("the pillar through {cell}"),
    Kind.DIAGONAL: N_("the diagonal from {cell}"),
    Kind.REGION: N_("the region at {cell}"),
}


def house_names(geometry: Geometry) -> tuple[str, ...]:
    """A different name for each house, in the current language."""
    by_language = geometry.derived(_names_by_language)
    if current_language() not in by_language:
        by_language[current_language()] = _name_houses(geometry)
    return by_language[current_language()]


def cage_name(geometry: Geometry, index: int) -> str:
    cage = geometry.cages[index]
    cell = geometry.cell_name(cage.cells[0])
    if cage.total is None:
        return _("the cage at {cell}").format(cell=cell)
    return _("the {total} cage at {cell}").format(total=cage.total, cell=cell)


def _names_by_language(geometry: Geometry) -> dict[str, tuple[str, ...]]:
    return {}


def _name_houses(geometry: Geometry) -> tuple[str, ...]:
    names = [
        _usual_name(geometry, cells, kind)
        or _(BY_FIRST_CELL[kind]).format(cell=geometry.cell_name(cells[0]))
        for cells, kind in zip(geometry.houses, geometry.kinds, strict=True)
    ]
    uses = Counter(names)
    return tuple(
        name if uses[name] == 1 else _told_apart(geometry, house)
        for house, name in enumerate(names)
    )


def _told_apart(geometry: Geometry, house: int) -> str:
    """Name a house by just enough of its cells."""
    cells = geometry.houses[house]
    named = [cells[0]]
    while len(rivals := geometry.common_houses(named)) > 1:
        others = [set(geometry.houses[rival]) for rival in rivals]
        named.append(min(reversed(cells), key=lambda cell: sum(cell in other for other in others)))
    listed = ", ".join(geometry.cell_name(cell) for cell in sorted(named))
    if geometry.kinds[house] is Kind.BOX:
        return _("the box through {cells}").format(cells=listed)
    return _("the region through {cells}").format(cells=listed)


def _usual_name(geometry: Geometry, cells: Cells, kind: Kind) -> str | None:
    if geometry.dims:
        return _name_in_cube(geometry.dims, cells, kind)
    size, cols = geometry.size, geometry.cols
    for top, left in geometry.corners:
        seats = [(cell // cols - top, cell % cols - left) for cell in cells]
        if all(0 <= row < size and 0 <= col < size for row, col in seats):
            name = _name_in_grid(size, seats, kind)
            if name and len(geometry.corners) > 1:
                return _with_grid(name, (top, left), geometry.corners)
            return name
    return None


def _name_in_grid(size: int, seats: list[tuple[int, int]], kind: Kind) -> str | None:
    (top, left), (bottom, right) = seats[0], seats[-1]
    if kind is Kind.ROW:
        return _("row {number}").format(number=top + 1)
    if kind is Kind.COLUMN:
        return _("column {number}").format(number=left + 1)
    if kind is Kind.DIAGONAL:
        return _("the main diagonal") if left == 0 else _("the anti-diagonal")
    height, width = bottom - top + 1, right - left + 1
    if kind is Kind.BOX and max(height, width) <= 3:
        down, across = range(0, size, height), range(0, size, width)
        return _(BOXES[_third(top, list(down))][_third(left, list(across))])
    return None


def _with_grid(house: str, corner: Corner, corners: tuple[Corner, ...]) -> str:
    tops, lefts = (sorted(set(axis)) for axis in zip(*corners, strict=True))
    if len(tops) <= 3 and len(lefts) <= 3:
        return _(IN_GRID[_third(corner[0], tops)][_third(corner[1], lefts)]).format(house=house)
    cell = f"r{corner[0] + 1}c{corner[1] + 1}"
    return _("{house} of the grid at {cell}").format(house=house, cell=cell)


def _name_in_cube(dims: Dims, cells: Cells, kind: Kind) -> str | None:
    _layers, rows, cols = dims
    layer, row, col = (
        {cell // (rows * cols) + 1 for cell in cells},
        {cell // cols % rows + 1 for cell in cells},
        {cell % cols + 1 for cell in cells},
    )
    where = {"layer": min(layer), "row": min(row), "col": min(col)}
    if kind is Kind.ROW:
        return _("row {row} of layer {layer}").format(**where)
    if kind is Kind.COLUMN:
        return _("column {col} of layer {layer}").format(**where)
    if len(layer) == 1 and len(cells) == rows * cols:
        return _("layer {layer}").format(**where)
    if len(row) == 1 and len(cells) == dims[0] * cols:
        return _("the slice through row {row} of every layer").format(**where)
    if len(col) == 1 and len(cells) == dims[0] * rows:
        return _("the slice through column {col} of every layer").format(**where)
    return None


def _third(position: int, positions: list[int]) -> int:
    """0, 1 or 2, for the first, middle or last of at most three positions."""
    if len(positions) == 1:
        return 1
    return 2 * positions.index(position) // (len(positions) - 1)
