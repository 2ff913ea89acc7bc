"""The rules of a puzzle, as data.

A *cell* is a place on the board, numbered row by row from 0; a *hole* is a place with no cell.
A *house* holds each digit once. A *cage* holds no digit twice, and may have a sum. *Linked*
cells hold the same digit. Cells that share a house or cage are *peers*: they *see* each other.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from sudoku_logic.model import limits
from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.houses import (
    Cells,
    Corner,
    Dims,
    Kind,
    cube_houses,
    cube_kinds,
    default_houses,
    flat_kinds,
)
from sudoku_logic.model.language import _

T = TypeVar("T")


class Cage(NamedTuple):
    cells: Cells
    total: int | None = None


class Geometry:
    """Cells, houses, cages and links. It never changes once it is built."""

    def __init__(
        self,
        size: int,
        rows: int | None = None,
        cols: int | None = None,
        houses: Iterable[Iterable[int]] | None = None,
        cages: Iterable[Cage] = (),
        links: Iterable[tuple[int, int]] = (),
        grids: Iterable[Corner] = (),
        dims: Dims | None = None,
        holes: Iterable[int] = (),
    ) -> None:
        self.size = size
        self.rows = size if rows is None else rows
        self.cols = size if cols is None else cols
        self.cell_count = self.rows * self.cols
        self.grids = tuple((top, left) for top, left in grids)
        self.dims = dims
        self.holes = frozenset(holes)
        self.cages = tuple(Cage(tuple(sorted(cells)), total) for cells, total in cages)
        self.links = tuple((first, second) for first, second in links)
        self._check_board()
        self.houses, self.has_default_houses = self._settle_houses(houses)
        self._check_rules()
        self._derived: dict[object, object] = {}

    @property
    def corners(self) -> tuple[Corner, ...]:
        """The top-left row and column of each grid."""
        return self.grids or ((0, 0),)

    @cached_property
    def cells(self) -> Cells:
        return tuple(cell for cell in range(self.cell_count) if cell not in self.holes)

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """The kind of each house."""
        if self.dims:
            return cube_kinds(self.houses, self.dims)
        return flat_kinds(self.houses, self.size, self.cols, self.corners)

    @cached_property
    def houses_of(self) -> tuple[tuple[int, ...], ...]:
        """For each cell its houses, in the order that players look: box, row, column."""
        order = sorted(range(len(self.houses)), key=self.kinds.__getitem__)
        return self._by_cell((house, self.houses[house]) for house in order)

    @cached_property
    def cages_of(self) -> tuple[tuple[int, ...], ...]:
        return self._by_cell(enumerate(cage.cells for cage in self.cages))

    def cell_name(self, cell: int) -> str:
        """Rows and columns count over the whole board, as they do in JSON and in pictures."""
        return f"r{cell // self.cols + 1}c{cell % self.cols + 1}"

    def peers(self, cell: int) -> Cells:
        seen = {peer for house in self.houses_of[cell] for peer in self.houses[house]}
        seen.update(peer for cage in self.cages_of[cell] for peer in self.cages[cage].cells)
        return tuple(sorted(seen - {cell}))

    def common_houses(self, cells: Sequence[int]) -> tuple[int, ...]:
        """The houses that hold all of `cells`."""
        first, *others = (self.houses_of[cell] for cell in cells)
        return tuple(house for house in first if all(house in other for other in others))

    def changed(
        self, houses: Iterable[Cells] | None = None, cages: Iterable[Cage] | None = None
    ) -> "Geometry":
        """The same board, with other houses or other cages in place of its own."""
        houses = self.houses if houses is None else houses
        cages = self.cages if cages is None else cages
        board = (self.size, self.rows, self.cols)
        return Geometry(*board, houses, cages, self.links, self.grids, self.dims, self.holes)

    def derived(self, build: Callable[["Geometry"], T]) -> T:
        """`build(self)`, worked out once: for tables that depend on the geometry alone."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast(T, self._derived[build])

    def __setattr__(self, name: str, value: object) -> None:
        # Arrays that check no bounds are sized from these attributes.
        if hasattr(self, "_derived"):
            raise AttributeError("a geometry cannot be changed")
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Geometry) and self._key == other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, self._key

    def __repr__(self) -> str:
        return f"<Geometry of {len(self.cells)} cells, digits 1 to {self.size}>"

    @cached_property
    def _key(self) -> tuple[Any, ...]:
        board = (self.size, self.rows, self.cols)
        return (*board, self.houses, self.cages, self.links, self.grids, self.dims, self.holes)

    def _by_cell(self, groups: Iterable[tuple[int, Cells]]) -> tuple[tuple[int, ...], ...]:
        found: list[list[int]] = [[] for _cell in range(self.cell_count)]
        for index, cells in groups:
            for cell in cells:
                found[cell].append(index)
        return tuple(map(tuple, found))

    def _grids_fit(self) -> bool:
        return all(
            0 <= top <= self.rows - self.size and 0 <= left <= self.cols - self.size
            for top, left in self.corners
        )

    def _settle_houses(
        self, houses: Iterable[Iterable[int]] | None
    ) -> tuple[tuple[Cells, ...], bool]:
        """The houses without repeats; the default ones always come in the default order."""
        usual = None
        if not self.dims and self._grids_fit():
            usual = default_houses(self.size, self.cols, self.corners)
        if houses is not None:
            given = list(dict.fromkeys(tuple(sorted(house)) for house in houses))
        elif self.dims:
            given = cube_houses(self.size, self.dims)
        else:
            given = usual or []
        if not given:
            raise UnreadableError(_("The board has no houses: list them, or correct its size."))
        if usual and set(given) == set(usual):
            return tuple(usual), True
        return tuple(given), False

    def _check_board(self) -> None:
        _within(_("digits"), self.size, limits.MAX_DIGITS)
        if self.size < 2 or self.rows < 1 or self.cols < 1:
            raise UnreadableError(_("A puzzle needs at least two digits, a row and a column."))
        _within(_("cells"), self.cell_count, limits.MAX_CELLS)
        _within(_("grids"), len(self.grids), limits.MAX_GRIDS)
        if self.grids and not self._grids_fit():
            raise UnreadableError(_("A grid reaches past the edge of the board."))
        if not all(0 <= hole < self.cell_count for hole in self.holes):
            raise UnreadableError(_("A gap lies outside the board."))
        if self.dims:
            layers, rows, cols = self.dims
            if min(self.dims) < 1 or (layers * rows, cols) != (self.rows, self.cols):
                raise UnreadableError(_("The cube's layers, stacked, do not fill the board."))

    def _check_rules(self) -> None:
        _within(_("houses"), len(self.houses), limits.MAX_HOUSES)
        _within(_("cages"), len(self.cages), limits.MAX_CAGES)
        _within(_("links"), len(self.links), limits.MAX_LINKS)
        for number, house in enumerate(self.houses, 1):
            self._check_cells(_("House {number}").format(number=number), house, self.size)
        for number, (cells, total) in enumerate(self.cages, 1):
            name = _("Cage {number}").format(number=number)
            self._check_cells(name, cells, min(max(len(cells), 1), self.size))
            if total is not None and not 0 < total <= self.size * (self.size + 1) // 2:
                message = _("{name} has the sum {total}, which no cage can have.")
                raise UnreadableError(message.format(name=name, total=total))
        for number, link in enumerate(self.links, 1):
            self._check_cells(_("Link {number}").format(number=number), link, 2)
        groups = [*self.houses, *(cage.cells for cage in self.cages)]
        crowding = Counter(cell for group in groups for cell in group)
        _within(
            _("houses and cages on one cell"), max(crowding.values()), limits.MAX_RULES_PER_CELL
        )

    def _check_cells(self, name: str, cells: Sequence[int], expected: int) -> None:
        for cell in cells:
            if not 0 <= cell < self.cell_count or cell in self.holes:
                message = _("{name} lists cell {cell}, which is not on the board.")
                raise UnreadableError(message.format(name=name, cell=cell))
        if len(set(cells)) != len(cells):
            raise UnreadableError(_("{name} lists a cell twice.").format(name=name))
        if len(cells) != expected:
            message = _("{name} has the wrong number of cells: {count} instead of {expected}.")
            raise UnreadableError(message.format(name=name, count=len(cells), expected=expected))


@lru_cache(maxsize=8)
def standard(size: int) -> Geometry:
    """One grid with rows, columns and the usual boxes, shared so that its tables are too."""
    return Geometry(size)


@lru_cache(maxsize=8)
def _restore(*key: Any) -> Geometry:
    return Geometry(*key)


def _within(things: str, count: int, limit: int) -> None:
    if count > limit:
        message = _("Too many {things}: {count}, where the limit is {limit}.")
        raise UnreadableError(message.format(things=things, count=count, limit=limit))


__all__ = ["Cage", "Geometry", "Kind", "standard"]
