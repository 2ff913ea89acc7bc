"""Aligned exclusion (6.2 and 7.5): the shared search, behind sieves.

It is tried before nearly every chain and seldom finds anything. A sieve only asks whether there
is an exclusion, in whatever order is quickest.
"""

from functools import partial

from sudoku_logic.grading.se.rungs import Shared
from sudoku_logic.model import bits
from sudoku_logic.model.clock import checkpoint
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.tables import Tables
from sudoku_logic.techniques.aligned_exclusion import ALIGNED_EXCLUSION, exclusions

# The boards of a sieve: empty cells, those with three candidates at most, and those that could
# be the second and the third cell of a base.
EMPTY, SMALL, SECOND, THIRD, BOARDS = 0, 1, 2, 3, 4


class AlignedPairs(Shared):
    """For a cell to lose x, each other digit y of a second cell must form a bivalue cell xy.

    There are at least two such y, or the second cell and that xy would be a naked pair.
    """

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


class AlignedTriples(Shared):
    """Meets each base once, and only if two excluders see all of it."""

    def __init__(self, tables: Tables) -> None:
        Shared.__init__(self, 75, ALIGNED_EXCLUSION, partial(exclusions, size=3))
        self.tables = tables
        self._memory: bits.Owner = []
        self.boards = bits.words(self._memory, BOARDS * self.tables.words)
        self.excluders = bits.ints(self._memory, self.tables.cell_count)
        self.count = 0

    def search(self, grid: Grid) -> int:
        self.masks = grid.masks
        words = self.tables.words
        bits.clear_words(self.boards, 0, BOARDS * words)
        for cell in range(self.tables.cell_count):
            if self.masks[cell]:
                self.boards[EMPTY * words + (cell >> 6)] |= bits.bit(cell & 63)
                if bits.count(self.masks[cell]) <= 3:
                    self.boards[SMALL * words + (cell >> 6)] |= bits.bit(cell & 63)
        for first in range(self.tables.cell_count):
            if first % 128 == 127:
                checkpoint()
            if self.masks[first] and self._starts_base(first):
                return Shared.search(self, grid)
        return 0

    def _starts_base(self, first: int) -> bool:
        self._list_excluders(first, first, first)
        self._mark_onlookers(SECOND)
        second = self._next(SECOND, first)
        while second >= 0:
            self._list_excluders(first, second, second)
            self._mark_onlookers(THIRD)
            third = self._next(THIRD, second)
            while third >= 0:
                self._list_excluders(first, second, third)
                if self._excludes(first, second, third):
                    return True
                third = self._next(THIRD, third)
            second = self._next(SECOND, second)
        return False

    def _next(self, board: int, after: int) -> int:
        words = self.tables.words
        index = after >> 6
        cells = self.boards[board * words + index] >> (after & 63) >> 1 << 1 << (after & 63)
        while not cells and index + 1 < words:
            index += 1
            cells = self.boards[board * words + index]
        return 64 * index + bits.lowest(cells) if cells else -1

    def _list_excluders(self, first: int, second: int, third: int) -> None:
        words, peers = self.tables.words, self.tables.peer_boards
        self.count = 0
        for index in range(words):
            cells = self.boards[SMALL * words + index] & peers[first * words + index]
            cells &= peers[second * words + index] & peers[third * words + index]
            while cells:
                self.excluders[self.count] = 64 * index + bits.lowest(cells)
                self.count += 1
                cells &= cells - 1

    def _mark_onlookers(self, board: int) -> None:
        """The empty cells that see at least two of the excluders."""
        words, peers = self.tables.words, self.tables.peer_boards
        for index in range(words):
            once = twice = 0
            for turn in range(self.count):
                seen = peers[self.excluders[turn] * words + index]
                twice |= once & seen
                once |= seen
            self.boards[board * words + index] = twice & self.boards[EMPTY * words + index]

    def _excludes(self, first: int, second: int, third: int) -> bool:
        """Whether some candidate of the base is in none of its fillings."""
        masks, words, peers = self.masks, self.tables.words, self.tables.peer_boards
        aligned = bits.has(peers[first * words + (second >> 6)], second & 63)
        sees_first = bits.has(peers[first * words + (third >> 6)], third & 63)
        sees_second = bits.has(peers[second * words + (third >> 6)], third & 63)
        ones, unused_third = masks[first], masks[third]
        unused_second = masks[second]
        while ones:
            one = ones & ~(ones - 1)
            ones &= ones - 1
            twos, used = masks[second] & ~(one if aligned else 0), False
            while twos:
                two = twos & ~(twos - 1)
                twos &= twos - 1
                seen = (one if sees_first else 0) | (two if sees_second else 0)
                if threes := masks[third] & ~seen & self._spared(one | two):
                    used = True
                    unused_second &= ~two
                    unused_third &= ~threes
                    if not unused_second | unused_third:
                        break
            if not used:
                return True
        return unused_second | unused_third != 0

    def _spared(self, taken: int) -> int:
        """The digits that the third cell may take without emptying an excluder."""
        needed = 0
        for index in range(self.count):
            rest = self.masks[self.excluders[index]] & ~taken
            needed |= 0 if rest & (rest - 1) else rest or self.tables.all_digits
        return self.tables.all_digits & ~needed
