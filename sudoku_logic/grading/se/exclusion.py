"""Aligned pair (6.2) and triple (7.5) exclusion, as narrowly as the Explainer knows them.

Two or three *base* cells all see two or more *excluders*, cells with no more candidates than
there are base cells. A filling of the base that empties an excluder is impossible, and a
candidate that is in no other filling goes. A third base cell must be an excluder of one of the
first two.
"""

from sudoku_logic.grading.se.rungs import Rung
from sudoku_logic.model import bits
from sudoku_logic.model.clock import checkpoint
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.tables import Tables

# The boards in `boards`: the empty cells, those with few candidates, and scratch space.
EMPTY, SMALL, SECOND, THIRD, BOARDS = 0, 1, 2, 3, 4


class Exclusion(Rung):
    def __init__(self, rating: int, size: int, tables: Tables) -> None:
        Rung.__init__(self, rating)
        self.size = size
        self.tables = tables
        self._memory: bits.Owner = []
        self.boards = bits.words(self._memory, BOARDS * self.tables.words)
        self.cells = bits.ints(self._memory, 3)
        self.removed = bits.words(self._memory, 3)
        self.excluders = bits.ints(self._memory, self.tables.cell_count)
        self.excluder_masks = bits.words(self._memory, self.tables.cell_count)
        self.excluder_count = 0

    def search(self, grid: Grid) -> int:
        self.masks = grid.masks
        words = self.tables.words
        bits.clear_words(self.boards, 0, 2 * words)
        for cell in range(self.tables.cell_count):
            if self.masks[cell]:
                self.boards[EMPTY * words + (cell >> 6)] |= bits.bit(cell & 63)
                if bits.count(self.masks[cell]) <= self.size:
                    self.boards[SMALL * words + (cell >> 6)] |= bits.bit(cell & 63)
        for cell in range(self.tables.cell_count):
            if cell % 128 == 127:
                checkpoint()
            if self.masks[cell] and self._pair_up(cell):
                return self.lowest
        return 0

    def apply(self, grid: Grid) -> None:
        for cell, digit in self.eliminations():
            grid.strike(cell, digit)

    def eliminations(self) -> list[tuple[int, int]]:
        return [
            (self.cells[index], digit)
            for index in range(self.size)
            for digit in bits.members(self.removed[index])
        ]

    def base_and_excluders(self) -> tuple[list[int], list[int]]:
        excluders = [self.excluders[index] for index in range(self.excluder_count)]
        return [self.cells[index] for index in range(self.size)], excluders

    def _pair_up(self, later: int) -> bool:
        self.cells[1] = later
        self._list_excluders(later, later, later)
        self._seeing_two(SECOND)
        for index in range((later >> 6) + 1):
            cells = self.boards[SECOND * self.tables.words + index]
            while cells and 64 * index + bits.lowest(cells) < later:
                self.cells[0] = earlier = 64 * index + bits.lowest(cells)
                cells &= cells - 1
                self._list_excluders(earlier, later, later)
                if self._excludes() if self.size == 2 else self._add_third(earlier, later):
                    return True
        return False

    def _add_third(self, earlier: int, later: int) -> bool:
        words, peers = self.tables.words, self.tables.peer_boards
        self._seeing_two(THIRD)
        for turn in range(2):
            for index in range(words):
                near = peers[earlier * words + index]
                if turn:
                    near = peers[later * words + index] & ~near
                cells = near & self.boards[THIRD * words + index]
                cells &= self.boards[SMALL * words + index]
                while cells:
                    self.cells[2] = third = 64 * index + bits.lowest(cells)
                    cells &= cells - 1
                    if third != earlier and third != later and self._is_new(earlier, later, third):
                        self._list_excluders(earlier, later, third)
                        if self._excludes():
                            return True
        return False

    def _is_new(self, earlier: int, later: int, third: int) -> bool:
        """Whether the same three cells did not already come up in another order."""
        if third < later and self._can_be_third(later, earlier, third):
            return False
        return not (third < earlier and self._can_be_third(earlier, later, third))

    def _can_be_third(self, cell: int, one: int, other: int) -> bool:
        is_small = bits.count(self.masks[cell]) <= self.size
        return is_small and (self.tables.sees(cell, one) or self.tables.sees(cell, other))

    def _list_excluders(self, first: int, second: int, third: int) -> None:
        words, peers = self.tables.words, self.tables.peer_boards
        count = 0
        for index in range(words):
            cells = self.boards[SMALL * words + index] & peers[first * words + index]
            cells &= peers[second * words + index] & peers[third * words + index]
            while cells:
                self.excluders[count] = cell = 64 * index + bits.lowest(cells)
                self.excluder_masks[count] = self.masks[cell]
                cells &= cells - 1
                count += 1
        self.excluder_count = count

    def _seeing_two(self, board: int) -> None:
        """Fill a board with the empty cells that see at least two of the excluders."""
        words, peers = self.tables.words, self.tables.peer_boards
        for index in range(words):
            once = twice = 0
            for turn in range(self.excluder_count):
                seen = peers[self.excluders[turn] * words + index]
                twice |= once & seen
                once |= seen
            self.boards[board * words + index] = twice & self.boards[EMPTY * words + index]

    def _excludes(self) -> bool:
        """Fill `removed`. A pair is a triple whose third cell holds a digit of its own, 0."""
        cells, removed = self.cells, self.removed
        removed[0], removed[1] = self.masks[cells[0]], self.masks[cells[1]]
        removed[2] = thirds = self.masks[cells[2]] if self.size == 3 else 1
        aligned = self.tables.sees(cells[0], cells[1])
        sees_first = self.size == 3 and self.tables.sees(cells[0], cells[2])
        sees_second = self.size == 3 and self.tables.sees(cells[1], cells[2])
        while thirds:
            third = bits.bit(bits.lowest(thirds))
            thirds &= thirds - 1
            seconds = self.masks[cells[1]] & ~(third if sees_second else 0)
            while seconds:
                second = bits.bit(bits.lowest(seconds))
                seconds &= seconds - 1
                firsts = self._spared(second | third) & self.masks[cells[0]]
                firsts &= ~((second if aligned else 0) | (third if sees_first else 0))
                if firsts:
                    removed[0] &= ~firsts
                    removed[1] &= ~second
                    removed[2] &= ~third
        return removed[0] | removed[1] | removed[2] != 0

    def _spared(self, taken: int) -> int:
        """The digits that one more base cell may take without emptying an excluder."""
        needed = 0
        for index in range(self.excluder_count):
            rest = self.excluder_masks[index] & ~taken
            if not rest:
                return 0
            needed |= 0 if rest & (rest - 1) else rest
        return ~needed
