"""Coloring: paint one digit's conjugate pairs in two alternating colors. One color is all true.

A . . | B . .      Trap: a cell that sees both colors cannot hold the digit.
. . . | . . A      Wrap: a color that sees itself is the false one.
* . . | . . B

Multi-coloring takes two such *clusters*, A with B and C with D. If A sees C, then B or D is
true, which traps the cells that see both. If A sees both C and D, then A is false.
"""

from collections.abc import Iterator
from functools import partial

from sudoku_logic.model import bits, clock
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import N_
from sudoku_logic.model.proof import Rule, house_fact
from sudoku_logic.model.step import Family, Finding, Link, Pattern, Step, Technique
from sudoku_logic.techniques.arrows import link_on
from sudoku_logic.techniques.conjugates import Conjugates
from sudoku_logic.techniques.proving import by_cases

Cells = tuple[int, ...]
# The form, the digit, the cells of each color from A on, and the cells that lose the digit.
Coloring = tuple[str, int, tuple[Cells, ...], Cells]


class _Palette:
    """One digit's clusters. Colors count from 2, and the opposite of color `c` is `c ^ 1`."""

    def __init__(self, grid: Grid) -> None:
        self._memory: bits.Owner = []
        self.grid = grid
        self.words = grid.tables.words
        self.pairs = Conjugates(grid)
        self.colors = bits.ints(self._memory, grid.tables.cell_count)
        # For each color, a board of its cells and one of the candidates that they see.
        self.painted = bits.words(self._memory, (2 * grid.tables.house_count + 2) * self.words)
        self.seen = bits.words(self._memory, (2 * grid.tables.house_count + 2) * self.words)
        self.digit = 0
        self.count = 0
        self.found: list[Coloring] = []

    def search(self, multi: bool) -> list[Coloring]:
        for digit in range(1, self.grid.tables.stride):
            self.digit = digit
            self._paint_all()
            for color in range(2, self.count):
                if self.count > 100:
                    clock.checkpoint()
                if not multi:
                    self._simple(color)
                    continue
                for other in range(2, self.count):
                    if other >> 1 != color >> 1 and self._sees(color, other):
                        self._multi(color, other)
        return self.found

    def _paint_all(self) -> None:
        pairs, colors = self.pairs, self.colors
        bits.clear_ints(colors, 0, self.grid.tables.cell_count)
        bits.clear_words(self.painted, 0, self.count * self.words)
        bits.clear_words(self.seen, 0, self.count * self.words)
        pairs.load(self.digit)
        self.count = 2
        for start in range(pairs.count):
            if colors[pairs.ends[start]]:
                continue
            self._paint(pairs.ends[start], self.count)
            self.count += 2
            spreading = True
            while spreading:
                spreading = False
                for end in range(start, pairs.count):
                    if colors[pairs.ends[end]] and not colors[pairs.ends[end ^ 1]]:
                        self._paint(pairs.ends[end ^ 1], colors[pairs.ends[end]] ^ 1)
                        spreading = True

    def _paint(self, cell: int, color: int) -> None:
        words = self.words
        self.colors[cell] = color
        self.painted[color * words + (cell >> 6)] |= bits.bit(cell & 63)
        for index in range(words):
            peers = self.grid.tables.peer_boards[cell * words + index]
            self.seen[color * words + index] |= peers & self.grid.boards[self.digit * words + index]

    def _sees(self, color: int, other: int) -> bool:
        for index in range(self.words):
            if self.seen[color * self.words + index] & self.painted[other * self.words + index]:
                return True
        return False

    def _simple(self, color: int) -> None:
        if self._sees(color, color):
            cells = self._cells(color)
            self.found.append(("wrap", self.digit, (cells, self._cells(color ^ 1)), cells))
        trapped = () if color & 1 else self._trapped(color, color ^ 1)
        if trapped:
            cells, opposite = self._cells(color), self._cells(color ^ 1)
            # A lone pair that traps is a locked candidate.
            if len(cells) + len(opposite) > 2:
                self.found.append(("trap", self.digit, (cells, opposite), trapped))

    def _multi(self, color: int, other: int) -> None:
        """For two colors of different clusters that see each other."""
        wraps = not other & 1 and self._sees(color, other ^ 1)
        trapped = self._trapped(color ^ 1, other ^ 1) if color < other else ()
        if not (wraps or trapped):
            return
        colors = tuple([self._cells(one) for one in (color, color ^ 1, other, other ^ 1)])
        if wraps:
            self.found.append(("wrap", self.digit, colors, colors[0]))
        if trapped:
            self.found.append(("trap", self.digit, colors, trapped))

    def _trapped(self, color: int, other: int) -> Cells:
        """The candidates outside their clusters that see both colors."""
        cells: Cells = ()
        for index in range(self.words):
            board = self.seen[color * self.words + index] & self.seen[other * self.words + index]
            while board:
                cell = index * 64 + bits.lowest(board)
                board &= board - 1
                if self.colors[cell] >> 1 != color >> 1 and self.colors[cell] >> 1 != other >> 1:
                    cells += (cell,)
        return cells

    def _cells(self, color: int) -> Cells:
        count = self.grid.tables.cell_count
        return tuple([cell for cell in range(count) if self.colors[cell] == color])


def colorings(grid: Grid, multi: bool) -> Iterator[Finding]:
    for form, digit, colors, cells in sorted(_search(grid, multi), key=_size):
        pattern = Pattern(
            form=form,
            digits={"digit": (digit,)},
            candidates={
                f"color {letter}": grid.candidates_in(color, (digit,))
                for letter, color in zip("ABCD", colors, strict=False)
            },
            links=_links(grid, digit, {cell for color in colors for cell in color}),
        )
        yield Finding(pattern, grid.candidates_in(cells, (digit,)))


def _search(grid: Grid, multi: bool) -> list[Coloring]:
    return _Palette(grid).search(multi)


def _size(coloring: Coloring) -> int:
    return sum(map(len, coloring[2]))


def _links(grid: Grid, digit: int, cells: set[int]) -> tuple[Link, ...]:
    """The conjugate pairs among the cells, each in one of its houses."""
    pairs: dict[Cells, int] = {}
    for house in sorted({house for cell in cells for house in grid.geometry.houses_of[cell]}):
        places = grid.cells_for(house, digit)
        if len(places) == 2:
            pairs.setdefault(places, house)
    return tuple([link_on(digit, ends[0], ends[1], house) for ends, house in pairs.items()])


def prove(grid: Grid, step: Step) -> list[Rule]:
    (digit,) = step.pattern.digits["digit"]
    houses = [link.house for link in step.pattern.links if link.house is not None]
    return by_cases(grid, step, [house_fact(house, digit) for house in houses])


_coloring = partial(Technique, family=Family.ONE_DIGIT, prove=prove)
SIMPLE_COLORING = _coloring(
    id="simple-coloring", name=N_("Simple coloring"), cost=490, find=partial(colorings, multi=False)
)
MULTI_COLORING = _coloring(
    id="multi-coloring", name=N_("Multi-coloring"), cost=550, find=partial(colorings, multi=True)
)
TECHNIQUES = (SIMPLE_COLORING, MULTI_COLORING)
